<script lang="ts">
  import {
    describeTerrain,
    stackAt,
    type BattleView,
    type ContentIndex,
  } from '#shared/games/battle';
  import { indexOf, type Point } from '#shared/tabletop/grid';
  import { standsAlone } from '#shared/print/paint/tile-look';
  import TileSwatch from '../../terrain/TileSwatch.svelte';
  import { boardPieceOf, terrainName } from '../../board/appearance';
  import { tileNotes } from './tile-text';

  /** A tile's tooltip, in the far corner so that it covers neither path nor target. */
  let {
    lookup,
    view,
    tile,
    corner,
  }: { lookup: ContentIndex; view: BattleView; tile: Point; corner: string } = $props();

  const stack = $derived(stackAt(view.ground, tile));
  const notes = $derived(tileNotes(lookup, view, tile));
</script>

{#if stack.length + notes.length > 0}
  <div class="card {corner} hstack gap-2 text-xs" role="tooltip" data-testid="tile-card">
    <TileSwatch
      alone={standsAlone(view.ground, indexOf(view.ground, tile))}
      theme={view.theme}
      stack={stack.map((piece) => boardPieceOf(lookup, piece))}
    />
    <div>
      {#each notes as note, index (index)}<p class="note">{note}</p>{/each}
      {#each stack as piece, index (index)}
        <p>
          <strong>{terrainName(lookup, piece)}.</strong>
          <span class="muted">{describeTerrain(lookup, piece).join(' ')}</span>
        </p>
      {/each}
    </div>
  </div>
{/if}

<style>
  .card {
    position: absolute;
    top: var(--space-1);
    max-width: min(21rem, 48%);
    padding: var(--space-2);
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    line-height: 1.3;
    animation: appear 0.12s 0.18s backwards;
  }
  .left {
    left: var(--space-1);
  }
  .right {
    right: var(--space-1);
  }
  .note {
    color: var(--warning);
    font-weight: 650;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
