import { refuse, type Refusal } from '#shared/kernel';
import {
  contains,
  distance,
  indexOf,
  pointAt,
  samePoint,
  tilesWithin,
  type Point,
} from '#shared/tabletop/grid';
import { clearPath, type Search } from '#shared/tabletop/paths';
import { tilesUnder } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import type { BattleState, Creature } from '../state';
import { areAllies, creatureAt, isFreeFor } from './creatures';
import { fieldOf, type Field } from './field';
import { canSee } from './reach';
import { slideAfter } from './travel';

export interface Route {
  path: Point[];
  cost: number;
}

/** Counts as more than any other hazard on a path. */
const PIT_RISK = 200;

/** The rules of passage: allies can be passed, except where it is narrow; enemies cannot. */
export function searchFor(state: BattleState, field: Field, mover: Creature): Search {
  const closed: number[] = [];
  for (const other of state.creatures) {
    if (other.defeated || other.id === mover.id) continue;
    const { at, size = 1 } = other;
    for (let part = 0; part < size * size; part++) {
      const tile = indexOf(field, at) + Math.floor(part / size) * field.width + (part % size);
      // A slide would begin on the ally's tile, so that cannot be entered either.
      const tight = field.atIndex(tile).narrow || field.tricky[tile];
      if (tight || !areAllies(other, mover)) closed.push(tile);
    }
  }
  const trickyRisk = (before: number, entered: number): number => {
    let risk = 0;
    const [from, to] = [pointAt(field, before), pointAt(field, entered)];
    let last = to;
    for (const tile of slideAfter(state, field, mover, from, to)) {
      const { pit, dangerous } = field.stepOnto(mover, last, tile);
      last = tile;
      if (pit) return mover.kind === 'hero' ? PIT_RISK : Infinity;
      if (dangerous) risk++;
    }
    return risk;
  };
  return {
    from: indexOf(field, mover.at),
    budget: Infinity,
    closed,
    shunRisk: false,
    stopAtTricky: true,
    trickyRisk,
    isGoal: undefined,
  };
}

/** Why the mover could not end a move there, if so. */
function checkDestination(
  state: BattleState,
  field: Field,
  mover: Creature,
  at: Point,
): Refusal | null {
  for (const tile of tilesUnder({ at, size: mover.size })) {
    if (!contains(field, tile)) return refuse('That is off the map.');
    if (field.at(tile).impassable) return refuse('That tile is impassable.');
    if (field.at(tile).pit) return refuse('Nobody walks into a pit.');
    const occupant = creatureAt(state, tile);
    if (occupant && !(mover.size && occupant === mover))
      return refuse(`${occupant.name} is standing there.`);
  }
  return null;
}

/** The cheapest and then safest way to a tile, through any waypoints. */
export function findRoute(
  lookup: ContentIndex,
  state: BattleState,
  mover: Creature,
  budget: number,
  to: Point,
  via: readonly Point[] = [],
): Route | Refusal {
  const field = fieldOf(lookup, state.ground).feltBy(mover);
  const refusal = checkDestination(state, field, mover, to);
  if (refusal) return refusal;
  const search = searchFor(state, field, mover);
  const finder = field.finderFor(mover);
  const direct =
    via.length === 0 && !mover.size && clearPath(field, mover.at, to, search.closed ?? []);
  const route: Route = { path: direct || [], cost: direct ? direct.length : 0 };
  for (const stop of direct ? [] : [...via, to]) {
    if (!contains(field, stop)) return refuse('A waypoint is off the map.');
    const goal = indexOf(field, stop);
    if (goal === search.from) continue;
    if (route.cost > 0 && field.tricky[search.from]) {
      return refuse('A move ends on slippery ground, so it cannot be a waypoint.');
    }
    search.isGoal = (tile) => tile === goal;
    if (finder.search(search).length === 0) return refuse('No path leads there.');
    route.path.push(...finder.pathTo(goal));
    route.cost += finder.costTo(goal);
    search.from = goal;
  }
  if (route.cost <= budget) return route;
  return refuse(`That takes ${route.cost} movement, and ${mover.name} has ${budget} for this.`);
}

/** A leap ignores the ground between, but needs sight of where it lands. */
export function findLeap(
  lookup: ContentIndex,
  state: BattleState,
  mover: Creature,
  budget: number,
  to: Point,
): Route | Refusal {
  const field = fieldOf(lookup, state.ground);
  const refusal = checkDestination(state, field.feltBy(mover), mover, to);
  if (refusal) return refusal;
  const cost = distance(mover.at, to);
  if (cost > budget) return refuse(`That is ${cost} tiles away, and this leaps ${budget}.`);
  return canSee(field, mover.at, to, false)
    ? { path: [to], cost }
    : refuse('That is out of sight.');
}

/** Every tile on which a move of this length can stop, the nearest first. */
export function destinations(
  lookup: ContentIndex,
  state: BattleState,
  mover: Creature,
  budget: number,
  leap = false,
): Point[] {
  const field = fieldOf(lookup, state.ground).feltBy(mover);
  if (leap) {
    return tilesWithin(field, mover.at, budget).filter(
      (tile) => 'path' in findLeap(lookup, state, mover, budget, tile),
    );
  }
  const finder = field.finderFor(mover);
  finder.search({ ...searchFor(state, field, mover), budget });
  return finder.reached
    .map((tile) => pointAt(field, tile))
    .filter((tile) => !samePoint(tile, mover.at) && isFreeFor(state, mover, tile));
}
