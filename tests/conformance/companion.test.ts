import { expect, test } from 'vitest';
import {
  contentSchema,
  createCompanion,
  describeEvent,
  describeStanding,
  doorsOf,
  heldItems,
  progressOf,
  scenariosWon,
  scriptOf,
  sectionsOnOffer,
  standeesFor,
  statusOf,
  recordsOf,
} from '#shared/games/companion';
import { campaignPlayer, content, companion as game } from '#tests/support/companion';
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

const OTHER_REWARD = { gold: 77, xp: 1, achievements: ['Another'], items: ['pilots-glass'] };

/** Changes the rules, objectives, sections and rewards that the table has not met. */
function changeScript(scenario, state) {
  const isPlayed = scenario.id === state.scenario;
  const { shown, sections } = scriptOf(isPlayed ? state : {});
  const isWon = isPlayed && state.result === 'victory';
  const { unlocks, blocks } = (scenariosWon(state).includes(scenario.id) && scenario.reward) || {};
  if (!isWon)
    Object.assign(scenario, {
      conclusion: 'Another end.',
      reward: { ...OTHER_REWARD, unlocks, blocks },
    });
  const rule = { when: 'whenever', effects: [], note: 'Another rule.' };
  scenario.rules = [
    ...(scenario.rules ?? []).map((it, index) => (shown.includes(index) ? it : rule)),
    rule,
  ];
  scenario.roles = [{ monster: 'wrecker', level: 3 }];
  scenario.objectives = [
    ...(scenario.objectives ?? []),
    { id: 'other', name: 'Another', health: 1 },
  ];
  for (const section of scenario.sections ?? []) {
    if (!sections.includes(section.id)) section.text = 'Another passage.';
    if (!sections.includes(section.id) || !isWon) section.reward = OTHER_REWARD;
  }
  scenario.sections = [
    ...(scenario.sections ?? []),
    { id: 'other', name: 'Another', hidden: true, text: '' },
  ];
}

/** Other rooms behind closed doors, other treasures and items to find, and other unread outcomes. */
function withOtherContent(state) {
  const twin = structuredClone(content);
  for (const scenario of twin.scenarios) {
    const isPlayed = scenario.id === state.scenario;
    const doors = isPlayed ? doorsOf({ lookup: game.lookup, state }) : [];
    changeScript(scenario, state);
    if (!isPlayed && statusOf(state, scenario) === 'locked')
      Object.assign(scenario, { introduction: 'Else.', goal: 'Else.', special_rules: 'Else.' });
    for (const [index, room] of scenario.rooms.entries()) {
      for (const treasure of room.treasures ?? [])
        Object.assign(treasure, { damage: 9, reward: OTHER_REWARD });
      if (isPlayed && state.revealed.includes(index)) continue;
      Object.assign(room, {
        name: 'Another',
        description: 'Another room.',
        objectives: [{ objective: 'other' }],
        treasures: [{ name: 'Another' }],
      });
      if (!doors.includes(index)) room.door = 'another door';
      room.region = room.region.map(([x, y]) => [y, x]);
      room.monsters = [...room.monsters, ...room.monsters].map((one) => ({ ...one, at: [1, 2] }));
    }
  }
  const known = [...heldItems(state), ...progressOf(state).designs];
  for (const item of twin.items)
    if (!item.prosperity && !known.includes(item.id)) item.name = 'Another';
  const met = [state, ...recordsOf(state)].flatMap(({ encounters }) => encounters);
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

/** The party of four plays each shipped scenario in turn; the others play wholly at random. */
const players = new WeakMap();
function choose(state, seat, random) {
  if (!players.has(random)) players.set(random, campaignPlayer(random, 14));
  const [wanted, input] = state.seats.length === 4 ? players.get(random)(state) : [];
  return wanted === seat ? input : game.randomInput(state, seat, random);
}

const playthroughs = testConformance({
  game,
  setups: [2, 3, 4].map((characters) => ({ characters })),
  maxInputs: 200,
  choose,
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
  expect(types).toEqual(
    expect.arrayContaining([
      'confirm-attack',
      'hit',
      'reveal',
      'finish',
      'rule',
      'treasure',
      'open-section',
    ]),
  );
  expect(steps.some(({ after }) => after.state.archive && after.state.progress)).toBe(true);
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
      for (const room of state.revealed) {
        const treasures = whole.rooms[room].treasures?.map(({ name }) => ({ name }));
        expect(seen.rooms[room]).toEqual({ ...whole.rooms[room], treasures });
      }
      const offers = (source) => [
        doorsOf({ lookup: source, state }),
        sectionsOnOffer({ lookup: source, state }).map(({ id }) => id),
      ];
      if (state.revealed.length > 0) expect(offers(lookup)).toEqual(offers(game.lookup));
      const kinds = ({ rooms }) =>
        standeesFor(rooms, setup.characters)
          .map(({ monster }) => monster)
          .sort();
      expect(kinds(seen)).toEqual(kinds(whole));
    }
  }
});
