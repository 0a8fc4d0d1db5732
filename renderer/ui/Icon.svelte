<script lang="ts">
  import { pictureOfIcon } from '#shared/kernel';
  import { ICON_BOX, iconPaths } from './icons';
  import { pictureImage } from './pictures.svelte';

  interface Props {
    name: string | null | undefined;
    fallback?: string;
    /** Any CSS length. */
    size?: string;
    /** Without one the icon is decoration, hidden from screen readers. */
    label?: string;
  }

  let { name, fallback, size = '1.25em', label }: Props = $props();
  const picture = $derived(pictureImage(pictureOfIcon(name)));
</script>

<svg
  viewBox="0 0 {ICON_BOX} {ICON_BOX}"
  style:width={size}
  style:height={size}
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
>
  {#if picture}
    <image
      href={picture.src}
      width={ICON_BOX}
      height={ICON_BOX}
      preserveAspectRatio="xMidYMid slice"
    />
  {:else}
    {#each iconPaths(name, fallback) as d, index (index)}<path {d} />{/each}
  {/if}
</svg>

<style>
  svg {
    flex: none;
    fill: currentColor;
    vertical-align: middle;
  }

  image {
    clip-path: circle(50%) view-box;
  }
</style>
