import type { BattleMap, ContentIndex } from '../..';
import type { Field } from '../../rules/field';
import { symbolsOf } from '../../rules/ground';
import { contains, indexOf, samePoint, type Point } from '#shared/tabletop/grid';
import { NO_LIMIT } from '#shared/tabletop/paths';
import type { Path } from '#shared/content/editing/data';
import type { Diagnostic } from '#shared/content/diagnostics';
import { Legend } from './legend';
import { markerName, markersOf, pathOf, type Marker } from './markers';
import { nearestWithin } from './shapes';
import { fieldOfDraft, movesFrom } from './survey';
import { sizeOf } from './tiles';

/** More than any one step costs. */
const ONE_STEP = 15;

/** Walking is the same both ways, so one search serves every marker in a part of the map. */
function partsOf(field: Field, markers: readonly Marker[]): Map<Marker, Marker> {
  const parts = new Map<Marker, Marker>();
  for (const first of markers) {
    if (parts.has(first)) continue;
    const distances = field.pathfinder.distancesFrom(indexOf(field, first.at));
    for (const other of markers) {
      if (distances[indexOf(field, other.at)] !== NO_LIMIT) parts.set(other, first);
    }
  }
  return parts;
}

/** Warnings about a valid map. A spawn that nobody can stand on is an error already. */
export function adviseOnMap(map: BattleMap, lookup: ContentIndex): Diagnostic[] {
  const field = fieldOfDraft(lookup, map);
  const markers = markersOf(map).filter(({ at }) => field.cost[indexOf(field, at)]);
  const spawns = markers.filter(({ kind }) => kind !== 'treasure');
  const parts = partsOf(field, markers);
  const heroes = spawns.filter(({ kind }) => kind === 'hero_spawns');
  const boss = spawns.find(({ kind }) => kind === 'monster_spawns');
  const meetsHeroes = (marker: Marker): boolean =>
    heroes.some((hero) => parts.get(hero) === parts.get(marker));

  function* warningsOf(marker: Marker): Generator<string> {
    const [name, { at, kind }] = [markerName(marker), marker];
    if (kind !== 'treasure') {
      const first = spawns.find((other) => samePoint(other.at, at)) ?? marker;
      if (first !== marker) yield `${name} shares a tile with ${markerName(first)}`;
      if (field.at(at).dangerous) yield `${name} starts on dangerous ground`;
    }
    const isWalledIn = kind !== 'treasure' && movesFrom(field, at, ONE_STEP).length === 0;
    if (kind !== 'hero_spawns' && !meetsHeroes(marker)) yield `no hero can walk to ${name}`;
    else if (isWalledIn) yield `${name} is walled in and cannot take a step`;
    else if (kind === 'hero_spawns' && boss && meetsHeroes(boss)) {
      if (parts.get(marker) !== parts.get(boss)) yield `${name} cannot walk to the boss`;
    }
  }

  return markers.flatMap((marker) =>
    [...warningsOf(marker)].map((message): Diagnostic => ({
      severity: 'warning',
      path: pathOf(marker),
      message,
    })),
  );
}

/** The tile that a problem at this place in a map is about, if it is about one. */
export function tileOfPlace(map: BattleMap, [key, member]: Path): Point | null {
  const size = sizeOf(map);
  const marker = markersOf(map).find(({ kind, index }) => kind === key && index === member);
  if (marker) return nearestWithin(size, marker.at);
  if (key === 'legend') {
    const y = map.rows.findIndex((row) => row.includes(String(member)));
    const tile: Point = [symbolsOf(map.rows[y] ?? '').indexOf(String(member)), y];
    return contains(size, tile) ? tile : null;
  }
  if (key !== 'rows' || typeof member !== 'number') return null;
  const [legend, symbols] = [new Legend(map), symbolsOf(map.rows[member] ?? '')];
  const stray = symbols.findIndex((symbol) => !legend.has(symbol));
  return nearestWithin(size, [stray < 0 ? symbols.length : stray, member]);
}
