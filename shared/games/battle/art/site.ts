import type { BoardPiece } from '#shared/print/paint/tile-look';
import { TILE, type RandomRange } from '#shared/print/paint/brush';
import type { IconPainter, Pen } from '#shared/print/paint/pen';
import type { Palette } from './palette';

export interface Sides {
  north: boolean;
  east: boolean;
  south: boolean;
  west: boolean;
}

/** All that a painter knows of the tile it paints. */
export interface TileContext {
  ctx: Pen;
  icon: IconPainter;
  palette: Palette;
  scatter: RandomRange;
  piece: BoardPiece;
  /** The sides on which the same terrain goes on. */
  joins: Sides;
}

export type Painter = (site: TileContext) => void;

/** Beyond the tile, so that a joined side shows no edge. */
const OVERHANG = 30;

/** Traces a rounded patch that flows into its neighbours of the same kind. */
export function tracePatch(
  { ctx, joins }: TileContext,
  inset: number,
  radius: number,
  drop = 0,
): void {
  const gap = (joined: boolean): number => (joined ? -OVERHANG : inset);
  const corner = (a: boolean, b: boolean): number => (a || b ? 0 : radius);
  const { north, east, south, west } = joins;
  ctx.beginPath();
  ctx.roundRect(
    gap(west),
    gap(north) + drop,
    TILE - gap(west) - gap(east),
    TILE - gap(north) - gap(south),
    [corner(north, west), corner(north, east), corner(south, east), corner(south, west)],
  );
}

/** Fills a patch, and keeps what `paintInside` draws within it. */
export function fillPatch(
  site: TileContext,
  shape: { inset: number; radius: number; colour: string },
  paintInside: () => void,
): void {
  const { ctx } = site;
  ctx.save();
  tracePatch(site, shape.inset, shape.radius);
  ctx.fillStyle = shape.colour;
  ctx.fill();
  ctx.clip();
  paintInside();
  ctx.restore();
  tracePatch(site, shape.inset, shape.radius);
}
