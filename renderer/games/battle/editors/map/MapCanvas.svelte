<script lang="ts">
  import { untrack } from 'svelte';
  import { GroundReader } from '#shared/games/battle/editing/map';
  import type { Point } from '#shared/tabletop/grid';
  import Board from '#renderer/board/Board.svelte';
  import Guides from './Guides.svelte';
  import { isTyping, touchAt, watchKeys } from './keys';
  import OverlayKey from './OverlayKey.svelte';
  import { overlayOf } from './overlays';
  import OverlayView from './OverlayView.svelte';
  import { watchDrags, type BoardHandle } from './pointing';
  import { sceneryOf, tokensOf, treasureMarks } from './scenery';
  import type { Workbench } from './workbench.svelte';

  let { bench, board = $bindable() }: { bench: Workbench; board?: BoardHandle } = $props();

  /** On a map with more tiles, sight and movement wait for the stroke to end. */
  const LIVE_TILES = 64 * 64;

  const reader = new GroundReader();
  let frame = $state<HTMLElement>();
  let holdsSpace = $state(false);

  const { lookup, map, session } = $derived(bench);
  // Each apart from the map, so that a stroke sets off no work but the ground's.
  const { hero_spawns, monster_spawns, treasure } = $derived(map);
  const { width, height } = $derived(bench.size);
  const ground = $derived(sceneryOf(lookup, map, reader));
  const tokens = $derived(tokensOf({ hero_spawns, monster_spawns }));
  const surveyed = $derived(width * height <= LIVE_TILES ? map : session.settled);
  const [fromX, fromY] = $derived(bench.viewpoint);
  const tally = $derived(bench.overlay === 'falls' ? session.tally : null);
  const shown = $derived(
    bench.overlay === 'none'
      ? null
      : overlayOf(bench.overlay, lookup, surveyed, [fromX, fromY], tally),
  );
  const marks = $derived([...(shown?.marks ?? []), ...treasureMarks(lookup, treasure)]);
  const isPanning = $derived(holdsSpace || bench.tool === 'hand');

  function onpoint(tile: Point | null): void {
    if (bench.dragging?.grip === 'pointer') return;
    bench.point(tile);
    if (tile) bench.reach(touchAt(tile));
  }

  function onkeydown(event: KeyboardEvent): void {
    const isMeant = frame?.matches(':hover, :focus-within') && !isTyping(event);
    if (event.key !== ' ' || !isMeant) return;
    event.preventDefault();
    holdsSpace = true;
  }

  $effect(() => frame && board && watchDrags(frame, bench, board, () => isPanning));
  $effect(() => board && watchKeys(bench, board));
  // An undo in the middle of a drag ends it.
  $effect(() => {
    if (bench.dragging?.gesture.active === false) bench.cancel();
  });
  $effect(() => {
    void [width, height];
    untrack(() => board?.fit());
  });
</script>

<svelte:window
  {onkeydown}
  onkeyup={({ key }) => key === ' ' && (holdsSpace = false)}
  onblur={() => (holdsSpace = false)}
/>

<div
  class={['canvas', { panning: isPanning, sliding: bench.tool === 'picture' }]}
  bind:this={frame}
>
  <Board
    bind:this={board}
    label="Map, {width} by {height} tiles. Arrow keys move the cursor, Enter uses the tool, and Shift with the arrows drags."
    {ground}
    {tokens}
    {marks}
    cursor={bench.cursor}
    {onpoint}
    oncancel={() => bench.cursor && bench.alternate(bench.cursor)}
  >
    {#snippet overlay(camera)}
      {#if shown}<OverlayView {camera} {shown} />{/if}
      <Guides {bench} {camera} idle={isPanning} />
    {/snippet}
  </Board>
</div>
{#if shown}<OverlayKey {shown} />{/if}

<style>
  .canvas {
    flex: 1;
    min-height: 0;
    cursor: crosshair;
    user-select: none;
  }

  .sliding {
    cursor: move;
  }

  .panning {
    cursor: grab;
  }
</style>
