<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fade } from 'svelte/transition';
  import { pictureOfIcon } from '#shared/kernel';
  import { pictureImage, settings } from '#renderer/ui';
  import Figure from './Figure.svelte';
  import { sceneImage } from './gallery';

  /** An event's picture, three by two and as wide as its box. */
  interface Props {
    /** A shipped scene or a stored picture. A missing one is replaced by the island. */
    image: string;
    figure?: string | null;
    /** `children` puts creatures in it, so the party is left out. */
    occupied?: boolean;
    /** The accessible name. */
    label?: string;
    children?: Snippet;
  }

  let { image, figure, occupied = false, label = '', children }: Props = $props();
  const FADE_MS = 450;

  const crowded = $derived(occupied || Boolean(figure));
  const src = $derived(
    sceneImage(image, !crowded) ?? pictureImage(pictureOfIcon(image))?.src ?? sceneImage('voyage'),
  );
  const duration = $derived(settings.reducedMotion || !settings.animationSpeed ? 0 : FADE_MS);
</script>

<span class="picture" data-scene={image}>
  {#key src}
    <img class={{ crowded }} {src} alt={label} draggable="false" transition:fade={{ duration }} />
  {/key}
  {#key figure}
    {#if figure}<span class="figure"><Figure {figure} /></span>{/if}
  {/key}
  {@render children?.()}
</span>

<style>
  .picture {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 3 / 2;
    overflow: hidden;
    background: #000;
  }

  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    /* Its own layer, so that it is not repainted when something moves in front of it. */
    will-change: opacity;
  }

  .crowded {
    filter: brightness(0.78);
  }

  .figure {
    position: absolute;
    inset: 17% 16% -1.5%;
    animation: enter 500ms var(--ease);
  }

  @keyframes enter {
    from {
      opacity: 0;
      translate: 4% 0;
    }
  }
</style>
