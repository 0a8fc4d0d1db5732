import { expect, test } from 'vitest';
import { describePerk, describeRule } from '#shared/games/companion';
import { act, CAUSEWAY, FOLDER, HUT, LEECH } from '#tests/support/secretariat';
import { convert } from './converting';

const edition = 'fen';
const who = (type, name, more = {}) => ({ type, name, ...more });
const face = (type, count = 1, more = {}) => ({ count, attackModifier: { type, ...more } });
const of = (type, ...values) => ({ type, values });
const outcome = (narrative, condition, ...effects) => ({ narrative, condition, effects });
const always = { round: 'true', always: true };

const RULES = [
  [
    {
      round: 'R % 2 == 1',
      start: true,
      spawns: [{ monster: { name: 'peat-leech', player3: 'elite' }, count: 2, marker: 'c' }],
    },
    'At a round’s start, if R % 2 == 1. Spawn 2 elite Peat Leech at c.',
  ],
  [
    {
      round: 'R == 1',
      figures: [{ identifier: who('character', '.*'), type: 'amAdd', value: 'minus1:3' }],
    },
    'At a round’s end, if R == 1. Characters: add 3 × −1 to the deck.',
  ],
  [
    {
      ...always,
      once: true,
      requiredRooms: [7],
      rooms: [1],
      figures: [{ identifier: who('objective', 'Weir', { marker: 'b' }), type: 'dead' }],
    },
    'At once, one time, if Room 7 is revealed and no Weir (b) in play. Reveal Room 1.',
  ],
  [
    {
      ...always,
      alwaysApply: true,
      statEffects: [
        { identifier: who('monster', '.*lee.*'), statEffect: { health: 'Hx2', absolute: true } },
      ],
    },
    'At once. Peat Leech: +((Hx2) - H) Health.',
  ],
  [
    {
      ...always,
      treasures: ['G'],
      disableRules: [{ index: 0 }],
      elements: [{ type: 'air', state: 'waning' }],
      finish: 'won',
    },
    'At once, if 1 × Goal treasure looted. End 1 special rule. Air turns waning. The scenario is won.',
  ],
  [
    { ...always, once: true, rooms: [7], spawns: [{ monster: { name: 'peat-leech' } }] },
    'At once, one time, if Room 7 is revealed. Spawn 1 normal Peat Leech.',
  ],
  [
    {
      round: 'R == 4',
      note: 'Fog.',
      figures: [{ identifier: who('monster', 'peat-leech'), type: 'levitate', value: '2' }],
    },
    'At a round’s end, if R == 4. Fog. For the table to apply. Figures: monster, peat-leech, levitate, 2.',
  ],
];

const { lookup, said } = convert({
  ...FOLDER,
  'fen/scenarios/01.json': {
    ...CAUSEWAY,
    initial: true,
    unlocks: ['2'],
    monsters: ['peat-leech:+1'],
    allies: ['lantern-hag'],
    objectives: [
      { name: 'Weir', health: 'C+L', marker: 'b' },
      { name: 'Ferryman', health: 6, escort: true, actions: [act('move', 2)] },
    ],
    rules: RULES.map(([rule]) => rule),
    rewards: {
      gold: 5,
      battleGoals: 1,
      partyAchievements: ['dry-boots'],
      itemDesigns: ['1-2'],
      envelopes: ['Q'],
    },
    rooms: [
      { roomNumber: 1, initial: true, rooms: [7], objectives: [2, '1:C > 2'], treasures: [2, 'G'] },
      { roomNumber: 7, monster: [{ name: 'peat-leech', type: 'nromal', marker: '4' }] },
    ],
  },
  'fen/scenarios/02.json': {
    ...HUT,
    requirements: [{ global: ['relic:2', '!flood'] }, { party: ['dry-boots'] }],
  },
  'fen/sections/1-a.json': {
    index: '1-a',
    edition,
    parent: '1',
    marker: '3',
    rules: [{ ...always, requiredRooms: [9], note: 'Mind the step.' }],
    rooms: [{ roomNumber: 9, initial: true, objectives: [1] }],
  },
  'fen/monster/pale-leech.json': { ...LEECH, name: 'pale-leech', standeeShare: 'peat-leech' },
  'fen/treasures.json': ['gold:5', 'damage:3|condition:poison+wound|item:2'],
  'fen/events.json': [
    {
      cardId: '31',
      edition,
      type: 'road',
      narrative: 'A toll.',
      options: [
        {
          label: 'A',
          narrative: 'Pay.',
          outcomes: [
            outcome('He bows.', of('character', 'eel-catcher'), of('unlockScenario', 2)),
            outcome('He counts.', of('payCollectiveGold', 12), of('reputation', 1)),
            outcome('He frowns.', of('otherwise'), of('outcome', 'B')),
          ],
        },
        {
          label: 'B',
          narrative: 'Run.',
          outcomes: [outcome('He shoots.', of('reputationLT', -4), of('scenarioDamage', 2))],
        },
      ],
    },
  ],
  'fen/items.json': [
    {
      id: 1,
      edition,
      name: 'Waders',
      slot: 'legs',
      cost: 15,
      count: 2,
      spent: true,
      minusOne: 1,
      unlockProsperity: 2,
    },
    { id: 2, edition, name: 'Eel Spear', slot: 'twohand', cost: 30, count: 1, random: true },
  ],
  'fen/character/eel-catcher.json': {
    ...FOLDER['fen/character/eel-catcher.json'],
    retireEvent: 'road:31',
    perks: [
      {
        type: 'replace',
        count: 2,
        cards: [face('minus1', 2), face('plus0', 1, { rolling: true, effects: [act('push', 1)] })],
      },
      {
        type: 'add',
        count: 1,
        custom: '%game.custom.perks.ignoreNegativeItem%',
        cards: [face('plus2', 1, { effects: [act('element', 'ice')] })],
      },
    ],
  },
});
const causeway = lookup.scenarios.find('fen-1');

