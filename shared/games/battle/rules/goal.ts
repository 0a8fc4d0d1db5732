import type { BattleState, Ending } from '../state';
import { bossOf } from './creatures';

function anyStanding(state: BattleState, kind: 'hero' | 'monster'): boolean {
  return state.creatures.some((creature) => creature.kind === kind && !creature.defeated);
}

function goalMet(state: BattleState): boolean {
  switch (state.goal.kind) {
    case 'defeat_boss':
      return bossOf(state).defeated;
    case 'defeat_all':
      return !anyStanding(state, 'monster');
  }
}

/** If both sides are beaten at once, the heroes win. */
export function endingOf(state: BattleState): Ending | null {
  if (goalMet(state)) return 'victory';
  return anyStanding(state, 'hero') ? null : 'defeat';
}
