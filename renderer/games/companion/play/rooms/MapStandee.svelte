<script lang="ts">
  import type { MonsterFigure } from '#shared/games/companion';
  import { iconPaths } from '#renderer/ui';
  import { colourOf } from '../looks';

  /** Drawn around the origin, as wide as an icon's box. */
  let { figure }: { figure: MonsterFigure } = $props();
  const rim = $derived({ normal: '#f7f3ea', elite: '#f5c542', boss: '#ff7a6b' }[figure.rank]);
</script>

<circle r="270" cy="26" fill="#000" opacity="0.5" />
<circle r="240" fill={colourOf(figure)} stroke={rim} stroke-width="36" />
<g transform="scale(0.66) translate(-256 -256)" fill="#fff8e8">
  {#each iconPaths(figure.icon, 'monster-grasp') as d, index (index)}<path {d} />{/each}
</g>
{#if figure.rank !== 'boss'}
  <circle cx="185" cy="185" r="125" fill={rim} stroke="#241703" stroke-width="14" />
  <text x="185" y="248" text-anchor="middle" font-size="180" font-weight="800" fill="#1a1408">
    {figure.number}
  </text>
{/if}
