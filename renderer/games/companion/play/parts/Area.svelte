<script lang="ts">
  import { hexesOf, hexOutline } from './hexes';

  let { area }: { area: string } = $props();
  const hexes = $derived(hexesOf(area).filter(({ mark }) => mark !== '.'));
  const [xs, ys] = $derived([hexes.map(({ x }) => x), hexes.map(({ y }) => y)]);
  const [left, top] = $derived([Math.min(...xs) - 1, Math.min(...ys) - 1.1]);
  const [width, height] = $derived([Math.max(...xs) + 1 - left, Math.max(...ys) + 1.1 - top]);
</script>

{#if hexes.length > 0}
  <svg
    role="img"
    aria-label="The area’s shape"
    viewBox="{left} {top} {width} {height}"
    style:width="{width * 0.55}rem"
  >
    {#each hexes as hex, index (index)}
      <polygon points={hexOutline(hex)} fill={hex.mark === '@' ? '#8d97a5' : '#c8402a'} />
    {/each}
  </svg>
{/if}

<style>
  svg {
    flex: none;
    stroke: var(--surface-sunken);
    stroke-width: 0.16;
  }
</style>
