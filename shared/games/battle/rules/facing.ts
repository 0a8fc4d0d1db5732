import type { Point } from '#shared/tabletop/grid';
import { nearestTile, nearestTiles, type Square } from '#shared/tabletop/squares';
import { SIDES, type Arc, type Side } from '../schema';

/** Where a creature stands, or would stand. */
export interface Body extends Square {
  readonly facing?: Side;
}

export const FACING: Record<Side, Point> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

/** The corners count as front and rear. Whoever has no facing has everything in front. */
export function arcAt(body: Body, tile: Point): Arc {
  if (!body.facing) return 'front';
  const [x, y] = FACING[body.facing];
  const edge = nearestTile(body, tile);
  const [dx, dy] = [tile[0] - edge[0], tile[1] - edge[1]];
  const ahead = dx * x + dy * y;
  if (Math.abs(ahead) < Math.abs(dx * y + dy * x)) return 'flank';
  return ahead >= 0 ? 'front' : 'rear';
}

/** Where `a` stands, seen from `b`. */
export function arcOf(a: Square, b: Body): Arc {
  return arcAt(b, nearestTiles(a, b)[0]);
}

/** The facing that has the target in front: its own if that does, else the first from north. */
export function facingToward(body: Body & { facing: Side }, target: Square): Side {
  const { at, size } = body;
  return (
    [body.facing, ...SIDES].find((facing) => arcOf(target, { at, size, facing }) === 'front') ??
    body.facing
  );
}
