import { bearing, distance, indexOf, pointAt, type Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { Reach } from '../content/machine';
import type { BattleState, Creature } from '../state';
import { creatureAt } from './creatures';
import { fieldOf, type Field } from './field';
import { canReach, spanOf } from './reach';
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

function canStop(state: BattleState, mover: Creature, at: Point): boolean {
  return (creatureAt(state, at) ?? mover).id === mover.id;
}

/** A move ends where it meets slippery ground. */
function pathUntilSlippery(field: Field, tile: number): Point[] {
  const path = field.pathfinder.pathTo(tile);
  const slip = path.findIndex((at) => field.at(at).slippery);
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
  target: Point,
  reach: Reach,
  budget: number,
  slow = false,
): Point[] {
  const seen = fieldOf(lookup, state.ground);
  if (budget <= 0 || canReach(seen, reach, mover.at, target, slow)) return [];
  const field = seen.feltBy(mover);
  const finder = field.pathfinder;
  const search = searchFor(state, field, mover);
  search.stopAtTricky = false;
  const span = spanOf(reach);
  search.isGoal = (tile) => {
    if (Math.abs((tile % field.width) - target[0]) > span) return false;
    const at = pointAt(field, tile);
    return canReach(seen, reach, at, target, slow) && canStop(state, mover, at);
  };

  let goals = field.hasRisk ? finder.search({ ...search, shunRisk: true }) : [];
  if (goals.length === 0) goals = finder.search(search);
  if (goals.length === 0) goals = closestTiles(state, field, mover, target);
  let leastRisk = Infinity;
  for (const tile of goals) leastRisk = Math.min(leastRisk, finder.riskTo(tile));
  const safest = goals.filter((tile) => finder.riskTo(tile) === leastRisk);
  const arrives = finder.costTo(safest[0]!) <= budget;
  const stops = arrives
    ? safest
    : finder
        .tilesOnTheWayTo(safest)
        .filter(
          (tile) => finder.costTo(tile) <= budget && canStop(state, mover, pointAt(field, tile)),
        );
  const stop = bestTile(field, mover.at, stops, (tile) => [-finder.costTo(tile)]);
  return stop === undefined ? [] : pathUntilSlippery(field, stop);
}

/** Of the tiles that the latest search reached, the cheapest of those closest to the target. */
function closestTiles(state: BattleState, field: Field, mover: Creature, target: Point): number[] {
  const finder = field.pathfinder;
  const free = finder.reached.filter((tile) => canStop(state, mover, pointAt(field, tile)));
  const closest = bestTile(field, mover.at, free, (tile, at) => [
    distance(at, target),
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
  threat: Point,
  budget: number,
): Point[] {
  const field = fieldOf(lookup, state.ground).feltBy(mover);
  const finder = field.pathfinder;
  finder.search({ ...searchFor(state, field, mover), budget, shunRisk: true });
  const free = finder.reached.filter((tile) => canStop(state, mover, pointAt(field, tile)));
  const stop = bestTile(field, mover.at, free, (tile, at) => [
    -distance(at, threat),
    finder.costTo(tile),
  ]);
  return stop === undefined ? [] : finder.pathTo(stop);
}
