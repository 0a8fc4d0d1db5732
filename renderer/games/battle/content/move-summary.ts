import { describeReach, type Attack, type MonsterMove } from '#shared/games/battle';
import { capitalised } from '#shared/kernel';

/** A move in a few words. Its tooltip has the full rules. */
export function summariseMove(move: MonsterMove, attack: Attack | null): string {
  const { guard, windup, effects } = move.definition;
  const parts = [
    ...(attack ? [`${attack.damage} damage`] : []),
    ...(windup ? ['wind-up'] : []),
    ...(attack ? [describeReach(attack)] : []),
    ...(guard > 0 ? [`Guard +${guard}`] : []),
    ...new Set(attack ? [] : effects.map(({ action }) => action)),
  ];
  return capitalised(parts.join(' · ') || 'no attack');
}