test.each(RULES.map(([, text], index) => [text, index]))('a rule reads: %s', (text, index) => {
  expect(describeRule(lookup, causeway, causeway.rules[index], 3)).toBe(text);
});

test('the summary counts the rules that are kept as notes', () => {
  expect(said).toEqual([expect.stringContaining('rules: 8 understood, 1 kept as notes')]);
});

test('objectives, roles, doors, treasures and a section join their scenario', () => {
  expect(causeway).toMatchObject({
    objectives: [
      { id: '1', health: 'C+L' },
      { id: '2', escort: true, initiative: 99 },
    ],
    roles: [
      { monster: 'lantern-hag', side: 'ally' },
      { monster: 'peat-leech', level: 1 },
    ],
    sections: [{ id: '1-a', name: 'Section 1-a (door 3)' }],
    rooms: [
      {
        objectives: [{ objective: '2' }, { objective: '1', count: 'C > 2' }],
        treasures: [
          { damage: 3, conditions: ['poison', 'wound'], reward: { items: ['fen-item-2'] } },
          { goal: true },
        ],
      },
      { behind: [1], monsters: [{ two: 'normal', marker: '4' }] },
      { section: '1-a', open: true, objectives: [{ objective: '1' }] },
    ],
  });
  expect(causeway.rules.at(-1)).toMatchObject({ section: '1-a', rooms: [3] });
  expect(lookup.monsters.get('pale-leech').standees_of).toBe('peat-leech');
});

test('rewards and requirements tie the scenarios into a campaign', () => {
  expect([causeway.locked, causeway.reward]).toEqual([
    undefined,
    {
      gold: 5,
      xp: 0,
      checks: 1,
      unlocks: ['fen-2'],
      achievements: ['Dry Boots'],
      designs: ['fen-item-1', 'fen-item-2'],
      text: 'Envelopes: Q.',
    },
  ]);
  expect(lookup.scenarios.get('fen-2')).toMatchObject({
    locked: true,
    needs: [
      { achievements: ['Relic', 'Relic'], without: ['Flood'] },
      { achievements: ['Dry Boots'] },
    ],
  });
});

test('items and perks come along', () => {
  expect(['fen-item-1', 'fen-item-2'].map((id) => lookup.items.get(id))).toMatchObject([
    { cost: 15, use: 'spent', minus_ones: 1, prosperity: 2 },
    { slot: 'two-hands', copies: 1, random: true },
  ]);
  expect(lookup.classes.get('eel-catcher').perks.map(describePerk)).toEqual([
    'Replace two −1 with one +0 (Rolling, Push 1)',
    'Ignore the −1 cards of items. Add one +2 (Ice)',
  ]);
});

test('each way that an event can turn out becomes an option with its condition', () => {
  expect(lookup.events.get('fen-road-31').options).toEqual([
    {
      choice: 'Pay.',
      only_if: { classes: ['eel-catcher'] },
      outcome: 'He bows.',
      reward: { unlocks: ['fen-2'] },
    },
    {
      choice: 'Pay.',
      only_if: { gold: 12 },
      outcome: 'He counts.',
      reputation: 1,
      reward: { shared_gold: -12 },
    },
    {
      choice: 'Pay.',
      only_if: { max_reputation: -5 },
      outcome: 'He frowns.\n\nHe shoots.',
      damage: 2,
    },
    { choice: 'Pay.', outcome: 'He frowns.' },
    { choice: 'Run.', only_if: { max_reputation: -5 }, outcome: 'He shoots.', damage: 2 },
    { choice: 'Run.', outcome: '' },
  ]);
});

test('a class keeps its edition, and the events that it adds', () => {
  expect(lookup.classes.get('eel-catcher')).toMatchObject({
    edition: 'Fen',
    retire_events: ['fen-road-31'],
  });
});
