import { describeReach, type Attack, type MonsterMove } from '#shared/games/battle';
import { capitalised } from '#shared/kernel';

/** A move in a few words. Its tooltip has the full rules. */
export function summariseMove(move: MonsterMove, attack: Attack | null): string {
  const { guard, windup, effects, goes_to } = move.definition;
  const parts = [
    ...(attack ? [attack.formulas?.damage ? 'damage varies' : `${attack.damage} damage`] : []),
    ...(goes_to ? [`walks to ${goes_to.join(', ')}`] : []),
    ...(windup ? ['wind-up'] : []),
    ...(attack ? [describeReach(attack)] : []),
    ...(guard > 0 ? [`Guard +${guard}`] : []),
    ...new Set(attack ? [] : effects.map(({ action }) => action.replace('_', ' '))),
  ];
  return capitalised(parts.join(' · ') || 'no attack');
}
