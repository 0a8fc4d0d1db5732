import type { BoardPiece } from '#renderer/board/scene';
import { TILE, type Pen, type Scatter } from '#renderer/board/paint/brush';
import type { Palette } from './palette';

export interface Sides {
  north: boolean;
  east: boolean;
  south: boolean;
  west: boolean;
}

/** All that a painter knows of the tile it paints. */
export interface Site {
  pen: Pen;
  palette: Palette;
  scatter: Scatter;
  piece: BoardPiece;
  /** The sides on which the same terrain goes on. */
  joins: Sides;
}

export type Painter = (site: Site) => void;

/** Beyond the tile, so that a joined side shows no edge. */
const OVERHANG = 30;

/** Traces a rounded patch that flows into its neighbours of the same kind. */
export function tracePatch({ pen, joins }: Site, inset: number, radius: number, drop = 0): void {
  const gap = (joined: boolean): number => (joined ? -OVERHANG : inset);
  const corner = (a: boolean, b: boolean): number => (a || b ? 0 : radius);
  const { north, east, south, west } = joins;
  pen.beginPath();
  pen.roundRect(
    gap(west),
    gap(north) + drop,
    TILE - gap(west) - gap(east),
    TILE - gap(north) - gap(south),
    [corner(north, west), corner(north, east), corner(south, east), corner(south, west)],
  );
}

/** Fills a patch, and keeps what `paintInside` draws within it. */
export function fillPatch(
  site: Site,
  shape: { inset: number; radius: number; colour: string },
  paintInside: () => void,
): void {
  const { pen } = site;
  pen.save();
  tracePatch(site, shape.inset, shape.radius);
  pen.fillStyle = shape.colour;
  pen.fill();
  pen.clip();
  paintInside();
  pen.restore();
  tracePatch(site, shape.inset, shape.radius);
}
