import { describe, expect, test } from 'vitest';
import { sealedBids as honest, withOtherCards } from '#tests/support/sealed-bids';
import { PROPERTIES } from './properties';
import { checkProperty, playAll, testConformance } from './suite';

const subject = {
  game: honest,
  setups: [2, 3, 4, 2, 3, 4].map((count) => ({ seats: [...'abcd'].slice(0, count), rounds: 4 })),
  maxInputs: 100,
  withOtherSecrets: withOtherCards,
  otherSecretInput: (state, seat, _input, random) => honest.randomInput(state, seat, random),
};

describe('a game with secrets and simultaneous decisions', () => {
  const playthroughs = testConformance(subject);

  test('asks every seat at once, and is played to its end', () => {
    for (const { positions, seats } of playthroughs()) {
      expect(honest.prompts(positions[0].snapshot.state)).toHaveLength(seats.length);
      expect(honest.outcome(positions.at(-1).snapshot.state).winners).not.toEqual([]);
    }
  });
});

let calls = 0;
const afterApply = (change) => ({
  apply(state, ...rest) {
    honest.apply(state, ...rest);
    change(state);
  },
});

const FLAWS = [
  [
    "a view that shows others' hands",
    /secrets/,
    { view: (state, seats) => ({ ...honest.view(state, seats), all: structuredClone(state) }) },
  ],
  ['an event that shows a sealed bid', /secrets/, { viewEvent: (event) => event }],
  [
    "a score that depends on another's hidden card",
    /secrets/,
    afterApply(({ players }) => (players[0].score += players[1].hand[0] ?? 0)),
  ],
  ['chance from outside the streams', /replay/, afterApply((state) => (state.luck = calls++))],
  [
    'memory that an undo cannot rebuild',
    /undo restores/,
    afterApply((state) => (state.luck = calls++)),
  ],
  [
    'state that JSON cannot hold',
    /reloading/,
    afterApply((state) => {
      state.lowest = state.lowest === Infinity ? 0 : Infinity;
    }),
  ],
  ['a clone that shares its players', /in-place/, { clone: (state) => ({ ...state }) }],
  [
    'a check that punishes a refusal',
    /refusal/,
    {
      check(state, seat, input) {
        const refusal = honest.check(state, seat, input);
        if (refusal) state.players[0].score--;
        return refusal;
      },
    },
  ],
  [
    'a last round that asks nobody',
    /prompt/,
    { prompts: (state) => (state.players[0].hand.length > 1 ? honest.prompts(state) : []) },
  ],
  [
    'an imagined state that forgets the score',
    /imagined/,
    {
      imagine: (view, random) => ({
        ...view,
        players: honest.imagine(view, random).players.map((player) => ({ ...player, score: 0 })),
      }),
    },
  ],
];

test.each(FLAWS)('the suite catches %s', (_flaw, property, change) => {
  const flawed = { ...subject, game: { ...honest, ...change } };
  const name = Object.keys(PROPERTIES).find((key) => property.test(key));
  const runs = playAll(flawed);
  expect(name).toBeDefined();
  expect(() => checkProperty(name, flawed, runs)).toThrow(/With set-up/);
});
