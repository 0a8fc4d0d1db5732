import type { Random } from '#shared/kernel';
import { copies, countOf, holds, joined, missingFrom, pileOf, without, type Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import type { Terms } from '../rules/trades';
import type { KingdomsInput } from '../schema';
import { playerAt, type Offer, type Player, type KingdomsState } from '../state';
import { handPotential } from './evaluation';
import { estimateHand } from './hand-estimate';

/** A trade helps a rival too, so it must be worth this many points. */
const LEAST_GAIN = 0.05;
/** The most offers that the bot makes in a turn. */
const OFFERS_A_TURN = 2;
/** How many hands it imagines for a rival, and the share of them that must want its offer. */
const IMAGINED_HANDS = 10;
const LEAST_CHANCE = 0.6;

type Gain = (hand: Pile, terms: Terms) => number;

/** The same few hands come up in every game, so their values are kept. */
const potentials = new WeakMap<ContentIndex, Map<string, number>>();
const MOST_KEPT = 50_000;

/** What a trade is worth to the holder of a hand. It looks two upgrades of each kind ahead. */
function gainsIn(rules: ContentIndex, view: KingdomsState): Gain {
  const supply = rules.upgrades.flatMap(({ id }) =>
    copies(id, Math.min(2, countOf(view.supply, id))),
  );
  const position = `${view.turn} ${supply} `;
  let known = potentials.get(rules);
  if (!known || known.size > MOST_KEPT) potentials.set(rules, (known = new Map()));
  const potential = (hand: Pile): number => {
    const key = position + hand;
    let value = known.get(key);
    if (value === undefined)
      known.set(key, (value = handPotential(rules, { ...view, supply }, hand)));
    return value;
  };
  return (hand, { give, take }) =>
    holds(hand, give) ? potential(joined(without(hand, give), take)) - potential(hand) : -Infinity;
}

/** The cards that some upgrade costs. No other card changes what a trade is worth. */
function materials(rules: ContentIndex, hand: Pile): Pile {
  return hand.filter((id) => rules.upgrades.some(({ cost }) => cost.includes(id)));
}

const reversed = ({ give, take }: Terms): Terms => ({ give: take, take: give });

/** One or two cards for a resource that completes an upgrade, wherever the bot gains by it. */
function goodTrades(rules: ContentIndex, hand: Pile, gain: Gain): Terms[] {
  const wanted = rules.upgrades
    .map(({ cost }) => missingFrom(hand, cost))
    .filter(([id, more]) => id && !more && rules.card(id).kind === 'resource');
  if (wanted.length === 0) return [];
  const spare = [...new Set(hand)];
  const pairs = spare.flatMap((id, at) => spare.slice(at).map((other) => [id, other]));
  return [...spare.map((id) => [id]), ...pairs]
    .flatMap((give) => wanted.map((take) => ({ give, take })))
    .filter((terms) => gain(hand, terms) > LEAST_GAIN);
}

/** The rival's known cards, with resources that the bot has not seen. */
function imagineHands(
  rules: ContentIndex,
  view: KingdomsState,
  unseen: Pile,
  rival: Player,
  random: Random,
): Pile[] {
  const known = estimateHand(rules, view, rival);
  const count = Math.max(0, rival.hand.length - known.length);
  const spare = materials(rules, known);
  const hands: Pile[] = [];
  for (let tries = 0; tries < 4 * IMAGINED_HANDS && hands.length < IMAGINED_HANDS; tries++) {
    const drawn = unseen.length > 0 ? Array.from({ length: count }, () => random.pick(unseen)) : [];
    // What it held when it last finished building paid for no upgrade.
    const held = [...spare, ...(rival.ready ? drawn : drawn.slice(1))];
    const isLeftOver = !rules.upgrades.some(({ cost }) => holds(held, cost));
    if (isLeftOver) hands.push(joined(spare, drawn));
  }
  return hands;
}

/** The offer with the best expected gain, among those that a rival is likely enough to accept. */
function bestOffer(
  rules: ContentIndex,
  view: KingdomsState,
  cards: Pile,
  rivals: Player[],
  random: Random,
  mustGive: Pile = [],
): (Terms & { to: string }) | undefined {
  const [hand, gain] = [materials(rules, cards), gainsIn(rules, view)];
  const trades = goodTrades(rules, hand, gain).filter(({ give }) => holds(give, mustGive));
  if (trades.length === 0) return undefined;
  const unseen = without(pileOf(rules.decks.resources), [...hand, ...view.discards.resources]);
  const offers = rivals.flatMap((rival) => {
    const hands = imagineHands(rules, view, unseen, rival, random);
    return trades.flatMap((terms) => {
      const takers = hands.filter((theirs) => gain(theirs, reversed(terms)) > LEAST_GAIN);
      const chance = takers.length / IMAGINED_HANDS;
      const offer = { to: rival.seat, ...terms };
      return chance >= LEAST_CHANCE ? { offer, value: chance * gain(hand, terms) } : [];
    });
  });
  return offers.sort((one, other) => other.value - one.value)[0]?.offer;
}

/** Accepts a good offer; otherwise counters for the requested card, or declines. */
export function answerOffer(
  rules: ContentIndex,
  view: KingdomsState,
  { hand }: Player,
  offer: Offer,
  random: Random,
): KingdomsInput {
  const { id, from, take, isCounter } = offer;
  if (gainsIn(rules, view)(hand, reversed(offer)) > LEAST_GAIN)
    return { type: 'accept', offer: id };
  const counter = !isCounter && bestOffer(rules, view, hand, [playerAt(view, from)], random, take);
  if (!counter) return { type: 'decline', offer: id };
  return { type: 'counter', offer: id, give: counter.give, take: counter.take };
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
  const offer = bestOffer(rules, view, hand, rivals, random);
  return offer ? { type: 'offer', ...offer } : null;
}
