<script lang="ts">
  import type { MonsterMachine } from '#shared/games/battle';
  import { TILE } from '#renderer/board/paint/brush';
  import { paintToken } from '#renderer/board/paint/token';
  import { monsterTokenOf } from '../board/appearance';

  /** A monster's piece as it stands on the board. */
  let { monster, size }: { monster: MonsterMachine; size: string } = $props();
  const PIXELS = 400;

  function paint(canvas: HTMLCanvasElement): void {
    const token = monsterTokenOf(monster, [0, 0]);
    const scale = PIXELS / (TILE * 1.28 * (token.size ?? 1));
    const ctx = canvas.getContext('2d');
    if (!ctx) return;
    ctx.reset();
    ctx.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS * (token.puppet ? 0.53 : 0.5));
    paintToken(ctx, token);
  }
</script>

<canvas width={PIXELS} height={PIXELS} style:width={size} aria-hidden="true" {@attach paint}
></canvas>

<style>
  canvas {
    flex: none;
  }
</style>
