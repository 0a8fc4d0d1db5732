<script lang="ts">
  import type { MapTheme } from '#shared/games/battle/schema';
  import { TILE } from '#renderer/board/paint/brush';
  import { BOARD_THEMES } from './tile';
  import type { BoardPiece } from '#renderer/board/scene';

  interface Props {
    theme: MapTheme;
    stack: readonly BoardPiece[];
    /** No neighbour holds the same terrain. */
    alone?: boolean;
  }

  let { theme, stack, alone = false }: Props = $props();

  function paint(canvas: HTMLCanvasElement): void {
    const ctx = canvas.getContext('2d');
    const around = { north: [], east: [], south: [], west: [] };
    const painter = BOARD_THEMES[theme];
    const joined = painter.layersOf(stack);
    const layers = alone ? painter.standingAlone(joined) : joined;
    if (ctx) painter.paintTile(ctx, { variant: 0, layers, around });
  }
</script>

<canvas width={TILE} height={TILE} aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    flex: none;
    width: var(--swatch, 2.5rem);
    height: var(--swatch, 2.5rem);
    border-radius: 0.3rem;
  }
</style>
