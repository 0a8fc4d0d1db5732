import {
  fieldOfDraft,
  gaitsOf,
  movesFrom,
  nearestWithin,
  roomFor,
  sightFrom,
  sizeOf,
} from '#shared/games/battle/editing/map';
import { TABLES, type BattleMap, type ContentIndex } from '#shared/games/battle';
import { capitalised, counted, sumOf } from '#shared/kernel';
import { rowsOf, type Tally } from '#shared/simulation';
import { contains, indexOf, type Point, type Size } from '#shared/tabletop/grid';
import { tilesUnder } from '#shared/tabletop/squares';
import type { Mark, Tint } from '#renderer/board/scene';
import type { Overlay } from './state.svelte';

/** An overlay's tints, labels and legend. */
export interface OverlayData {
  size: Size;
  summary: string;
  key: { tint: Tint; meaning: string }[];
  tints: (Tint | undefined)[];
  labels: { at: Point; text: string }[];
  marks: Mark[];
}

const HIDDEN: Tint = [6, 8, 22, 170];
const SHIELDED: Tint = [150, 60, 220, 130];
const NEAR: Tint = [20, 125, 255, 105];
const FAR: Tint = [130, 205, 255, 60];
const COLD: Tint = [8, 10, 24, 120];
/** More numbers than this could not be read, and would slow the board. */
const MOST_LABELS = 400;

function sight(lookup: ContentIndex, map: BattleMap, from: Point): Omit<OverlayData, 'size'> {
  const tiles = sightFrom(fieldOfDraft(lookup, map), from);
  const seen = tiles.filter((tile) => tile !== 'hidden').length;
  const shielded = tiles.includes('shielded')
    ? [{ tint: SHIELDED, meaning: 'No ranged attacks' }]
    : [];
  return {
    summary: `From ${from.join(', ')}: ${seen} of ${counted(tiles.length, 'tile')} in sight`,
    key: [{ tint: HIDDEN, meaning: 'Hidden' }, ...shielded],
    tints: tiles.map((tile) => ({ seen: undefined, shielded: SHIELDED, hidden: HIDDEN })[tile]),
    labels: [],
    marks: [{ kind: 'reticle', at: from, friendly: true }],
  };
}

function movement(lookup: ContentIndex, map: BattleMap, from: Point): Omit<OverlayData, 'size'> {
  const field = fieldOfDraft(lookup, map);
  const gaits = gaitsOf(lookup);
  const moves = movesFrom(field, from, gaits.at(-1)?.distance ?? 0);
  const tints = new Array<Tint>(field.width * field.height).fill(COLD);
  for (const { at, cost } of moves) {
    tints[indexOf(field, at)] = cost <= (gaits[0]?.distance ?? 0) ? NEAR : FAR;
  }
  return {
    summary: `From ${from.join(', ')}: ${counted(moves.length, 'tile')} in reach`,
    key: gaits.map(({ name, distance }, index) => {
      return { tint: index === 0 ? NEAR : FAR, meaning: `${name} ${distance}` };
    }),
    tints: (tints as OverlayData['tints']).with(indexOf(field, from), undefined),
    labels: moves.slice(0, MOST_LABELS).map(({ at, cost }) => ({ at, text: String(cost) })),
    marks: [{ kind: 'reticle', at: from, friendly: true }],
  };
}

function room(lookup: ContentIndex, map: BattleMap, size: number): Omit<OverlayData, 'size'> {
  const [spawn] = map.monster_spawns;
  const { place, tiles } = roomFor(
    fieldOfDraft(lookup, map),
    size,
    spawn && nearestWithin(sizeOf(map), spawn),
  );
  const walked = tiles.filter((tile) => tile === 'walks').length;
  const tints = { walks: FAR, 'cut off': SHIELDED, narrow: HIDDEN, blocked: undefined };
  return {
    summary: `A boss of ${size} by ${size} can walk on ${counted(walked, 'tile')}`,
    key: (['walks', 'cut off', 'narrow'] as const)
      .filter((kind) => tiles.includes(kind))
      .map((kind) => ({
        tint: tints[kind],
        meaning: kind === 'narrow' ? 'Too narrow' : capitalised(kind),
      })),
    tints: tiles.map((tile) => tints[tile]),
    labels: [],
    marks: place ? [{ kind: 'zone', tone: 'threat', tiles: tilesUnder({ at: place, size }) }] : [],
  };
}

/** Pale yellow at 0 to magenta at 1, so that it does not look like lava or a trap. */
function heatOf(share: number): Tint {
  const between = (from: number, to: number): number => Math.round(from + (to - from) * share);
  return [between(255, 245), between(235, 0), between(140, 170), between(130, 230)];
}

function falls(size: Size, tally: Tally | null): Omit<OverlayData, 'size'> {
  const blank = { key: [], tints: [], labels: [], marks: [] };
  if (!tally) {
    return {
      ...blank,
      summary: 'No simulated fights yet. They run while the checks panel is open.',
    };
  }
  const spots = [...rowsOf(tally, TABLES.fallen)]
    .map(([place, count]) => ({ at: place.split(',').map(Number) as unknown as Point, count }))
    .filter(({ at }) => contains(size, at))
    .sort((a, b) => b.count - a.count);
  const fights = counted(tally.runs, 'simulated fight');
  const [worst] = spots;
  if (!worst) return { ...blank, summary: `No hero fell in ${fights}` };
  const tints = new Array<Tint>(size.width * size.height).fill(COLD);
  for (const { at, count } of spots) tints[indexOf(size, at)] = heatOf(count / worst.count);
  const total = sumOf(spots, ({ count }) => count);
  return {
    summary: `${counted(total, 'hero', 'heroes')} fell in ${fights}, most at ${worst.at.join(', ')}`,
    key: [
      { tint: heatOf(0), meaning: 'Few' },
      { tint: heatOf(1), meaning: 'Many' },
    ],
    tints,
    labels: spots.slice(0, MOST_LABELS).map(({ at, count }) => ({ at, text: String(count) })),
    marks: [],
  };
}

export function overlayOf(
  overlay: Exclude<Overlay, 'none'>,
  lookup: ContentIndex,
  map: BattleMap,
  viewpoint: Point,
  tally: Tally | null,
): OverlayData {
  const size = sizeOf(map);
  if (overlay === 'falls') return { size, ...falls(size, tally) };
  if (overlay === 'room2' || overlay === 'room3') {
    return { size, ...room(lookup, map, overlay === 'room2' ? 2 : 3) };
  }
  const compute = overlay === 'sight' ? sight : movement;
  return { size, ...compute(lookup, map, nearestWithin(size, viewpoint)) };
}
