import type { Pile } from '../piles';
import type { Formula, Toll } from '../schema';

/** `held` is a beaten army whose Defense is at least its strongest enemy's strength. */
export type Fate = 'won' | 'held' | 'beaten';

/** What a toll asks of an army of this size, before any guarantee. */
export function tollOn(toll: Toll, size: number): number {
  const share = (size * toll.loses) / toll.out_of;
  const least = toll.one_from !== undefined && size >= toll.one_from ? 1 : 0;
  return Math.max(least, toll.rounding === 'up' ? Math.ceil(share) : Math.floor(share));
}

/**
 * How many of `size` creatures fall. Whatever the formula says, one always survives, and the
 * winner keeps half or more and never loses more than a loser of its size.
 */
export function casualtyCount(formula: Formula, size: number, fate: Fate): number {
  if (fate === 'won') {
    const most = Math.min(Math.floor(size / 2), casualtyCount(formula, size, 'held'));
    return Math.min(tollOn(formula.winner, size), most);
  }
  const asked = tollOn(formula.loser, size) - (fate === 'held' ? formula.defense_saves : 0);
  return Math.max(0, Math.min(asked, size - 1));
}

export function casualties(formula: Formula, creatures: Pile, fate: Fate): Pile {
  const count = casualtyCount(formula, creatures.length, fate);
  if (count === 0) return [];
  const { order } = fate === 'won' ? formula.winner : formula.loser;
  const rank = (id: string): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return creatures
    .toSorted((one, other) => rank(one) - rank(other))
    .slice(0, count)
    .sort();
}
