import type { BattleMap, ContentIndex } from '../..';
import { nearestFreeTile } from '../../rules/minions';
import { contains, samePoint, step, type Point, type Size } from '#shared/tabletop/grid';
import { tidied } from './legend';
import { markersOf, moveMarker, type Marker } from './markers';
import { blankRows } from './selection';
import { nearestWithin, tilesOf } from './shapes';
import { fieldOfDraft } from './survey';
import { sizeOf, TileWriter } from './tiles';

/** The part of the map that stays put, on each axis: 0 is the start, 0.5 the middle, 1 the end. */
export type Anchor = readonly [x: number, y: number];

export interface Resizing {
  map: BattleMap;
  /** How far every tile moves. */
  shift: Point;
  /** The tiles that fall off, and how many of them hold terrain. */
  cut: { tiles: number; painted: number };
  /** What stood on those tiles. Each moves to the nearest free one. */
  displaced: Marker[];
}

/** The map at a new size, with everything shifted. Spawns and treasure may end up off it. */
export function reframed(map: BattleMap, size: Size, shift: Point): BattleMap {
  const source = new TileWriter(map);
  const target = new TileWriter({ ...map, rows: blankRows(size) });
  target.alter(tilesOf({ x: 0, y: 0, ...size }), () => []);
  for (const tile of tilesOf({ x: 0, y: 0, ...source.size })) {
    target.put(step(tile, shift), source.symbolAt(tile));
  }
  const moved = markersOf(map).reduce(
    (each, marker) => moveMarker(each, marker, step(marker.at, shift)),
    tidied(target.result),
  );
  if (!map.background) return moved;
  const { offset, tile_size } = map.background;
  const shifted = [offset[0] - shift[0] * tile_size, offset[1] - shift[1] * tile_size] as const;
  return { ...moved, background: { ...map.background, offset: shifted } };
}

export function resize(
  lookup: ContentIndex,
  given: BattleMap,
  size: Size,
  anchor: Anchor,
): Resizing {
  const source = new TileWriter(given);
  // Rounding towards zero makes growing and shrinking back cancel out; `+ 0` is for -0.
  const shift: Point = [
    Math.trunc((size.width - source.size.width) * anchor[0]) + 0,
    Math.trunc((size.height - source.size.height) * anchor[1]) + 0,
  ];
  const isCut = (tile: Point): boolean => !contains(size, step(tile, shift));
  const lost = tilesOf({ x: 0, y: 0, ...sizeOf(given) }).filter(isCut);
  const painted = lost.filter((tile) => source.legend.stackOf(source.symbolAt(tile)).length > 0);
  const displaced = markersOf(given).filter(({ at }) => isCut(at));

  let map = reframed(given, size, shift);
  const field = displaced.length > 0 && fieldOfDraft(lookup, map);
  for (const marker of displaced) {
    const taken = markersOf(map);
    const isFree = (tile: Point): boolean => !taken.some(({ at }) => samePoint(at, tile));
    const edge = nearestWithin(size, step(marker.at, shift));
    map = moveMarker(map, marker, (field && nearestFreeTile(field, edge, isFree)) || edge);
  }
  return { map, shift, cut: { tiles: lost.length, painted: painted.length }, displaced };
}
