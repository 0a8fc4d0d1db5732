import { distance, type Point } from '#shared/tabletop/grid';
import { clearPath } from '#shared/tabletop/paths';
import { distanceBetween, gapBetween, nearestTiles } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import type { MonsterMove } from '../content/machine';
import type { Targeting } from '../schema';
import type { BattleState, Creature, Monster } from '../state';
import { countBeads } from './beads';
import { conditionWith } from './conditions';
import { enemiesOf } from './creatures';
import { fieldOf, type Field } from './field';
import { canSee, reaches } from './reach';
import { searchFor } from './routes';
import { wheelOrder } from './wheel';

/** An enemy to whom no path leads counts as farther than any to whom one does. */
const NO_PATH = 1e6;

/** The distances without a search, if the way to each enemy that matters is straight and clear. */
function evidentDistances(
  seen: Field,
  field: Field,
  { at: from }: Monster,
  enemies: readonly Creature[],
  closed: readonly number[],
  nearestOnly: boolean,
): number[] | null {
  let nearest = Infinity;
  for (const { at } of enemies) nearest = Math.min(nearest, distance(from, at));
  const distances: number[] = [];
  for (const { at } of enemies) {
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
 * The movement that each enemy is away: the cost to a tile next to it.
 * With `nearestOnly` the search stops at the first, and the others count as having no path.
 */
function pathDistances(
  lookup: ContentIndex,
  state: BattleState,
  monster: Monster,
  enemies: readonly Creature[],
  nearestOnly: boolean,
): number[] {
  const seen = fieldOf(lookup, state.ground);
  const field = seen.feltBy(monster);
  const search = searchFor(state, field, monster);
  const areSmall = !monster.size && enemies.every(({ size }) => !size);
  const evident =
    areSmall && evidentDistances(seen, field, monster, enemies, search.closed ?? [], nearestOnly);
  if (evident) return evident;

  const distances = enemies.map((enemy) => NO_PATH + distanceBetween(monster, enemy));
  let unfound = nearestOnly ? 1 : enemies.length;
  const finder = field.finderFor(monster);
  const { width } = field;
  const { size } = monster;
  const squares = enemies.map((enemy) => ({ at: enemy.at, size: enemy.size ?? 1 }));
  search.stopAtTricky = false;
  search.isGoal = (tile) => {
    const x = tile % width;
    const y = (tile - x) / width;
    for (let index = 0; index < squares.length; index++) {
      const enemy = squares[index]!;
      if (gapBetween(enemy.at, enemy.size, x, y, size ?? 1) > 1 || distances[index]! < NO_PATH)
        continue;
      const [from, to] = nearestTiles({ at: [x, y], size }, enemy);
      if (!canSee(seen, from, to, false)) continue;
      distances[index] = finder.costTo(tile);
      unfound--;
    }
    return unfound <= 0;
  };
  finder.search(search);
  return distances;
}

/** The lower, the more the monster wants this enemy. */
function preference(rule: Targeting, enemy: Creature, pathDistance: number): number {
  switch (rule) {
    case 'nearest':
      return 0;
    case 'farthest':
      return -pathDistance;
    case 'weakest':
      return enemy.hp;
    case 'strongest':
      return -enemy.hp;
    case 'most_beads':
      return enemy.kind === 'hero' ? -countBeads(enemy.hand) : 0;
  }
}

/** The one enemy whom a rule that ignores distance picks, if there is no tie. */
function soleFavourite(rule: Targeting, enemies: readonly Creature[]): Creature | undefined {
  const lowest = Math.min(...enemies.map((enemy) => preference(rule, enemy, 0)));
  const favourites = enemies.filter((enemy) => preference(rule, enemy, 0) === lowest);
  return favourites.length === 1 ? favourites[0] : undefined;
}

/**
 * By the state's rule; then the nearest by path, the lowest HP, and the next on the wheel.
 * A monster does not turn for an arc, so it prefers those who stand in it.
 */
export function chooseTarget(
  lookup: ContentIndex,
  state: BattleState,
  monster: Monster,
  { definition: { targeting: rule }, reach }: MonsterMove,
): Creature | undefined {
  let standing = enemiesOf(state, monster);
  if (reach.area?.shape === 'arc') {
    const inArc = standing.filter((one) =>
      reaches(fieldOf(lookup, state.ground), reach, monster, one),
    );
    if (inArc.length > 0) standing = inArc;
  }
  const taunting = standing.filter((enemy) => conditionWith(lookup, enemy, ({ taunts }) => taunts));
  const enemies = taunting.length > 0 ? taunting : standing;
  if (enemies.length <= 1) return enemies[0];
  const settled = rule === 'nearest' || rule === 'farthest' ? null : soleFavourite(rule, enemies);
  if (settled) return settled;
  const distances = pathDistances(lookup, state, monster, enemies, rule === 'nearest');
  let best = 0;
  for (let index = 1; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    const rival = enemies[best]!;
    const order =
      preference(rule, enemy, distances[index]!) - preference(rule, rival, distances[best]!) ||
      distances[index]! - distances[best]! ||
      enemy.hp - rival.hp ||
      wheelOrder(enemy, rival);
    if (order < 0) best = index;
  }
  return enemies[best];
}
