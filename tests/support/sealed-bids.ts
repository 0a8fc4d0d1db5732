import { z } from 'zod';
import { refuse } from '#shared/kernel';

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const deal = (random, count) => random.shuffled(CARDS).slice(0, count);

/**
 * The smallest game with secrets and simultaneous decisions. Each player holds hidden cards;
 * all bid one face down, the bids are turned over together, and the highest score a point.
 */
export const sealedBids = {
  id: 'sealed-bids',
  rulesVersion: 1,
  schemas: {
    setup: z.object({ seats: z.array(z.string()), rounds: z.int().min(1).max(CARDS.length) }),
    input: z.object({ card: z.int() }),
  },
  checkSetup: ({ seats }) => (seats.length < 2 ? refuse('It takes two players.') : null),
  seats: ({ seats }) => seats,
  start: ({ seats, rounds }, context) => ({
    players: seats.map((seat) => ({
      seat,
      hand: deal(context.random('deal'), rounds),
      bid: null,
      score: 0,
    })),
  }),
  prompts: ({ players }) =>
    players
      .filter(({ hand, bid }) => bid === null && hand.length > 0)
      .map(({ seat }) => ({ seat, kind: 'bid' })),
  check({ players }, seat, { card }) {
    const player = players.find((one) => one.seat === seat);
    if (!player || player.bid !== null) return refuse('You cannot bid now.');
    return player.hand.includes(card) ? null : refuse('You do not hold that card.');
  },
  apply({ players }, seat, { card }, context) {
    const player = players.find((one) => one.seat === seat);
    player.hand.splice(player.hand.indexOf(card), 1);
    player.bid = card;
    context.emit({ type: 'bid', seat, card });
    const bids = players.map(({ bid }) => bid);
    if (bids.includes(null)) return;
    context.markRevealed();
    context.emit({ type: 'shown', bids });
    for (const one of players) {
      if (one.bid === Math.max(...bids)) one.score++;
      one.bid = null;
    }
  },
  view: ({ players }, seats) => ({
    players: players.map(({ seat, hand, bid, score }) =>
      seats.includes(seat)
        ? { seat, hand: [...hand], bid, score }
        : { seat, cards: hand.length, hasBid: bid !== null, score },
    ),
  }),
  viewEvent: (event, seats) =>
    event.type === 'bid' && !seats.includes(event.seat) ? { type: 'bid', seat: event.seat } : event,
  outcome({ players }) {
    if (players.some(({ hand }) => hand.length > 0)) return null;
    const best = Math.max(...players.map(({ score }) => score));
    const winners = players.filter(({ score }) => score === best).map(({ seat }) => seat);
    return { ending: 'scored', winners };
  },
  imagine: ({ players }, random) => ({
    players: players.map(({ seat, hand, bid, cards, hasBid, score }) =>
      hand
        ? { seat, hand: [...hand], bid, score }
        : { seat, hand: deal(random, cards), bid: hasBid ? random.pick(CARDS) : null, score },
    ),
  }),
  randomInput: ({ players }, seat, random) => ({
    card: random.pick(players.find((one) => one.seat === seat).hand),
  }),
  clone: (state) => structuredClone(state),
  migrate: (saved) => saved,
};

/** Gives new cards to every player whom these seats cannot see. */
export function withOtherCards(state, seats, random, { events }) {
  for (const player of state.players.filter(({ seat }) => !seats.includes(seat))) {
    player.hand = deal(random, player.hand.length);
    if (!events.some(({ type }) => type === 'shown')) player.bid &&= random.pick(CARDS);
  }
  return state;
}
