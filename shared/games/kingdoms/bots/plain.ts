import type { Seat } from '#shared/kernel';
import type { Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import { checkUpgrade } from '../rules/upgrades';
import type { Creature, KingdomsInput } from '../schema';
import { openOffers, playerAt, type KingdomsState } from '../state';

/** A fixed way to play, which never trades and never looks at its rivals. */
export interface FixedStrategy {
  /** Ranks the upgrades to build. Without it, the bot builds nothing. */
  prefers?: (creature: Creature) => number;
  /** If set, the bot fields nothing before the last turn. Otherwise it always fields everything. */
  saves?: boolean;
}

/** All of a hand that can fight. */
export function wholeArmy(rules: ContentIndex, hand: Pile): Pile {
  if (rules.creaturesIn(hand).length === 0) return [];
  return hand.filter((id) => rules.card(id).kind !== 'resource');
}

export function plainInput(
  rules: ContentIndex,
  view: KingdomsState,
  seat: Seat,
  strategy: FixedStrategy,
): KingdomsInput {
  const player = playerAt(view, seat);
  const { prefers, saves } = strategy;
  if (view.phase === 'battle') {
    const waits = saves && view.turn < rules.ruleset.turns;
    return { type: 'commit', cards: waits ? [] : wholeArmy(rules, player.hand) };
  }
  const offer = openOffers(view).find(({ to }) => to === seat);
  if (offer) return { type: 'decline', offer: offer.id };
  const wanted = prefers ? rules.upgrades.toSorted((a, b) => prefers(b) - prefers(a)) : [];
  const creature = wanted.find(({ id }) => !checkUpgrade(rules, view, player, id));
  return creature ? { type: 'upgrade', creature: creature.id } : { type: 'ready' };
}
