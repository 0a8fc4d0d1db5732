import { expect, test } from 'vitest';
import {
  createBattle,
  meetsObjective,
  mergePacks,
  packSchema,
  setupSchema,
  tacticalBot,
  wardOf,
} from '#shared/games/battle';
import { resultOf } from '#shared/games/battle/campaign';
import { playOut, SeededContext } from '#shared/kernel';
import { hero, trialContent } from './fixtures';

const bite = { damage: 1, speed: 0, transitions: { red: 'bite' } };
const biter = { id: 'biter', name: 'Biter', hp: 50, beads: { red: 1 }, states: { bite } };
const battle = createBattle(mergePacks([trialContent, packSchema.parse({ monsters: [biter] })]));

function setupOf(changes, ana = {}) {
  return setupSchema.parse({
    title: 'Trial',
    map: { name: 'Lane', rows: Array(3).fill('.'.repeat(12)) },
    heroes: [{ id: 'ana', at: [5, 1], hand: [], ...ana }],
    monsters: [{ id: 'foe', monster: 'biter', at: [11, 0] }],
    ...changes,
  });
}

function start(changes, ana = {}) {
  const setup = setupOf(changes, ana);
  expect(battle.checkSetup(setup)).toBeNull();
  const events = [];
  const context = new SeededContext(1, (event) => events.push(event));
  const state = battle.start(setup, context);
  const act = (action, aim = {}) => {
    const input = { type: 'action', action, ...aim };
    expect(battle.check(state, 'ana', input)).toBeNull();
    battle.apply(state, 'ana', input, context);
  };
  return { state, events, act };
}

const ward = { name: 'Pim', hp: 2, at: [11, 1] };

test('a party that must survive wins as the last rotation ends', () => {
  const { state, act } = start({ goal: { kind: 'survive', rotations: 2 } });
  for (let tick = 1; tick < 16; tick++) act('wait');
  expect(state.ending).toBeNull();
  act('wait');
  expect(state.ending).toBe('victory');
});

test('a tile is reached by stopping on it, not by passing over it', () => {
  const lane = { name: 'Lane', rows: ['.'.repeat(12)] };
  const { state, act } = start(
    { map: lane, goal: { kind: 'reach', tile: [3, 0] } },
    { at: [5, 0] },
  );
  act('run', { to: [1, 0] });
  expect(state.ending).toBeNull();
  act('move', { to: [3, 0] });
  expect(state.ending).toBe('victory');
});

test('a ward is never asked, and its fall loses the battle', () => {
  const { state, events, act } = start({ goal: { kind: 'protect', ward } });
  expect(battle.check(state, wardOf(state).id, { type: 'concede' })).not.toBeNull();
  while (!state.ending) act('wait');
  expect(events.at(-1)).toEqual({ type: 'battle_ended', ending: 'defeat', why: 'ward' });
});

test('a ward that outlives the boss is no part of the result', () => {
  const monsters = [{ id: 'foe', monster: 'straw', at: [6, 1] }];
  const { state, act } = start({ goal: { kind: 'protect', ward }, monsters });
  act('attack', { target: 'foe' });
  expect(battle.outcome(state)).toEqual({ ending: 'victory', winners: ['ana'] });
  expect(resultOf(battle.lookup, state).heroes).toHaveLength(1);
});

test.each([
  [{ kind: 'survive' }, 'needs its `rotations`'],
  [{ kind: 'reach' }, 'needs its `tile`'],
  [{ kind: 'reach', tile: [40, 0] }, 'off the 12 by 3 map'],
  [{ kind: 'protect' }, 'needs its `ward`'],
  [{ kind: 'protect', ward: { ...ward, at: [5, 1] } }, 'Pim stands on that tile'],
])('the goal %j is refused', (goal, reason) => {
  expect(battle.checkSetup(setupOf({ goal }))?.reason).toContain(reason);
});

test('treasure is found once, by entering its tile, and objectives follow the position', () => {
  const objectives = [
    { kind: 'find_treasure', gold: 1 },
    { kind: 'swift', rotations: 1, gold: 1 },
    { kind: 'unhurt', gold: 1 },
    { kind: 'all_stand', gold: 1 },
  ];
  const quest = { objectives, treasure: [{ at: [4, 1], gold: 9 }] };
  const { state, events, act } = start({ quest }, { hp: 2, max_hp: 3 });
  const met = () => objectives.map((one) => meetsObjective(battle.lookup, state, one));
  expect(met()).toEqual([false, true, false, true]);
  for (let trip = 0; trip < 4; trip++) for (const x of [4, 3]) act('move', { to: [x, 1] });
  expect(events.filter(({ type }) => type === 'treasure_found')).toHaveLength(1);
  expect(met()).toEqual([true, false, false, true]);
});

test('a specialisation and an advanced ability work in battle', () => {
  const build = hero('Ana', { training: { level: 5, specialisation: 'vanguard' } });
  const monsters = [{ id: 'foe', monster: 'biter', at: [6, 1], wheel: 7 }];
  const { state, act } = start({ monsters }, { build, hp: 1, hand: ['blue', 'white'] });
  act('cleave');
  act('unbroken', { target: 'foe' });
  expect(state.creatures.map(({ hp }) => hp)).toEqual([2, 46]);
});

test.each([
  ['runs from a foe to the tile', { goal: { kind: 'reach', tile: [0, 0] } }, 3],
  [
    'keeps away from a foe that it need only outlast',
    { goal: { kind: 'survive', rotations: 3 } },
    30,
  ],
  [
    'saves the ward from a lesser foe before it turns to the boss',
    {
      goal: { kind: 'protect', ward: { ...ward, hp: 3, at: [11, 1] } },
      monsters: [
        { id: 'foe', monster: 'straw', at: [4, 1], max_hp: 6 },
        { id: 'pest', monster: 'biter', at: [11, 0], max_hp: 1 },
      ],
    },
    30,
  ],
])('the tactical bot %s', (_name, changes, maxInputs) => {
  const botFor = () => tacticalBot(battle);
  const setup = setupOf(changes, { at: [7, 1] });
  expect(playOut(battle, { setup, seed: 1, botFor, maxInputs }).ending).toBe('victory');
});
