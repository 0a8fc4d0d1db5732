import type { MonsterMove } from '../../../../../shared/games/battle';
import type { Attack } from '../../../../../shared/games/battle/state';
import { capitalised } from '../../../../ui';

function reachOf({ area, range }: Attack): string {
  if (!area) return range > 1 ? `range ${range}` : 'adjacent';
  if (area.shape === 'all') return 'everywhere';
  return area.shape === 'targets' ? `${area.size} targets` : `${area.shape} ${area.size}`;
}

/** A move in a few words. Its tooltip has the full rules. */
export function gistOf(move: MonsterMove, attack: Attack | null): string {
  const { guard, windup, effects } = move.definition;
  const parts = [
    ...(attack ? [`${attack.damage} damage`, reachOf(attack)] : []),
    ...(windup ? ['wind-up'] : []),
    ...(guard > 0 ? [`Guard +${guard}`] : []),
    ...new Set(attack ? [] : effects.map(({ action }) => action)),
  ];
  return capitalised(parts.join(' · ') || 'no attack');
}
