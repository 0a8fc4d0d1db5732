import { expect, test } from 'vitest';
import { expertBot, playOut, Random, randomBot, search, SeededContext } from '#shared/kernel';
import { sealedBids } from '#tests/support/sealed-bids';

const setup = { seats: ['a', 'b'], rounds: 3, stakes: [1, 5, 2] };
const start = (seed, own = setup) =>
  sealedBids.start(own, new SeededContext(seed, () => undefined));

/** The game, and a count of the inputs that `a` plays first in a playout. */
function counting() {
  const counts = { playouts: 0 };
  const clone = (state) => (counts.playouts++, sealedBids.clone(state));
  return { game: { ...sealedBids, clone }, counts };
}

test('with no help from the game, the expert saves its best card for the highest stake', () => {
  const state = start(1);
  state.players[0].hand = [5, 9, 1];
  const bid = () => expertBot(sealedBids).choose(sealedBids.view(state, ['a']), 'a', new Random(1));
  expect(bid()).toEqual({ card: 1 });
  state.stakes = [5, 1, 2];
  expect(bid()).toEqual({ card: 9 });
});

test('with no help from the game, the expert beats a random player', () => {
  const winsOf = (bot) =>
    Array.from({ length: 100 }, (_, seed) => {
      const botFor = (seat) => (seat === 'a' ? bot : randomBot(sealedBids));
      const end = playOut(sealedBids, { setup, seed, botFor, maxInputs: 6 });
      return sealedBids.outcome(end).winners.join();
    }).filter((winners) => winners === 'a').length;
  const expert = expertBot(sealedBids, () => ({ playouts: 30 }));
  expect(winsOf(expert)).toBeGreaterThan(winsOf(randomBot(sealedBids)) + 10);
});

test('it keeps to its budget, and spends none of it on a plain choice', () => {
  const view = sealedBids.view(start(2, { ...setup, stakes: [] }), ['a']);
  const spent = (help) => {
    const { game, counts } = counting();
    search(game, view, 'a', new Random(1), help);
    return counts.playouts;
  };
  expect(spent({ playouts: 10, tolerance: 0 })).toBe(9);
  const candidates = view.players[0].hand.map((card, at) => ({ input: { card }, prior: -at }));
  expect(spent({ candidates })).toBe(0);
});

test('playouts overrule a prior that is a little wrong', () => {
  const state = start(1);
  state.players[0].hand = [5, 9, 1];
  const candidates = [
    { input: { card: 9 }, prior: 0.1 },
    { input: { card: 1 }, prior: 0 },
  ];
  const view = sealedBids.view(state, ['a']);
  expect(search(sealedBids, view, 'a', new Random(1), { candidates })).toEqual({ card: 1 });
});

/** One seat calls a coin that lies hidden, or one that is tossed after the call. */
function coinGame({ isTossedLater = false, leaks = false }) {
  return {
    start: (_setup, context) => ({ coin: context.random('coin').below(2), won: null }),
    prompts: ({ won }) => (won === null ? [{ seat: 'a', kind: 'call' }] : []),
    check: () => null,
    apply(state, _seat, call, context) {
      state.won = call === (isTossedLater ? context.random('coin').below(2) : state.coin);
    },
    view: ({ coin }) => (leaks ? { coin } : {}),
    imagine: ({ coin }, random) => ({ coin: coin ?? random.below(2), won: null }),
    outcome: ({ won }) => ({ ending: 'called', winners: won ? ['a'] : [] }),
    randomInput: (_state, _seat, random) => random.below(2),
    clone: (state) => ({ ...state }),
  };
}

test.each([
  ['never sees a secret', {}, [0.4, 0.6]],
  ['never sees a future draw', { isTossedLater: true, leaks: true }, [0.4, 0.6]],
  ['would use a secret that a view let slip', { leaks: true }, [1, 1]],
])('the expert %s', (_, variant, [least, most]) => {
  const game = coinGame(variant);
  const bot = expertBot(game, () => ({ playouts: 2 }));
  const wins = Array.from({ length: 300 }, (_, seed) =>
    playOut(game, { setup: null, seed, botFor: () => bot, maxInputs: 1 }),
  ).filter(({ won }) => won);
  expect(wins.length / 300).toBeGreaterThanOrEqual(least);
  expect(wins.length / 300).toBeLessThanOrEqual(most);
});
