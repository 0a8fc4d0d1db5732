<script lang="ts">
  import type { Swatch } from '#shared/content';
  import { Icon, pictureImage } from '#renderer/ui';

  /** A tile as Tiled shows it, if its image came along. */
  let { swatch }: { swatch: Swatch | undefined } = $props();
  const image = $derived(pictureImage(swatch?.picture));
  const area = $derived(
    swatch?.area ?? { x: 0, y: 0, width: image?.naturalWidth, height: image?.naturalHeight },
  );
</script>

<span class="muted" aria-hidden="true">
  {#if image}
    <svg
      viewBox="{area.x} {area.y} {area.width} {area.height}"
      preserveAspectRatio="xMidYMax slice"
    >
      <image href={image.src} />
    </svg>
  {:else}
    <Icon name="square" size="60%" />
  {/if}
</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
  }

  span > svg {
    width: 2.1rem;
    height: 2.1rem;
    image-rendering: pixelated;
  }
</style>
