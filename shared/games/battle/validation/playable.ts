import { counted } from '#shared/kernel';
import type { Diagnostics } from '#shared/content/diagnostics';
import { indexOf, pointAt, tilesWithin, type Point } from '#shared/tabletop/grid';
import { distanceBetween, type Square } from '#shared/tabletop/squares';
import { nearestFreePlace } from '../rules/minions';
import type { Field } from '../rules/field';
import { LIMITS, type BattleMap, type Scenario } from '../schema';
import type { PlacedPiece } from '../state';
import type { ContentIndex } from '../content/content-index';

// Fights that are well formed but cannot be played. These are warnings, so that one such fight
// does not keep the rest of its pack or library out of play.

/** Whether someone can walk from one of these tiles to another, whoever stands in the way. */
export function canWalk(field: Field, from: readonly Point[], to: Point): boolean {
  const starts = new Set(from.map((at) => indexOf(field, at)));
  const search = { from: indexOf(field, to), isGoal: (tile: number) => starts.has(tile) };
  return field.pathfinder.search(search).length > 0;
}

export function warnOfCutOffGoal(
  scenario: Scenario,
  map: BattleMap,
  field: Field,
  diagnostics: Diagnostics,
): void {
  const { goal, monsters } = scenario;
  const canStand = ([x, y]: Point): boolean =>
    x < field.width && Boolean(field.cost[indexOf(field, [x, y])]);
  const starts = map.hero_spawns.filter(canStand);
  const check = (at: Point | undefined, what: string, here: Diagnostics): void => {
    if (!at || !canStand(at) || starts.length === 0 || canWalk(field, starts, at)) return;
    here.warning(`the heroes cannot reach ${what}: no path leads to [${at.join(', ')}]`);
  };
  if (goal.kind === 'survive' || goal.kind === 'custom') return;
  if (goal.kind === 'reach') return check(goal.tile, 'their goal', diagnostics.at('goal', 'tile'));
  monsters
    .slice(0, goal.kind === 'defeat_all' ? undefined : 1)
    .forEach(({ monster, at }, index) => {
      const what = index === 0 ? 'the boss' : `\`${monster}\``;
      check(at ?? map.monster_spawns[index], what, diagnostics.at('monsters', index));
    });
}

/** Whether a large monster can walk until it is next to one of these tiles. */
function canGetNextTo(field: Field, monster: Square, tiles: readonly Point[]): boolean {
  const isGoal = (tile: number): boolean =>
    tiles.some(
      (at) => distanceBetween({ at: pointAt(field, tile), size: monster.size }, { at }) <= 1,
    );
  return field.finderFor(monster).search({ from: indexOf(field, monster.at), isGoal }).length > 0;
}

export function warnOfStuckMonsters(
  scenario: Scenario,
  map: BattleMap,
  field: Field,
  diagnostics: Diagnostics,
): void {
  scenario.monsters.forEach(({ monster, at }, index) => {
    const { name, size = 1, stats } = field.lookup.monsters.find(monster)?.definition ?? {};
    const wanted = at ?? map.monster_spawns[index] ?? map.monster_spawns[0];
    if (size === 1 || !wanted || map.hero_spawns.length === 0) return;
    const place = nearestFreePlace(field, { at: wanted }, size, () => true);
    const here = diagnostics.at('monsters', index);
    const subject = `${name} fills ${size} by ${size} tiles, and`;
    if (!place) here.warning(`${subject} fits nowhere on this map`);
    else if (stats?.speed !== 0 && !canGetNextTo(field, { at: place, size }, map.hero_spawns)) {
      here.warning(`${subject} cannot reach the heroes' spawns: no way is wide enough`);
    }
  });
}

export function warnOfCrowd(
  { rules }: ContentIndex,
  scenario: Scenario,
  diagnostics: Diagnostics,
): void {
  for (let heroes = 1; heroes <= rules.party.max_heroes; heroes++) {
    const more = scenario.party_sizes.find((size) => size.heroes === heroes)?.monsters ?? [];
    const creatures = heroes + scenario.monsters.length + more.length;
    if (creatures <= LIMITS.creatures) continue;
    const party = counted(heroes, 'hero', 'heroes');
    return diagnostics
      .at('monsters')
      .warning(
        `with ${party} it has ${creatures} creatures and cannot begin: the limit is ${LIMITS.creatures} creatures`,
      );
  }
}

/** How far a piece sends whoever enters it. Such a move never ends on dangerous ground. */
function bounceOf(lookup: ContentIndex, piece: PlacedPiece): number {
  const { triggers, uses, dangerous, variants } = lookup.terrain.get(piece.id);
  if (!triggers.includes('enter') || uses !== 'always' || dangerous) return 0;
  const { effects = [] } = variants.find(({ id }) => id === piece.effect) ?? variants[0] ?? {};
  const distances = effects.map((one) =>
    one.action === 'move' && one.direction === 'away' ? Number(one.distance) || 0 : 0,
  );
  return Math.max(0, ...distances);
}

export function warnOfEndlessBounce(field: Field, diagnostics: Diagnostics): void {
  const { lookup, ground } = field;
  const bouncers = ground.stacks.map((stack) => stack.find((piece) => bounceOf(lookup, piece) > 0));
  if (!bouncers.some(Boolean)) return;
  for (const [index, cell] of ground.cells.entries()) {
    const piece = bouncers[cell];
    if (!piece) continue;
    const at = pointAt(field, index);
    const near = tilesWithin(field, at, bounceOf(lookup, piece)).map((tile) =>
      indexOf(field, tile),
    );
    if (!near.some((other) => other !== index && bouncers[ground.cells[other]!])) continue;
    const { name } = lookup.terrain.get(piece.id);
    return diagnostics
      .at('rows', at[1])
      .warning(
        `the terrain “${name}” at [${at.join(', ')}] can move a creature onto a tile that moves it again, without end`,
      );
  }
}
