import { samePoint } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { BattleState, Ending } from '../state';
import { bossOf, isFoe } from './creatures';
import { holds } from './formulas';
import { scopeOf } from './stats';

/** No hero's id is made with a space in it. */
export const WARD_ID = 'the ward';

function anyMonsterStanding(state: BattleState): boolean {
  return state.creatures.some((creature) => isFoe(creature) && !creature.defeated);
}

function anyHeroStanding(state: BattleState): boolean {
  return state.creatures.some((one) => one.kind === 'hero' && !one.defeated && !one.ward);
}

export function wardHasFallen(state: BattleState): boolean {
  if (state.goal.kind !== 'protect') return false;
  return state.creatures.some((one) => one.kind === 'hero' && one.defeated && one.ward);
}

function hasArrived({ creatures, goal: { tile } }: BattleState): boolean {
  return creatures.some(
    (one) => one.kind === 'hero' && !one.defeated && tile !== undefined && samePoint(one.at, tile),
  );
}

/** With no monster left, there is nothing to outlast or to get past. */
function goalMet(state: BattleState): boolean {
  switch (state.goal.kind) {
    case 'defeat_boss':
      return bossOf(state).defeated;
    case 'defeat_all':
      return !anyMonsterStanding(state);
    case 'survive':
      return state.now >= (state.reliefAt ?? 0) || !anyMonsterStanding(state);
    case 'reach':
      return hasArrived(state) || !anyMonsterStanding(state);
    case 'protect':
      return bossOf(state).defeated;
    case 'custom':
      return false;
  }
}

/** If both sides are beaten at once, the heroes win. */
export function endingOf(state: BattleState): Ending | null {
  if (goalMet(state)) return 'victory';
  return anyHeroStanding(state) && !wardHasFallen(state) ? null : 'defeat';
}

/**
 * A custom goal, judged after a turn. With every hero down, a test such as "all stand on the
 * exit" holds emptily, so then it wins only if the boss has fallen too.
 */
export function customEndingOf(lookup: ContentIndex, state: BattleState): Ending | null {
  const { kind, win, lose } = state.goal;
  if (kind !== 'custom') return null;
  const scope = scopeOf(lookup, state);
  const canWin = win !== undefined && (anyHeroStanding(state) || bossOf(state).defeated);
  if (canWin && holds(win, scope)) return 'victory';
  return lose !== undefined && holds(lose, scope) ? 'defeat' : null;
}
