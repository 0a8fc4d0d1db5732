import { inCone, inLine } from '#shared/tabletop/areas';
import {
  DIRECTIONS,
  directionTo,
  distance,
  indexOf,
  tilesWithin,
  type Point,
} from '#shared/tabletop/grid';
import { inSight, visibleTiles } from '#shared/tabletop/sight';
import {
  distanceBetween,
  gapBetween,
  nearestTile,
  nearestTiles,
  occupies,
  tilesUnder,
  type Square,
} from '#shared/tabletop/squares';
import type { Reach } from '../content/machine';
import { arcAt, FACING, type Body } from './facing';
import type { Field } from './field';

export const ADJACENT: Reach = { range: 1, area: null };

export function isRanged(reach: Reach): boolean {
  return reach.range > 1 && !reach.melee;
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
  if (reach.minRange && distance(from, to) < reach.minRange) return false;
  if (shape === 'all') return !slow || canSee(field, from, to, false);
  if (distance(from, to) > spanOf(reach)) return false;
  if (shape === 'line' && !inLine(from, directionTo(from, to), Infinity, to)) return false;
  return canSee(field, from, to, isRanged(reach));
}

function reachesTile(field: Field, reach: Reach, from: Body, tile: Point, slow: boolean): boolean {
  if (reach.area?.shape === 'arc' && arcAt(from, tile) !== reach.area.arc) return false;
  return canReach(field, reach, nearestTile(from, tile), tile, slow);
}

/** The tile of a target that an attack is aimed at: the nearest, or for a line or arc one in it. */
export function tileToStrike(field: Field, reach: Reach, from: Body, target: Square): Point {
  const [, nearest] = nearestTiles(from, target);
  const shape = reach.area?.shape;
  if (!target.size || (shape !== 'line' && shape !== 'arc')) return nearest;
  return (
    [nearest, ...tilesUnder(target)].find((tile) => reachesTile(field, reach, from, tile, false)) ??
    nearest
  );
}

/** `canReach` between creatures, which may be large and may have a facing. */
export function reaches(
  field: Field,
  reach: Reach,
  from: Body,
  target: Square,
  slow = false,
): boolean {
  const tile = target.size ? tileToStrike(field, reach, from, target) : target.at;
  return reachesTile(field, reach, from, tile, slow);
}

/** An area placed on the board. */
export interface Footprint {
  covers(tile: Point): boolean;
  /** No covered tile is farther from `centre` than `span`. */
  centre: Point;
  span: number;
}

function shapeOf(
  field: Field,
  reach: Reach,
  body: Body,
  aim: { tile: Point; atCreature: boolean },
  slow: boolean,
): Footprint | null {
  const { area } = reach;
  if (!area || area.shape === 'targets') return null;
  if (area.shape === 'all') {
    const visible = slow && !body.size ? visibleTiles(field, field.opaque, body.at) : null;
    const covers = (tile: Point): boolean =>
      visible
        ? visible[indexOf(field, tile)] !== 0
        : !slow || canSee(field, nearestTile(body, tile), tile, false);
    return { centre: body.at, span: Infinity, covers };
  }
  const span = area.size;
  if (area.shape === 'radius' || area.shape === 'arc') {
    const origin = isThrown(reach)
      ? { at: aim.tile, size: 1 }
      : { at: body.at, size: body.size ?? 1 };
    const arc = area.shape === 'arc' ? area.arc : null;
    const ranged = arc !== null && isRanged(reach);
    const covers = (tile: Point): boolean => {
      if (gapBetween(origin.at, origin.size, tile[0], tile[1], 1) > span) return false;
      if (arc && arcAt(body, tile) !== arc) return false;
      return canSee(field, nearestTile(origin, tile), tile, ranged);
    };
    return { centre: origin.at, span: span + origin.size - 1, covers };
  }
  const from = nearestTile(body, aim.tile);
  const inShape = area.shape === 'line' ? inLine : inCone;
  const facing = aim.atCreature
    ? DIRECTIONS.find((direction) => inShape(from, direction, span, aim.tile))
    : undefined;
  const direction = facing ?? directionTo(from, aim.tile);
  const ranged = isRanged(reach);
  const covers = (tile: Point): boolean =>
    inShape(from, direction, span, tile) &&
    !occupies(body, tile) &&
    canSee(field, from, tile, ranged);
  return { centre: from, span, covers };
}

/** Null for a reach that picks creatures rather than tiles. A large body's area starts at its edge. */
export function footprintOf(
  field: Field,
  reach: Reach,
  body: Body,
  aim: { tile: Point; atCreature: boolean },
  slow = false,
): Footprint | null {
  const shape = shapeOf(field, reach, body, aim, slow);
  const { minRange } = reach;
  if (!shape || !minRange || isThrown(reach)) return shape;
  return {
    ...shape,
    covers: (at) => distanceBetween(body, { at }) >= minRange && shape.covers(at),
  };
}

export function tilesOf(field: Field, footprint: Footprint): Point[] {
  return tilesWithin(field, footprint.centre, footprint.span).filter((tile) =>
    footprint.covers(tile),
  );
}
