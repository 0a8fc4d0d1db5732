import { clamp, sumOf } from '#shared/kernel';
import { rulesOf, type Position } from '../content-index';
import { TOP_SCENARIO_LEVEL, type CharacterClass, type Ruleset, type Scale } from '../schema';
import type { CompanionState } from '../state';

/** Half the average character level, rounded up. */
export function recommendedLevel(characters: readonly { level: number }[]): number {
  const sum = sumOf(characters, ({ level }) => level);
  return Math.ceil(sum / (2 * Math.max(1, characters.length)));
}

export function levelOf(state: CompanionState): number {
  return state.level ?? recommendedLevel(state.characters);
}

/** For a monster, at its own level. */
export function scaleOf(state: CompanionState, monster?: { levelChange?: number }): Scale {
  const L = clamp(levelOf(state) + (monster?.levelChange ?? 0), 0, TOP_SCENARIO_LEVEL);
  return { C: state.seats.length, L };
}

export interface LevelValues {
  trap: number;
  hazard: number;
  goldPerCoin: number;
  bonusXp: number;
}

export function valuesAt(rules: Ruleset, level: number): LevelValues {
  const trap = rules.trap_damage[level] ?? 0;
  return {
    trap,
    hazard: Math.floor(trap / 2),
    goldPerCoin: rules.gold_per_coin[level] ?? 0,
    bonusXp: rules.bonus_xp[level] ?? 0,
  };
}

export function levelValues(position: Position): LevelValues {
  return valuesAt(rulesOf(position), levelOf(position.state));
}

export function healthAt({ health }: CharacterClass, level: number): number {
  return health[Math.min(level, health.length) - 1] ?? 1;
}
