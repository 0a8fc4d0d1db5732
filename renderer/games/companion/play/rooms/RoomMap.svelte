<script lang="ts">
  import { nameOf, scenarioOf, type MonsterFigure } from '#shared/games/companion';
  import { listed } from '#shared/kernel';
  import { ICON_BOX, iconPaths, pictureImage } from '#renderer/ui';
  import { getDevice } from '../device.svelte';

  import { frameOf, inPixels, outlinesOf } from './map-frame';
  import { colourOf } from '../looks';

  /** The revealed part of the map, with these monsters where they are set up. */
  let { monsters }: { monsters: MonsterFigure[] } = $props();
  const device = getDevice();
  const RIMS = { normal: '#f7f3ea', elite: '#f5c542', boss: '#ff7a6b' };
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
          {const rim = $derived(RIMS[figure.rank])}
          <circle r="270" cy="26" fill="#000" opacity="0.5" />
          <circle r="240" fill={colourOf(figure)} stroke={rim} stroke-width="36" />
          <g transform="scale(0.66) translate(-256 -256)" fill="#fff8e8">
            {#each iconPaths(figure.icon, 'monster-grasp') as d, index (index)}<path {d} />{/each}
          </g>
          {#if figure.rank !== 'boss'}
            <circle cx="185" cy="185" r="125" fill={rim} stroke="#241703" stroke-width="14" />
            <text
              x="185"
              y="248"
              text-anchor="middle"
              font-size="180"
              font-weight="800"
              fill="#1a1408"
            >
              {figure.number}
            </text>
          {/if}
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
