import { GroundPainter } from './ground-painter';
import { blankCanvas, TILE } from './paint/brush';
import { middleOf, paintMark } from './paint/marks';
import { paintToken } from './paint/token';
import { centreTile, type BoardGround, type BoardToken, type Mark } from './scene';

const FINEST_TILE = 128;
const LONGEST_SIDE = 4096;

/** The whole board, edge to edge and with whole pixels to a tile, so other tools' grids fit it. */
export function snapshotOf(
  ground: BoardGround,
  tokens: readonly BoardToken[] = [],
  marks: readonly Mark[] = [],
): HTMLCanvasElement {
  const tile = snapshotTile(ground);
  const size = { width: ground.width * tile, height: ground.height * tile };
  const ctx = blankCanvas(size.width, size.height);
  const painter = new GroundPainter();
  painter.update(ground);
  painter.draw(ctx, { x: 0, y: 0, tile }, size);
  ctx.scale(tile / TILE, tile / TILE);
  for (const token of tokens) {
    ctx.save();
    ctx.translate(...middleOf(centreTile(token)));
    paintToken(ctx, token);
    ctx.restore();
  }
  for (const mark of marks) paintMark(ctx, mark);
  return ctx.canvas;
}

/** The side of a tile in a snapshot, in pixels. */
export function snapshotTile({ width, height }: Pick<BoardGround, 'width' | 'height'>): number {
  return Math.min(FINEST_TILE, Math.floor(LONGEST_SIDE / Math.max(width, height)));
}
