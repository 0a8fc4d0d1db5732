<script lang="ts">
  import {
    footprintAt,
    mirrorsOf,
    regionBetween,
    tileOfPlace,
    type Region,
  } from '#shared/games/battle/editing/map';
  import type { Camera } from '#renderer/board/camera';
  import TileSwatch from '../../terrain/TileSwatch.svelte';
  import { boardPieceOf } from '../../board/appearance';
  import { TOOLBOX } from './toolbox';
  import type { MapEditorState } from './state.svelte';

  /** What the editor draws over the map: axes, the brush, the selection and the problems. */
  let { editor, camera, idle }: { editor: MapEditorState; camera: Camera; idle: boolean } =
    $props();

  const { session, size, symmetry, selection, cursor, stack, lookup } = $derived(editor);
  const tool = $derived(TOOLBOX[editor.tool]);
  const isMirrored = $derived(tool.paints === true || editor.tool === 'eraser');
  const side = $derived(tool.sized && editor.tool !== 'rectangle' ? editor.brushSize : 1);
  const footprints = $derived.by(() => {
    if (!cursor || idle || !isMirrored) return [];

    const { x, y } = footprintAt(cursor, side);
    return mirrorsOf(size, symmetry).map((mirror) =>
      regionBetween(mirror([x, y]), mirror([x + side - 1, y + side - 1])),
    );
  });
  const pieces = $derived(stack.map((piece) => boardPieceOf(lookup, piece)));
  const theme = $derived(editor.map.theme);
  const flags = $derived(
    session.diagnostics.flatMap(({ path, severity }) => {
      const tile = tileOfPlace(session.settled, path);
      return tile ? [{ severity, region: footprintAt(tile, 1) }] : [];
    }),
  );

  function placed({ x, y, width, height }: Region): string {
    const [left, top, across, down] = [x, y, width, height].map((tiles) => tiles * camera.tile);
    return `translate: ${left}px ${top}px; width: ${across}px; height: ${down}px`;
  }
</script>

<div
  class="guides"
  aria-hidden="true"
  style="left: {camera.x}px; top: {camera.y}px; {placed({ x: 0, y: 0, ...size })}"
>
  {#if editor.tool === 'picture'}<div class="grid"></div>{/if}
  {#if symmetry === 'across' || symmetry === 'quarters'}<div class="axis upright"></div>{/if}
  {#if symmetry === 'down' || symmetry === 'quarters'}<div class="axis level"></div>{/if}
  {#if symmetry === 'half-turn'}<div class="pivot"></div>{/if}
  {#each flags as { severity, region }, index (index)}
    <div class={['flag', severity]} data-testid="problem-marker" style={placed(region)}></div>
  {/each}
  {#if tool.paints}
    <div
      class="ghost"
      hidden={!cursor || idle || editor.dragging !== null}
      style="{placed(footprintAt(cursor ?? [0, 0], side))}; --side: {side}"
    >
      {#each { length: side * side }, index (index)}<TileSwatch {theme} stack={pieces} />{/each}
    </div>
  {/if}
  {#each footprints as region, index (index)}
    <div class="footprint" style={placed(region)}></div>
  {/each}
  {#if selection}<div class="selection" style={placed(selection.region)}></div>{/if}
</div>

<style>
  .guides,
  .guides > div {
    position: absolute;
  }

  .guides {
    overflow: clip;
    overflow-clip-margin: 3px;
  }

  .grid {
    inset: 0;
    background:
      linear-gradient(90deg, #19f0ff 1px, transparent 1px),
      linear-gradient(#19f0ff 1px, transparent 1px);
    background-size: var(--tile) var(--tile);
  }

  .axis {
    filter: drop-shadow(0 0 1px #000);
  }

  .upright {
    inset: 0 auto 0 calc(50% - 1px);
    border-left: 2px dashed #8ff0ff;
  }

  .level {
    inset: calc(50% - 1px) 0 auto;
    border-top: 2px dashed #8ff0ff;
  }

  .pivot {
    inset: calc(50% - 0.5rem);
    border: 2px dashed #8ff0ff;
    border-radius: 50%;
    background: #0009;
  }

  .ghost:not([hidden]) {
    --swatch: var(--tile);
    display: grid;
    grid-template-columns: repeat(var(--side), var(--tile));
    opacity: 0.7;
  }

  .footprint {
    border: 2px solid #fff;
    border-radius: 3px;
    background: #ffffff1c;
    box-shadow: 0 0 0 1px #000a;
  }

  .selection {
    border: 2px solid #10131a;
    outline: 2px dashed #fff;
    outline-offset: -2px;
    background: #4db2ff38;
  }

  .flag {
    --tone: #ffc233;
    border-radius: 12%;
    outline: 3px solid var(--tone);
    outline-offset: -2px;
  }

  .error {
    --tone: #ff4433;
  }

  .flag::after {
    content: '!';
    position: absolute;
    top: 0;
    right: 0;
    width: 1.1rem;
    border-radius: 0 0.2rem 0 0.4rem;
    background: var(--tone);
    color: #170d05;
    font: 800 0.8rem / 1.1rem var(--font-text);
    text-align: center;
  }
</style>
