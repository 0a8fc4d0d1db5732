<script lang="ts">
  import type { Figure } from '#shared/print/model';
  import { artAddress } from './figure-art';

  /** Shows a figure of the printed rulebook on screen. */
  let { figure }: { figure: Figure } = $props();
  const ANCHORS = { left: ['start', 0], center: ['middle', 0.5], right: ['end', 1] } as const;
</script>

<svg
  viewBox="-4 -4 {figure.width + 12} {figure.height + 12}"
  style:width="{figure.width / 10}rem"
  aria-hidden="true"
>
  <image
    href={artAddress(figure)}
    x="-1"
    y="-1"
    width={figure.width + 2}
    height={figure.height + 2}
  />
  {#each figure.labels as { text, x, y, width, height, size, colour, font, align }, index (index)}
    {const [anchor, share] = $derived(ANCHORS[align])}
    <text
      x={x + width * share}
      text-anchor={anchor}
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
    dominant-baseline: central;
  }
</style>
