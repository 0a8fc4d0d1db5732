import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casualtyCount, cloneState, createKingdoms, followEvent } from '#shared/games/kingdoms';
import { formulaSchema, joined, openOffers, without } from '#shared/games/kingdoms';
import { Random } from '#shared/kernel';
import { content, kingdoms, rules, Sitting } from '#tests/support/kingdoms';

/** Decks so thin that they are refilled and run dry, and the supply too. */
const lean = createKingdoms({
  ...content,
  decks: content.decks.map((decks) => ({
    ...decks,
    hordes: [{ card: 'horde', count: 14 }],
    resources: decks.resources.map(({ card }) => ({ card, count: 4 })),
    supply: decks.supply.map(({ card }) => ({ card, count: 2 })),
  })),
});

/** Plays at random, answering simultaneous prompts in any order. */
function everyStep(look) {
  const games = fc.tuple(
    fc.nat(),
    fc.integer({ min: 2, max: 4 }),
    fc.constantFrom(...content.formulas.map(({ id }) => id)),
    fc.constantFrom(kingdoms, lean),
  );
  const property = fc.property(games, ([seed, players, formula, game]) => {
    const sitting = new Sitting(Array(players).fill(null), { game, seed, formula });
    const [{ state }, random] = [sitting, new Random(seed)];
    while (state.phase !== 'over') {
      const { seat } = random.pick(game.prompts(state));
      const [before, input] = [cloneState(state), game.randomInput(state, seat, random)];
      sitting.play(seat, input);
      look({ before, state, input, events: sitting.events });
    }
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
}

function everyCard({ players, decks, discards, supply, graveyard, stack, prizes }) {
  const piles = [...Object.values(decks), ...Object.values(discards)];
  return joined(
    ...players.map(({ hand }) => hand),
    ...piles,
    supply,
    graveyard,
    stack,
    prizes,
  ).join();
}

test('cards are conserved by every input', () => {
  const kinds = new Set();
  everyStep(({ before, state, events }) => {
    expect(everyCard(state)).toBe(everyCard(before));
    if (state.phase === 'over') for (const { type } of events) kinds.add(type);
  });
  expect([...kinds]).toEqual(expect.arrayContaining(['refilled', 'upgraded', 'offer_closed']));
});

test('a trade moves all its cards or none, and an open offer is always covered', () => {
  let trades = 0;
  everyStep(({ before, state, input }) => {
    const hands = Object.fromEntries(before.players.map(({ seat, hand }) => [seat, hand]));
    if (input.type === 'accept') {
      const { from, to, give, take } = before.offers.find(({ id }) => id === input.offer);
      expect([...without(give, hands[from]), ...without(take, hands[to])]).toEqual([]);
      hands[from] = joined(without(hands[from], give), take);
      hands[to] = joined(without(hands[to], take), give);
      trades++;
    }
    if ('offer' in input || input.type === 'offer') {
      expect(state.players.map(({ hand }) => hand)).toEqual(Object.values(hands));
    }
    for (const { from, give } of openOffers(state)) {
      expect(without(give, state.players.find(({ seat }) => seat === from).hand)).toEqual([]);
    }
  });
  expect(trades).toBeGreaterThan(30);
});

test('the events alone rebuild the table, and a watcher’s events keep every count', () => {
  const sizes = ({ players, decks }) =>
    [...players.map(({ hand }) => hand), ...Object.values(decks)].map(({ length }) => length);
  const rebuilt = (events) => {
    const state = cloneState(events[0].table);
    for (const event of events) followEvent(state, event);
    return state;
  };
  everyStep(({ state, events }) => {
    if (state.phase !== 'over') return;
    expect(rebuilt(events)).toEqual(state);
    expect(sizes(rebuilt(events.map((event) => kingdoms.viewEvent(event, []))))).toEqual(
      sizes(state),
    );
  });
});

const toll = fc.record({
  loses: fc.integer({ min: 0, max: 12 }),
  out_of: fc.integer({ min: 1, max: 12 }),
  rounding: fc.constantFrom('down', 'up'),
  one_from: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
});
const anyFormula = fc
  .record({ winner: toll, loser: toll, defense_saves: fc.integer({ min: 0, max: 12 }) })
  .map((parts) => formulaSchema.parse({ id: 'any', name: 'Any', ...parts }));

test('the casualty guarantees hold for every formula, shipped or designed', () => {
  const holds = (formula) => {
    for (let size = 1; size <= 40; size++) {
      const [won, held, beaten] = ['won', 'held', 'beaten'].map((fate) =>
        casualtyCount(formula, size, fate),
      );
      const isSound = won >= 0 && won * 2 <= size && won <= held && held <= beaten && beaten < size;
      if (!isSound) throw new Error(`Of ${size}: ${won}, ${held} and ${beaten} fall.`);
    }
  };
  const examples = content.formulas.map((formula) => [formula]);
  fc.assert(fc.property(anyFormula, holds), { seed: 9, numRuns: 500, examples });
});

test('in play only fielded creatures fall, one always survives, and the winner keeps half', () => {
  let fallen = 0;
  everyStep(({ state }) => {
    for (const { armies, winner } of state.phase === 'over' ? state.battles : []) {
      for (const { seat, cards, lost } of armies) {
        const creatures = rules.creaturesIn(cards).map(({ id }) => id);
        expect(without(lost, creatures)).toEqual([]);
        const most = seat === winner ? creatures.length / 2 : creatures.length - 1;
        expect(lost.length).toBeLessThanOrEqual(most);
        fallen += lost.length;
      }
    }
  });
  expect(fallen).toBeGreaterThan(100);
});
