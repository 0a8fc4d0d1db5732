import { groundOf, type ContentIndex, type Reach } from '../..';
import { fieldOf } from '../../rules/field';
import { NORMAL_GROUND } from '../../rules/ground';
import { canReach, footprintOf, needsAim, spanOf } from '../../rules/reach';
import { clamp } from '#shared/kernel';
import { samePoint, type Point, type Size } from '#shared/tabletop/grid';

export interface AreaSample extends Size {
  monster: Point;
  /** Null for an area that falls the same way whoever the target is. */
  target: Point | null;
  tiles: { at: Point; inReach: boolean; struck: boolean }[];
  /** Whether it reaches past the edge. */
  isCut: boolean;
}

const SPANS = { least: 3, most: 8 };

/** What an attack does on open ground, by the rules' own functions. An `aim` out of reach is ignored. */
export function sampleArea(
  lookup: ContentIndex,
  reach: Reach,
  aim: Point | null = null,
): AreaSample {
  const span = spanOf(reach);
  const blast = reach.area?.shape === 'radius' && needsAim(reach) ? reach.area.size : 0;
  const wanted = Number.isFinite(span) ? Math.ceil(span) + blast : 0;
  const half = clamp(wanted + 1, SPANS.least, SPANS.most);
  const side = 2 * half + 1;
  const rows = Array.from({ length: side }, () => NORMAL_GROUND.repeat(side));
  const field = fieldOf(lookup, groundOf({ rows, legend: {} }));

  const monster: Point = [half, half];
  const inReach = (tile: Point): boolean =>
    !samePoint(tile, monster) && canReach(field, reach, monster, tile);
  const ahead: Point = [half + Math.max(1, Math.min(Math.floor(span), half - blast)), half];
  const target = aim && aim.every((part) => part < side) && inReach(aim) ? aim : ahead;
  const footprint = footprintOf(field, reach, { at: monster }, { tile: target, atCreature: true });
  const tiles = Array.from({ length: side * side }, (_, index) => {
    const at: Point = [index % side, Math.floor(index / side)];
    const struck = footprint ? footprint.covers(at) : !reach.area && samePoint(at, target);
    return { at, inReach: inReach(at), struck: struck && !samePoint(at, monster) };
  });
  const aimed = needsAim(reach) ? target : null;
  return { width: side, height: side, monster, target: aimed, tiles, isCut: wanted > half };
}
