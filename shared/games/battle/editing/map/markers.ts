import { LIMITS, type BattleMap } from '../..';
import { samePoint, type Point } from '#shared/tabletop/grid';
import { withValueAt, type Path } from '#shared/content/editing/data';

export const MARKER_KINDS = ['hero_spawns', 'monster_spawns', 'treasure'] as const;
export type MarkerKind = (typeof MARKER_KINDS)[number];

/** A spawn or a treasure, by its place in the map's list of them. */
export interface Marker {
  kind: MarkerKind;
  index: number;
  at: Point;
}

const MOST_MARKERS: Record<MarkerKind, number> = {
  hero_spawns: LIMITS.creatures,
  monster_spawns: LIMITS.creatures,
  treasure: LIMITS.treasure,
};
const FIRST_GOLD = 10;

export function markersOf(map: BattleMap): Marker[] {
  return MARKER_KINDS.flatMap((kind) => {
    const tiles = kind === 'treasure' ? (map.treasure ?? []).map(({ at }) => at) : map[kind];
    return tiles.map((at, index) => ({ kind, index, at }));
  });
}

export function markerAt(map: BattleMap, tile: Point): Marker | undefined {
  return markersOf(map).find(({ at }) => samePoint(at, tile));
}

export function pathOf({ kind, index }: Marker): Path {
  return kind === 'treasure' ? [kind, index, 'at'] : [kind, index];
}

export function markerName({ kind, index }: Marker): string {
  if (kind === 'monster_spawns') return index === 0 ? 'the boss' : `monster ${index + 1}`;
  return `${kind === 'treasure' ? 'treasure' : 'hero'} ${index + 1}`;
}

export function moveMarker(map: BattleMap, marker: Marker, to: Point): BattleMap {
  return withValueAt(map, pathOf(marker), to);
}

/** Null when the map holds as many as it can. */
export function addMarker(
  map: BattleMap,
  kind: MarkerKind,
  at: Point,
): { map: BattleMap; marker: Marker } | null {
  const list = map[kind] ?? [];
  if (list.length >= MOST_MARKERS[kind]) return null;
  const added = kind === 'treasure' ? { at, gold: FIRST_GOLD } : at;
  return { map: { ...map, [kind]: [...list, added] }, marker: { kind, index: list.length, at } };
}

export function removeMarker(map: BattleMap, { kind, index }: Marker): BattleMap {
  const isLastTreasure = kind === 'treasure' && map.treasure?.length === 1;
  return withValueAt(map, isLastTreasure ? [kind] : [kind, index], undefined);
}

/** Swaps it with the first of its kind: the boss, or the leader of the party. */
export function promoteMarker(map: BattleMap, { kind, index }: Marker): BattleMap {
  const list: readonly unknown[] = map[kind] ?? [];
  return { ...map, [kind]: list.with(0, list[index]).with(index, list[0]) };
}
