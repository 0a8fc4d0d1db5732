<script lang="ts">
  import { centreOf, type Camera } from '#renderer/board/camera';
  import TileWash from '#renderer/board/TileWash.svelte';
  import type { OverlayData } from './overlays';

  let { camera, shown }: { camera: Camera; shown: OverlayData } = $props();

  /** Pixels to a tile, below which a number does not fit. */
  const LEGIBLE = 18;
</script>

<TileWash {camera} size={shown.size} tints={shown.tints} />
{#if camera.tile >= LEGIBLE}
  {#each shown.labels as { at, text } (at.join())}
    {const { x, y } = $derived(centreOf(camera, at))}
    <span class="numeric" style:left="{x}px" style:top="{y}px" aria-hidden="true">{text}</span>
  {/each}
{/if}

<style>
  span {
    position: absolute;
    translate: -50% -50%;
    color: #fff;
    font-size: max(11px, calc(var(--tile) * 0.3));
    font-weight: 750;
    paint-order: stroke;
    -webkit-text-stroke: 3px #0b0d16cc;
  }
</style>
