<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import { pictureOfIcon } from '#shared/kernel';
  import { sceneImage } from '../art/gallery';
  import { pictureImage } from '#renderer/ui';

  /** An event's picture, filling its box. */
  let { image }: { image: string } = $props();
  const src = $derived(sceneImage(image, false) ?? pictureImage(pictureOfIcon(image))?.src);
</script>

<span>
  {#if src}<img {src} alt="" draggable="false" />{:else}<ImageOff aria-hidden="true" />{/if}
</span>

<style>
  span {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: 100%;
    overflow: hidden;
    background: var(--surface-sunken);
    color: var(--text-faint);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
