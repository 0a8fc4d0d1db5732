<script lang="ts">
  import { untrack } from 'svelte';
  import { GroundReader } from '#shared/games/battle/editing/map';
  import type { Point } from '#shared/tabletop/grid';
  import Board from '#renderer/board/Board.svelte';
  import { centreOf } from '#renderer/board/camera';
  import TileWash from '#renderer/board/TileWash.svelte';
  import Guides from './Guides.svelte';
  import { isTyping, touchAt, watchKeys } from './keys';
  import OverlayLegend from './OverlayLegend.svelte';
  import { overlayOf } from './overlays';
  import { watchDrags, type BoardHandle } from './pointer';
  import { draftGroundOf, tokensOf, treasureMarks } from './scene';
  import type { MapEditorState } from './state.svelte';

  let { editor, board = $bindable() }: { editor: MapEditorState; board?: BoardHandle } = $props();

  /** On a map with more tiles, sight and movement wait for the stroke to end. */
  const LIVE_TILES = 64 * 64;

  /** The smallest tile, in pixels, that a number fits in. */
  const LEGIBLE = 18;
  const reader = new GroundReader();
  let frame = $state<HTMLElement>();
  let holdsSpace = $state(false);

  const { lookup, map, session } = $derived(editor);
  // Derived separately, so that a paint stroke recomputes only the ground.
  const { hero_spawns, monster_spawns, treasure } = $derived(map);
  const { width, height } = $derived(editor.size);
  const ground = $derived(draftGroundOf(lookup, map, reader));
  const tokens = $derived(tokensOf({ hero_spawns, monster_spawns }));
  const overlayMap = $derived(width * height <= LIVE_TILES ? map : session.settled);
  const [fromX, fromY] = $derived(editor.viewpoint);
  const tally = $derived(editor.overlay === 'falls' ? session.tally : null);
  const shown = $derived(
    editor.overlay === 'none'
      ? null
      : overlayOf(editor.overlay, lookup, overlayMap, [fromX, fromY], tally),
  );
  const marks = $derived([...(shown?.marks ?? []), ...treasureMarks(lookup, treasure)]);
  const isPanning = $derived(holdsSpace || editor.tool === 'hand');

  function onpoint(tile: Point | null): void {
    if (editor.dragging?.source === 'pointer') return;
    editor.point(tile);
    if (tile) editor.reach(touchAt(tile));
  }

  function onkeydown(event: KeyboardEvent): void {
    const isMeant = frame?.matches(':hover, :focus-within') && !isTyping(event);
    if (event.key !== ' ' || !isMeant) return;
    event.preventDefault();
    holdsSpace = true;
  }

  $effect(() => frame && board && watchDrags(frame, editor, board, () => isPanning));
  $effect(() => board && watchKeys(editor, board));
  // An undo in the middle of a drag ends it.
  $effect(() => {
    if (editor.dragging?.gesture.active === false) editor.cancel();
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
  class={['canvas', { panning: isPanning, sliding: editor.tool === 'picture' }]}
  bind:this={frame}
>
  <Board
    bind:this={board}
    label="Map, {width} by {height} tiles. Arrow keys move the cursor, Enter uses the tool, and Shift with the arrows drags."
    {ground}
    {tokens}
    {marks}
    cursor={editor.cursor}
    {onpoint}
    oncancel={() => editor.cursor && editor.rightClick(editor.cursor)}
  >
    {#snippet overlay(camera)}
      {#if shown}
        <TileWash {camera} size={shown.size} tints={shown.tints} />
        {#if camera.tile >= LEGIBLE}
          {#each shown.labels as { at, text } (at.join())}
            {const { x, y } = $derived(centreOf(camera, at))}
            <span class="numeric" style:left="{x}px" style:top="{y}px" aria-hidden="true">
              {text}
            </span>
          {/each}
        {/if}
      {/if}
      <Guides {editor} {camera} idle={isPanning} />
    {/snippet}
  </Board>
</div>
{#if shown}<OverlayLegend {shown} />{/if}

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

  span {
    position: absolute;
    translate: -50% -50%;
    color: #fff;
    font-size: max(11px, calc(var(--tile) * 0.3));
    font-weight: 750;
    paint-order: stroke;
    -webkit-text-stroke: 3px #0b0d16cc;
  }
</style>
