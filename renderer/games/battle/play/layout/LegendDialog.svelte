<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import {
    describeTerrain,
    type BattleView,
    type ContentIndex,
    type PlacedPiece,
  } from '#shared/games/battle';
  import { standsAlone } from '#shared/print/paint/tile-look';
  import TileSwatch from '../../terrain/TileSwatch.svelte';
  import { Dialog, Kbd } from '#renderer/ui';
  import { boardPieceOf, terrainName } from '../../board/appearance';

  let { lookup, view, onclose }: { lookup: ContentIndex; view: BattleView; onclose: () => void } =
    $props();

  const KEYS = [
    ['Arrows', 'Move the cursor'],
    ['Enter', 'Choose the tile'],
    ['Shift', 'Hold it to set a waypoint'],
    ['Esc', 'Cancel'],
    ['X C V', 'Switch an option or a part'],
    ['I', 'Inventory'],
    ['H', 'Hint'],
    ['Z', 'Undo'],
    ['+ −', 'Zoom; drag to pan'],
    ['Home', 'Fit the map'],
  ];
  const TOUCHES = [
    ['Tap', 'See what would happen'],
    ['Tap again', 'Do it'],
    ['Drag', 'Move the map'],
    ['Pinch', 'Zoom'],
  ];
  const touch = new MediaQuery('(pointer: coarse)');

  const nameOf = (stack: readonly PlacedPiece[]): string =>
    stack.map((piece) => terrainName(lookup, piece)).join(' + ');

  const isLone = (stack: readonly PlacedPiece[]): boolean =>
    view.ground.cells.every(
      (cell, index) => view.ground.stacks[cell] !== stack || standsAlone(view.ground, index),
    );

  const here = $derived.by(() => {
    const stacks = [...new Set(view.ground.cells)].map((cell) => view.ground.stacks[cell] ?? []);
    return [
      ...new Map(
        stacks.filter((stack) => stack.length > 0).map((stack) => [nameOf(stack), stack]),
      ).values(),
    ];
  });
  const elsewhere = $derived(
    lookup.terrain.all
      .filter(({ id }) => !here.flat().some((piece) => piece.id === id))
      .map(({ id }) => [{ id }]),
  );
</script>

{#snippet section(title: string, stacks: readonly (readonly PlacedPiece[])[])}
  {#if stacks.length > 0}
    <h3 class="eyebrow">{title}</h3>
    <ul class="text-sm vstack gap-3" aria-label={title}>
      {#each stacks as stack, index (index)}
        <li>
          <TileSwatch
            alone={isLone(stack)}
            theme={view.theme}
            stack={stack.map((piece) => boardPieceOf(lookup, piece))}
          />
          <p>
            <strong>{nameOf(stack)}</strong>
            <span class="muted">
              {stack.flatMap((piece) => describeTerrain(lookup, piece)).join(' ')}
            </span>
          </p>
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<Dialog title="Legend" width="60rem" {onclose}>
  {@render section('On this map', here)}
  <h3 class="eyebrow">{touch.current ? 'Touch' : 'Keys'}</h3>
  <ul class="keys text-sm vstack gap-3">
    {#each touch.current ? TOUCHES : KEYS as [key, meaning] (key)}<li>
        <Kbd>{key}</Kbd>
        {meaning}
      </li>{/each}
  </ul>
  {@render section('Other terrain', elsewhere)}
</Dialog>

<style>
  ul {
    --swatch: 3.4rem;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    margin: var(--space-2) 0 var(--space-4);
    line-height: 1.3;
  }
  .keys {
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-2);
  }
  li {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }
  strong {
    display: block;
  }
</style>
