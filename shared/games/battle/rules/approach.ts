import { bearing, indexOf, pointAt, type Point } from '#shared/tabletop/grid';
import type { Finder } from '#shared/tabletop/paths';
import { distanceBetween, gapBetween, type Square } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import type { Reach } from '../content/machine';
import type { BattleState, Creature } from '../state';
import { isFreeFor } from './creatures';
import { fieldOf, type Field } from './field';
import { reaches, spanOf } from './reach';
import { searchFor } from './routes';

// The movement that nobody chooses tile by tile: a monster's, a charge, a step away.

/** The tile with the lowest scores, compared in order; then the first clockwise from north. */
function bestTile(
  field: Field,
  from: Point,
  tiles: readonly number[],
  scores: (tile: number, at: Point) => number[],
): number | undefined {
  let best: { tile: number; key: number[] } | undefined;
  for (const tile of tiles) {
    const at = pointAt(field, tile);
    const key = scores(tile, at);
    key.push(bearing(from, at));
    let place = 0;
    while (best && place < key.length && key[place] === best.key[place]) place++;
    if (!best || key[place]! < best.key[place]!) best = { tile, key };
  }
  return best?.tile;
}

/** A move ends where it meets slippery ground. */
function untilSlippery(field: Field, mover: Creature, path: Point[]): Point[] {
  const slip = path.findIndex(
    (at, index) => field.stepOnto(mover, path[index - 1] ?? mover.at, at).slippery,
  );
  return slip < 0 ? path : path.slice(0, slip + 1);
}

/**
 * Up to `budget` movement along the cheapest path to a tile from which the target is in reach:
 * a path without hazards if there is one. With no such tile, toward the closest it can get.
 */
export function pathToward(
  lookup: ContentIndex,
  state: BattleState,
  mover: Creature,
  target: Square,
  reach: Reach,
  budget: number,
  slow = false,
): Point[] {
  const seen = fieldOf(lookup, state.ground);
  if (budget <= 0 || reaches(seen, reach, mover, target, slow)) return [];
  const field = seen.feltBy(mover);
  const finder = field.finderFor(mover);
  const search = searchFor(state, field, mover);
  search.stopAtTricky = false;
  const { size, facing } = mover;
  const span = spanOf(reach);
  const side = size ?? 1;
  const targetSide = target.size ?? 1;
  const { width } = field;
  const centre = target.at;
  search.isGoal = (tile) => {
    const x = tile % width;
    const y = (tile - x) / width;
    if (gapBetween(centre, targetSide, x, y, side) > span) return false;
    const at: Point = [x, y];
    return reaches(seen, reach, { at, size, facing }, target, slow) && isFreeFor(state, mover, at);
  };

  let goals = field.hasRisk ? finder.search({ ...search, shunRisk: true }) : [];
  if (goals.length === 0) goals = finder.search(search);
  if (goals.length === 0) goals = closestTiles(state, field, finder, mover, target);
  let leastRisk = Infinity;
  for (const tile of goals) leastRisk = Math.min(leastRisk, finder.riskTo(tile));
  const safest = goals.filter((tile) => finder.riskTo(tile) === leastRisk);
  const arrives = finder.costTo(safest[0]!) <= budget;
  const stops = arrives
    ? safest
    : finder
        .tilesOnTheWayTo(safest)
        .filter(
          (tile) => finder.costTo(tile) <= budget && isFreeFor(state, mover, pointAt(field, tile)),
        );
  const stop = bestTile(field, mover.at, stops, (tile) => [-finder.costTo(tile)]);
  return stop === undefined ? [] : untilSlippery(field, mover, finder.pathTo(stop));
}

/** Of the tiles that the latest search reached, the cheapest of those closest to the target. */
function closestTiles(
  state: BattleState,
  field: Field,
  finder: Finder,
  mover: Creature,
  target: Square,
): number[] {
  const free = finder.reached.filter((tile) => isFreeFor(state, mover, pointAt(field, tile)));
  const closest = bestTile(field, mover.at, free, (tile, at) => [
    distanceBetween({ at, size: mover.size }, target),
    finder.riskTo(tile),
    finder.costTo(tile),
  ]);
  return [closest ?? indexOf(field, mover.at)];
}

/** As far from `threat` as the budget allows without meeting a hazard. */
export function pathAway(
  lookup: ContentIndex,
  state: BattleState,
  mover: Creature,
  threat: Square,
  budget: number,
): Point[] {
  const field = fieldOf(lookup, state.ground).feltBy(mover);
  const finder = field.finderFor(mover);
  finder.search({ ...searchFor(state, field, mover), budget, shunRisk: true });
  const free = finder.reached.filter((tile) => isFreeFor(state, mover, pointAt(field, tile)));
  const stop = bestTile(field, mover.at, free, (tile, at) => [
    -distanceBetween({ at, size: mover.size }, threat),
    finder.costTo(tile),
  ]);
  return stop === undefined ? [] : finder.pathTo(stop);
}
