import { distance, pointAt, type Point } from '#shared/tabletop/grid';
import { clearPath } from '#shared/tabletop/paths';
import type { ContentIndex } from '../content/content-index';
import type { Targeting } from '../schema';
import type { BattleState, Hero, Monster } from '../state';
import { countBeads } from './beads';
import { conditionWith } from './conditions';
import { standingHeroes } from './creatures';
import { fieldOf, type Field } from './field';
import { canSee } from './reach';
import { searchFor } from './routes';
import { wheelOrder } from './wheel';

/** A hero to whom no path leads counts as farther than any to whom one does. */
const NO_PATH = 1e6;

/** The distances without a search, if the way to each hero that matters is straight and clear. */
function evidentDistances(
  seen: Field,
  field: Field,
  { at: from }: Monster,
  heroes: readonly Hero[],
  closed: readonly number[],
  nearestOnly: boolean,
): number[] | null {
  let nearest = Infinity;
  for (const { at } of heroes) nearest = Math.min(nearest, distance(from, at));
  const distances: number[] = [];
  for (const { at } of heroes) {
    if (nearestOnly && distance(from, at) > nearest) {
      distances.push(NO_PATH);
      continue;
    }
    const beside: Point = [at[0] + Math.sign(from[0] - at[0]), at[1] + Math.sign(from[1] - at[1])];
    const path = distance(from, at) === 1 ? [] : clearPath(field, from, beside, closed);
    if (!path || !canSee(seen, path.at(-1) ?? from, at, false)) return null;
    distances.push(path.length);
  }
  return distances;
}

/**
 * The movement that each hero is away: the cost to a tile next to it.
 * With `nearestOnly` the search stops at the first, and the others count as having no path.
 */
function pathDistances(
  lookup: ContentIndex,
  state: BattleState,
  monster: Monster,
  heroes: readonly Hero[],
  nearestOnly: boolean,
): number[] {
  const seen = fieldOf(lookup, state.ground);
  const field = seen.feltBy(monster);
  const search = searchFor(state, field, monster);
  const evident = evidentDistances(seen, field, monster, heroes, search.closed ?? [], nearestOnly);
  if (evident) return evident;

  const distances = heroes.map((hero) => NO_PATH + distance(monster.at, hero.at));
  let unfound = nearestOnly ? 1 : heroes.length;
  const isLast = (at: Point, cost: number): boolean => {
    for (let index = 0; index < heroes.length; index++) {
      const hero = heroes[index]!;
      if (distance(at, hero.at) > 1 || distances[index]! < NO_PATH) continue;
      if (!canSee(seen, at, hero.at, false)) continue;
      distances[index] = cost;
      unfound--;
    }
    return unfound <= 0;
  };
  search.stopAtTricky = false;
  search.isGoal = (tile) => isLast(pointAt(field, tile), field.pathfinder.costTo(tile));
  field.pathfinder.search(search);
  return distances;
}

/** The lower, the more the monster wants this hero. */
function preference(rule: Targeting, hero: Hero, pathDistance: number): number {
  switch (rule) {
    case 'nearest':
      return 0;
    case 'farthest':
      return -pathDistance;
    case 'weakest':
      return hero.hp;
    case 'strongest':
      return -hero.hp;
    case 'most_beads':
      return -countBeads(hero.hand);
  }
}

/** The one hero whom a rule that ignores distance picks, if there is no tie. */
function soleFavourite(rule: Targeting, heroes: readonly Hero[]): Hero | undefined {
  const lowest = Math.min(...heroes.map((hero) => preference(rule, hero, 0)));
  const favourites = heroes.filter((hero) => preference(rule, hero, 0) === lowest);
  return favourites.length === 1 ? favourites[0] : undefined;
}

/** By the state's rule; then the nearest by path, the lowest HP, and the next on the wheel. */
export function chooseTarget(
  lookup: ContentIndex,
  state: BattleState,
  monster: Monster,
  rule: Targeting,
): Hero | undefined {
  const standing = standingHeroes(state);
  const taunting = standing.filter((hero) => conditionWith(lookup, hero, ({ taunts }) => taunts));
  const heroes = taunting.length > 0 ? taunting : standing;
  if (heroes.length <= 1) return heroes[0];
  const settled = rule === 'nearest' || rule === 'farthest' ? null : soleFavourite(rule, heroes);
  if (settled) return settled;
  const distances = pathDistances(lookup, state, monster, heroes, rule === 'nearest');
  let best = 0;
  for (let index = 1; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const rival = heroes[best]!;
    const order =
      preference(rule, hero, distances[index]!) - preference(rule, rival, distances[best]!) ||
      distances[index]! - distances[best]! ||
      hero.hp - rival.hp ||
      wheelOrder(hero, rival);
    if (order < 0) best = index;
  }
  return heroes[best];
}
