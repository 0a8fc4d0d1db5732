import { counted, type Findings } from '../../../kernel';
import { indexOf, pointAt, tilesWithin, type Point } from '../../../tabletop/grid';
import type { Field } from '../rules/field';
import { LIMITS, type BattleMap, type Scenario } from '../schema';
import type { PlacedPiece } from '../state';
import type { Codex } from './codex';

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
  findings: Findings,
): void {
  const { goal, monsters } = scenario;
  const canStand = ([x, y]: Point): boolean =>
    x < field.width && Boolean(field.cost[indexOf(field, [x, y])]);
  const starts = map.hero_spawns.filter(canStand);
  const check = (at: Point | undefined, what: string, here: Findings): void => {
    if (!at || !canStand(at) || starts.length === 0 || canWalk(field, starts, at)) return;
    here.warning(`the heroes cannot reach ${what}: no path leads to [${at.join(', ')}]`);
  };
  if (goal.kind === 'survive') return;
  if (goal.kind === 'reach') return check(goal.tile, 'their goal', findings.at('goal', 'tile'));
  monsters
    .slice(0, goal.kind === 'defeat_all' ? undefined : 1)
    .forEach(({ monster, at }, index) => {
      const what = index === 0 ? 'the boss' : `\`${monster}\``;
      check(at ?? map.monster_spawns[index], what, findings.at('monsters', index));
    });
}

export function warnOfCrowd({ rules }: Codex, scenario: Scenario, findings: Findings): void {
  for (let heroes = 1; heroes <= rules.party.max_heroes; heroes++) {
    const more = scenario.party_sizes.find((size) => size.heroes === heroes)?.monsters ?? [];
    const creatures = heroes + scenario.monsters.length + more.length;
    if (creatures <= LIMITS.creatures) continue;
    const party = counted(heroes, 'hero', 'heroes');
    return findings
      .at('monsters')
      .warning(
        `with ${party} it has ${creatures} creatures and cannot begin: the limit is ${LIMITS.creatures} creatures`,
      );
  }
}

/** How far a piece sends whoever enters it. Such a move never ends on dangerous ground. */
function bounceOf(codex: Codex, piece: PlacedPiece): number {
  const { triggers, uses, dangerous, variants } = codex.terrain.get(piece.id);
  if (!triggers.includes('enter') || uses !== 'always' || dangerous) return 0;
  const { effects = [] } = variants.find(({ id }) => id === piece.effect) ?? variants[0] ?? {};
  const distances = effects.map((one) =>
    one.action === 'move' && one.direction === 'away' ? one.distance : 0,
  );
  return Math.max(0, ...distances);
}

export function warnOfEndlessBounce(field: Field, findings: Findings): void {
  const { codex, ground } = field;
  const bouncers = ground.stacks.map((stack) => stack.find((piece) => bounceOf(codex, piece) > 0));
  if (!bouncers.some(Boolean)) return;
  for (const [index, cell] of ground.cells.entries()) {
    const piece = bouncers[cell];
    if (!piece) continue;
    const at = pointAt(field, index);
    const near = tilesWithin(field, at, bounceOf(codex, piece)).map((tile) => indexOf(field, tile));
    if (!near.some((other) => other !== index && bouncers[ground.cells[other]!])) continue;
    const { name } = codex.terrain.get(piece.id);
    return findings
      .at('rows', at[1])
      .warning(
        `the terrain “${name}” at [${at.join(', ')}] can move a creature onto a tile that moves it again, without end`,
      );
  }
}
