import { describeReach, type MonsterMove } from '../../../../../shared/games/battle';
import type { Attack } from '../../../../../shared/games/battle/state';
import { capitalised } from '../../../../ui';

/** A move in a few words. Its tooltip has the full rules. */
export function gistOf(move: MonsterMove, attack: Attack | null): string {
  const { guard, windup, effects } = move.definition;
  const parts = [
    ...(attack ? [`${attack.damage} damage`, describeReach(attack)] : []),
    ...(windup ? ['wind-up'] : []),
    ...(guard > 0 ? [`Guard +${guard}`] : []),
    ...new Set(attack ? [] : effects.map(({ action }) => action)),
  ];
  return capitalised(parts.join(' · ') || 'no attack');
}
