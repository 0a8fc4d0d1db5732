import { groundOf, type ContentIndex, type Body, type Reach } from '../..';
import { fieldOf } from '../../rules/field';
import { NORMAL_GROUND } from '../../rules/ground';
import { footprintOf, needsAim, reaches, spanOf } from '../../rules/reach';
import { clamp } from '#shared/kernel';
import { samePoint, type Point, type Size } from '#shared/tabletop/grid';
import { occupies } from '#shared/tabletop/squares';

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
  { size = 1, facing }: Omit<Body, 'at'> = {},
): AreaSample {
  const span = spanOf(reach);
  const blast = reach.area?.shape === 'radius' && needsAim(reach) ? reach.area.size : 0;
  const wanted = Number.isFinite(span) ? Math.ceil(span) + blast : 0;
  const half = clamp(wanted + 1, SPANS.least, SPANS.most);
  const side = 2 * half + size;
  const rows = Array.from({ length: side }, () => NORMAL_GROUND.repeat(side));
  const field = fieldOf(lookup, groundOf({ rows, legend: {} }));

  const monster: Point = [half, half];
  const body = { at: monster, facing, ...(size > 1 && { size }) };
  const inReach = (tile: Point): boolean =>
    !occupies(body, tile) && reaches(field, reach, body, { at: tile });
  const ahead: Point = [
    half + size - 1 + Math.max(1, Math.min(Math.floor(span), half - blast)),
    half,
  ];
  const target = aim && aim.every((part) => part < side) && inReach(aim) ? aim : ahead;
  const footprint = footprintOf(field, reach, body, { tile: target, atCreature: true });
  const tiles = Array.from({ length: side * side }, (_, index) => {
    const at: Point = [index % side, Math.floor(index / side)];
    const struck = footprint ? footprint.covers(at) : !reach.area && samePoint(at, target);
    return { at, inReach: inReach(at), struck: struck && !occupies(body, at) };
  });
  const aimed = needsAim(reach) ? target : null;
  return { width: side, height: side, monster, target: aimed, tiles, isCut: wanted > half };
}
