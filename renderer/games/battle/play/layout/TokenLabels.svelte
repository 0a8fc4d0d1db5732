<script lang="ts">
  import { creatureById } from '#shared/games/battle';
  import type { Point } from '#shared/tabletop/grid';
  import { centreOf, type Camera } from '#renderer/board/camera';
  import Bead from '../../art/Bead.svelte';
  import { headOf, sideOf } from '../../board/appearance';
  import type { Popup } from '../playback/animation';
  import type { Playback } from '../playback/playback.svelte';
  import ResultLabel from './ResultLabel.svelte';

  /** Words and numbers over the tokens: what would happen, and what is happening. */
  let {
    camera,
    playback,
    labels,
  }: { camera: Camera; playback: Playback; labels: readonly Popup[] } = $props();

  const stacks = $derived(Map.groupBy(labels, ({ at }) => at.join()));

  function place(tile: Point): string {
    const { x, y } = centreOf(camera, tile);
    return `--x: ${x}px; --y: ${y}px`;
  }
</script>

<div class="floaters" aria-hidden="true">
  {#each stacks as [key, stack] (key)}
    <div class="labels hstack" data-testid="preview-label" style={place(stack[0]?.at ?? [0, 0])}>
      {#each stack as { tone, text, icon, beads }, index (index)}<ResultLabel
          {tone}
          {text}
          {icon}
          {beads}
        />{/each}
    </div>
  {/each}

  {#if playback.callout}
    {const { creature: id, bead, text } = $derived(playback.callout)}
    {const creature = $derived(creatureById(playback.view, id))}
    {#key id}
      <div class="callout {sideOf(creature)}" data-testid="callout" style={place(headOf(creature))}>
        {#if bead}<span class="drawn"><Bead colour={bead} size="1.9em" /></span>{/if}
        {#if text}{#key text}<span class="deed">{text}</span>{/key}{/if}
      </div>
    {/key}
  {/if}

  {#each playback.popups as { key, at, row, duration, tone, text, icon, beads } (key)}
    <div class="popup" data-testid="popup" style="{place(at)}; --row: {row}; --life: {duration}ms">
      <ResultLabel {tone} {text} {icon} {beads} />
    </div>
  {/each}
</div>

<style>
  .floaters {
    font-size: clamp(0.8rem, var(--tile) * 0.25, 1.3rem);
  }
  .floaters > div {
    position: absolute;
    left: clamp(2.5em, var(--x), 100% - 2.5em);
    width: max-content;
  }
  .labels {
    top: max(var(--y) - var(--tile) * 0.3, 2em);
    flex-direction: column-reverse;
    gap: 0.1em;
    translate: -50% -100%;
  }
  .popup {
    top: calc(var(--y) + var(--row) * 1.7em);
    font-size: 1.15em;
    translate: -50% -85%;
    animation: rise var(--life) ease-out;
  }
  .floaters > .callout {
    top: max(var(--y) - var(--tile) * 0.62, 2.4em);
    left: clamp(6em, var(--x), 100% - 6em);
    display: flex;
    align-items: center;
    padding: 0.15em;
    border: 0.1em solid var(--brass);
    border-radius: 2em;
    background: #14202b;
    box-shadow: 0 0.2em 0.6em #000000b0;
    color: #fff3dc;
    translate: -50% -100%;
    transition:
      left 0.35s,
      top 0.35s;
    &.monster {
      background: #3a110b;
    }
  }
  .drawn {
    display: flex;
    animation: draw calc(0.55s * var(--tempo)) var(--ease);
  }
  .deed {
    max-width: 16em;
    padding: 0 0.6em;
    overflow: hidden;
    font: 700 1.05em / 1.5 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
    animation: unfold calc(0.35s * var(--tempo)) var(--ease);
  }

  @keyframes rise {
    0% {
      opacity: 0;
      transform: scale(0.4);
    }
    10% {
      opacity: 1;
      transform: scale(1.4);
    }
    22% {
      transform: translateY(-0.2em);
    }
    78% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      transform: translateY(-1.2em);
    }
  }
  @keyframes draw {
    0% {
      transform: translateY(2.4em) scale(0.2) rotate(-200deg);
    }
    55% {
      transform: translateY(-0.7em) scale(1.7);
    }
  }
  @keyframes unfold {
    from {
      max-width: 0;
      padding: 0;
      opacity: 0;
    }
  }
</style>
