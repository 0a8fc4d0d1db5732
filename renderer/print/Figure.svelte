<script lang="ts">
  import { svgOf } from '../../shared/print/drawing';
  import type { Figure } from '../../shared/print/model';
  import { iconPaths } from '../ui';

  /** A figure of the printed books, on a scrap of paper. */
  let { figure }: { figure: Figure } = $props();

  function shapesOf(icon: string): string {
    return iconPaths(icon)
      .map((path) => `<path fill="currentColor" d="${path}"/>`)
      .join('');
  }

  const art = $derived(`data:image/svg+xml,${encodeURIComponent(svgOf(figure, shapesOf))}`);
</script>

<svg
  viewBox="-4 -4 {figure.width + 12} {figure.height + 12}"
  style:width="{figure.width / 10}rem"
  aria-hidden="true"
>
  <image href={art} x="-1" y="-1" width={figure.width + 2} height={figure.height + 2} />
  {#each figure.labels as { text, x, y, width, height, size, colour, font }, index (index)}
    <text
      x={x + width / 2}
      y={y + height / 2}
      font-size={size}
      font-weight={font === 'body' ? 400 : 700}
      fill={colour}
    >
      {text}
    </text>
  {/each}
</svg>

<style>
  svg {
    max-width: 100%;
    border-radius: var(--radius-md);
    background: #fbf8f1;
  }

  text {
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
