<script lang="ts">
  import { nameOf, scenarioOf, type MonsterFigure } from '#shared/games/companion';
  import { listed } from '#shared/kernel';
  import { ICON_BOX, pictureImage } from '#renderer/ui';
  import { getDevice } from '../device.svelte';

  import { frameOf, inPixels, outlinesOf } from './map-frame';
  import MapStandee from './MapStandee.svelte';

  /** The revealed part of the map, with these monsters where they are set up. */
  let { monsters }: { monsters: MonsterFigure[] } = $props();
  const device = getDevice();
  const clip = $props.id();
  const { picture, rooms } = $derived(scenarioOf(device.position));
  const image = $derived(pictureImage(picture));
  const size = $derived({ width: image?.naturalWidth ?? 0, height: image?.naturalHeight ?? 0 });
  const outlines = $derived(outlinesOf(rooms, device.view.revealed, size));
  const scale = $derived(Math.max(size.width, size.height) / 19 / ICON_BOX);
  const names = $derived(device.view.revealed.flatMap((index) => rooms[index]?.name ?? []));
</script>

{#if image && outlines.length > 0}
  <svg role="img" aria-label="Map of {listed(names)}" viewBox={frameOf(outlines, size.width / 80)}>
    <clipPath id={clip}>
      {#each outlines as outline, index (index)}<polygon points={outline.join(' ')} />{/each}
    </clipPath>
    <image href={image.src} {...size} clip-path="url(#{clip})" />
    {#each monsters as figure (figure.id)}
      {#if figure.at}
        <g transform="translate({inPixels(figure.at, size).join(' ')}) scale({scale})">
          <title>{nameOf(figure)}, {figure.rank}</title>
          <MapStandee {figure} />
        </g>
      {/if}
    {/each}
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 56vh;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    background: #11161d;
  }
</style>
