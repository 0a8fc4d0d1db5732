import { expect, test } from 'vitest';
import {
  contentSchema,
  createCompanion,
  describeEvent,
  describeStanding,
  standeesFor,
} from '#shared/games/companion';
import { content, companion as game } from '#tests/support/companion';
import { testConformance } from './suite';

function withOtherSecrets(state, seats, random, { events }) {
  const shows = (type) => events.some((event) => event.type === type);
  for (const secrets of state.secrets.filter(({ seat }) => !seats.includes(seat))) {
    secrets.offered = secrets.offered.map(() => random.pick(content.goals).id);
    if (!shows('finished')) secrets.goal &&= random.pick(secrets.offered);
    if (!shows('round-began')) secrets.initiative &&= random.pick(['rest', 1 + random.below(99)]);
  }
  return state;
}

/** Other tales, places and numbers of monsters behind closed doors, and other unread outcomes. */
function withOtherContent(state) {
  const twin = structuredClone(content);
  for (const scenario of twin.scenarios) {
    const isPlayed = scenario.id === state.scenario;
    if (!isPlayed || state.result !== 'victory') scenario.conclusion = 'Another end.';
    for (const [index, room] of scenario.rooms.entries()) {
      if (isPlayed && state.revealed.includes(index)) continue;
      room.description = 'Another room.';
      room.region = room.region.map(([x, y]) => [y, x]);
      room.monsters = [...room.monsters, ...room.monsters].map((one) => ({ ...one, at: [1, 2] }));
    }
  }
  const met = [state, ...state.chronicle].flatMap(({ encounters }) => encounters);
  for (const card of twin.events) {
    const own = met.filter(({ event }) => event === card.id);
    if (own.length === 0) card.description = 'Another card.';
    for (const [index, option] of card.options.entries()) {
      if (own.every((one) => one.option !== index))
        Object.assign(option, { outcome: 'Else.', gold: 77 });
    }
  }
  return twin;
}

const showing = (key) => ({
  view: (state, seats) => ({
    ...game.view(state, seats),
    all: state.secrets.map((one) => one[key]),
  }),
});

const playthroughs = testConformance({
  game,
  setups: [2, 3, 4].map((characters) => ({ characters })),
  maxInputs: 170,
  content,
  create: createCompanion,
  withOtherContent,
  withOtherSecrets,
  leaks: {
    'a view of every goal': showing('goal'),
    'a view of every initiative': showing('initiative'),
  },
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
    const lines = events.map((event) => describeEvent(game.lookup, event));
    expect([...lines, describeStanding(after.state)].join()).not.toMatch(/undefined|null|NaN/);
  }
});

test('a guest can read the log and the briefing, and has each room once it is revealed', () => {
  for (const { setup, steps } of playthroughs()) {
    for (const { events, after } of steps.filter(({ revealed }) => revealed)) {
      const { state } = after;
      const given = game.seating.guestContent(setup, game.view(state, []));
      const { lookup } = createCompanion(contentSchema.parse(given));
      const lines = (source) => events.map((event) => describeEvent(source, event));
      expect(lines(lookup)).toEqual(lines(game.lookup));
      if (state.scenario === null) continue;
      const [seen, whole] = [lookup, game.lookup].map((one) => one.scenarios.get(state.scenario));
      for (const room of state.revealed) expect(seen.rooms[room]).toEqual(whole.rooms[room]);
      const kinds = ({ rooms }) =>
        standeesFor(rooms, setup.characters)
          .map(({ monster }) => monster)
          .sort();
      expect(kinds(seen)).toEqual(kinds(whole));
    }
  }
});
