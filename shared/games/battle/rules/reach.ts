import { inCone, inLine } from '#shared/tabletop/areas';
import {
  DIRECTIONS,
  directionTo,
  distance,
  indexOf,
  samePoint,
  tilesWithin,
  type Point,
} from '#shared/tabletop/grid';
import { inSight, visibleTiles } from '#shared/tabletop/sight';
import type { Reach } from '../content/machine';
import type { Side } from '../schema';
import type { Field } from './field';

export const ADJACENT: Reach = { range: 1, area: null };

const FACING: Record<Side, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export function isRanged(reach: Reach): boolean {
  return reach.range > 1;
}

/** Whether Full Cover on `tile` faces `other`, to within 45 degrees. */
function shields(field: Field, tile: Point, other: Point): boolean {
  for (const side of field.at(tile).facings) {
    const [x, y] = FACING[side];
    const dx = other[0] - tile[0];
    const dy = other[1] - tile[1];
    const ahead = dx * x + dy * y;
    if (ahead > 0 && ahead >= Math.abs(dx * y + dy * x)) return true;
  }
  return false;
}

export function canSee(field: Field, from: Point, to: Point, ranged: boolean): boolean {
  if (ranged && (shields(field, from, to) || shields(field, to, from))) return false;
  return !field.hasOpaque || inSight(field, field.opaque, from, to);
}

/** Whether a radius is centred on the target rather than on the attacker. */
function isThrown({ range, area }: Reach): boolean {
  return area?.shape === 'radius' && range > 1 && !area.fromSelf;
}

/** False for an area that falls the same way whoever the target is. */
export function needsAim(reach: Reach): boolean {
  const shape = reach.area?.shape;
  return shape === undefined || shape === 'line' || shape === 'cone' || isThrown(reach);
}

/** The farthest that a target can be. */
export function spanOf(reach: Reach): number {
  const { range, area } = reach;
  if (!area || area.shape === 'targets' || isThrown(reach)) return range;
  return area.shape === 'all' ? Infinity : area.size;
}

/** `slow` is for a wind-up, under which `all` spares what is out of sight. */
export function canReach(
  field: Field,
  reach: Reach,
  from: Point,
  to: Point,
  slow = false,
): boolean {
  const shape = reach.area?.shape;
  if (shape === 'all') return !slow || canSee(field, from, to, false);
  if (distance(from, to) > spanOf(reach)) return false;
  if (shape === 'line' && !inLine(from, directionTo(from, to), Infinity, to)) return false;
  return canSee(field, from, to, isRanged(reach));
}

/** An area placed on the board. */
export interface Footprint {
  covers(tile: Point): boolean;
  /** No covered tile is farther from `centre` than `span`. */
  centre: Point;
  span: number;
}

/** Null for a reach that picks creatures rather than tiles. */
export function footprintOf(
  field: Field,
  reach: Reach,
  from: Point,
  aim: { tile: Point; atCreature: boolean },
  slow = false,
): Footprint | null {
  const { area } = reach;
  if (!area || area.shape === 'targets') return null;
  if (area.shape === 'all') {
    const visible = slow ? visibleTiles(field, field.opaque, from) : null;
    return {
      centre: from,
      span: Infinity,
      covers: (tile) => visible?.[indexOf(field, tile)] !== 0,
    };
  }
  const span = area.size;
  if (area.shape === 'radius') {
    const centre = isThrown(reach) ? aim.tile : from;
    const covers = (tile: Point): boolean =>
      distance(centre, tile) <= span && canSee(field, centre, tile, false);
    return { centre, span, covers };
  }
  const inShape = area.shape === 'line' ? inLine : inCone;
  const facing = aim.atCreature
    ? DIRECTIONS.find((direction) => inShape(from, direction, span, aim.tile))
    : undefined;
  const direction = facing ?? directionTo(from, aim.tile);
  const covers = (tile: Point): boolean =>
    !samePoint(from, tile) &&
    inShape(from, direction, span, tile) &&
    canSee(field, from, tile, isRanged(reach));
  return { centre: from, span, covers };
}

export function tilesOf(field: Field, footprint: Footprint): Point[] {
  return tilesWithin(field, footprint.centre, footprint.span).filter((tile) =>
    footprint.covers(tile),
  );
}
