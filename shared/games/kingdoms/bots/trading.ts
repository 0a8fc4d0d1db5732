import type { Random } from '#shared/kernel';
import { holds, joined, missingFrom, without, type Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import type { Terms } from '../rules/trades';
import type { KingdomsInput } from '../schema';
import type { Offer, Player, KingdomsState } from '../state';
import { handPotential } from './evaluation';

/** A trade helps a rival too, so it must be worth this many points. */
const LEAST_GAIN = 0.05;
/** The most offers that the bot makes in a turn. */
const OFFERS_A_TURN = 2;

function gainFrom(
  rules: ContentIndex,
  view: KingdomsState,
  hand: Pile,
  { give, take }: Terms,
): number {
  if (!holds(hand, give)) return -Infinity;
  return (
    handPotential(rules, view, joined(without(hand, give), take)) - handPotential(rules, view, hand)
  );
}

/** The best swap of one resource for another that completes an upgrade. */
function bestSwap(
  rules: ContentIndex,
  view: KingdomsState,
  hand: Pile,
  spare: Pile,
): Terms | undefined {
  const isResource = (id: string): boolean => rules.card(id).kind === 'resource';
  const wanted = rules.upgrades
    .map(({ cost }) => missingFrom(hand, cost))
    .filter((missing) => missing.length === 1 && missing.every(isResource));
  return [...new Set(spare.filter(isResource))]
    .flatMap((id) => wanted.map((take) => ({ give: [id], take })))
    .map((terms) => ({ terms, gain: gainFrom(rules, view, hand, terms) }))
    .filter(({ gain }) => gain > LEAST_GAIN)
    .sort((one, other) => other.gain - one.gain)[0]?.terms;
}

/** Accepts a good offer; otherwise counters for the requested card, or declines. */
export function answerOffer(
  rules: ContentIndex,
  view: KingdomsState,
  { hand }: Player,
  { id: offer, give, take, isCounter }: Offer,
): KingdomsInput {
  if (gainFrom(rules, view, hand, { give: take, take: give }) > LEAST_GAIN) {
    return { type: 'accept', offer };
  }
  const terms = isCounter ? undefined : bestSwap(rules, view, hand, take);
  return terms ? { type: 'counter', offer, ...terms } : { type: 'decline', offer };
}

export function proposeTrade(
  rules: ContentIndex,
  view: KingdomsState,
  { seat, hand }: Player,
  random: Random,
): KingdomsInput | null {
  const asked = view.offers.filter(({ from }) => from === seat);
  if (asked.length >= OFFERS_A_TURN) return null;
  const rivals = view.players.filter(
    (rival) => rival.seat !== seat && !asked.some(({ to }) => to === rival.seat),
  );
  const terms = rivals.length > 0 && bestSwap(rules, view, hand, hand);
  return terms ? { type: 'offer', to: random.pick(rivals).seat, ...terms } : null;
}
