import type { Pile } from '../piles';
import type { Formula, LossRule } from '../schema';

/** `held` is a beaten army whose Defense is at least its strongest enemy's strength. */
export type ArmyResult = 'won' | 'held' | 'beaten';

/** The losses that a rule gives for an army of this size, before the limits in `casualtyCount`. */
export function nominalLosses(rule: LossRule, size: number): number {
  const share = (size * rule.loses) / rule.out_of;
  const least = rule.one_from !== undefined && size >= rule.one_from ? 1 : 0;
  return Math.max(least, rule.rounding === 'up' ? Math.ceil(share) : Math.floor(share));
}

/**
 * How many of `size` creatures fall. Whatever the formula says, one always survives, and the
 * winner keeps half or more and never loses more than a loser of its size.
 */
export function casualtyCount(formula: Formula, size: number, result: ArmyResult): number {
  if (result === 'won') {
    const most = Math.min(Math.floor(size / 2), casualtyCount(formula, size, 'held'));
    return Math.min(nominalLosses(formula.winner, size), most);
  }
  const asked =
    nominalLosses(formula.loser, size) - (result === 'held' ? formula.defense_saves : 0);
  return Math.max(0, Math.min(asked, size - 1));
}

export function casualties(formula: Formula, creatures: Pile, result: ArmyResult): Pile {
  const count = casualtyCount(formula, creatures.length, result);
  if (count === 0) return [];
  const { order } = result === 'won' ? formula.winner : formula.loser;
  const rank = (id: string): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return creatures
    .toSorted((one, other) => rank(one) - rank(other))
    .slice(0, count)
    .sort();
}
