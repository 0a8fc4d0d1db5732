<script lang="ts">
  import { ICON_BOX, iconPaths } from './icons';

  interface Props {
    name: string | null | undefined;
    fallback?: string;
    /** Any CSS length. */
    size?: string;
    /** Without one the icon is decoration, hidden from screen readers. */
    label?: string;
  }

  let { name, fallback, size = '1.25em', label }: Props = $props();
</script>

<svg
  viewBox="0 0 {ICON_BOX} {ICON_BOX}"
  style:width={size}
  style:height={size}
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
>
  {#each iconPaths(name, fallback) as d, index (index)}<path {d} />{/each}
</svg>

<style>
  svg {
    flex: none;
    fill: currentColor;
    vertical-align: middle;
  }
</style>
