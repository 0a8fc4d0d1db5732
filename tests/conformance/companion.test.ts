import { expect, test } from 'vitest';
import { describeEvent, describeStanding } from '../../shared/games/companion';
import { companion as game } from '../support/companion';
import { testConformance } from './suite';

const playthroughs = testConformance({
  game,
  setups: [2, 3, 4].map((characters) => ({ characters })),
  maxInputs: 170,
  withOtherSecrets: (state, seats, random) => game.imagine(game.view(state, seats), random),
  otherSecretInput: (state, seat, { type }, random) => {
    const other = ['goal', 'initiative'].includes(type) && game.randomInput(state, seat, random);
    return other?.type === type ? other : null;
  },
});

test('random play fights, reveals rooms and reaches a summary, and all of it can be read', () => {
  const steps = playthroughs().flatMap((run) => run.steps);
  const types = steps.map(({ input }) => input.type);
  expect(types).toEqual(expect.arrayContaining(['confirm-attack', 'hit', 'reveal', 'finish']));
  for (const { events, after } of steps) {
    const lines = events.map((event) => describeEvent(game.codex, event));
    expect([...lines, describeStanding(after.state)].join()).not.toMatch(/undefined|null|NaN/);
  }
});
