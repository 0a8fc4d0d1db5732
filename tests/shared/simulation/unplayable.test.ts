import { expect, test } from 'vitest';
import { battleModel } from '#shared/games/battle/editing/model';
import { playtestOf } from '#shared/games/battle/editing/playtest';
import { createBattle, emptyPack, inspectPack, planScenario } from '#shared/games/battle';
import { playOut } from '#shared/kernel';
import { battleSpec } from '#shared/games/battle/simulation/spec';
import {
  describeStalls,
  playRuns,
  prepareStudy,
  reviewTried,
  settledPicks,
} from '#shared/simulation';
import { shippedContent } from '#tests/support/content';
import { contentWith, SPARRING } from '#tests/support/sparring';

const SPRING = {
  id: 'spring',
  name: 'Spring',
  category: 'hazard',
  triggers: ['enter'],
  variants: [
    { id: 'hop', name: 'Hop', effects: [{ action: 'move', distance: 1, direction: 'away' }] },
  ],
};

function fight({ row = '........', state = {}, minions = 0 }) {
  const states = { wait: { transitions: { red: 'wait' }, ...state } };
  const pack = {
    terrain: [SPRING],
    monsters: [{ id: 'ogre', name: 'Ogre', hp: 9, stats: { speed: 0 }, beads: { red: 1 }, states }],
    maps: [
      {
        id: 'hall',
        name: 'Hall',
        rows: [row],
        legend: { '#': ['impassable', 'blocking'], s: ['spring'] },
        hero_spawns: [[0, 0]],
        monster_spawns: [[7, 0]],
      },
    ],
    scenarios: [
      {
        id: 'brawl',
        name: 'Brawl',
        map: 'hall',
        party: ['brannoch'],
        intended_heroes: 1,
        monsters: Array(1 + minions).fill({ monster: 'ogre' }),
      },
    ],
  };
  return contentWith(JSON.stringify(pack));
}
const warnings = (content) =>
  inspectPack({ ...emptyPack(), ...content }, content).map(({ message }) => message);
const play = (content) =>
  playRuns(
    prepareStudy(battleSpec, {
      game: 'battle',
      content,
      plan: { scenario: 'brawl', max_inputs: 30 },
    }),
    {
      seed: 1,
      first: 0,
      count: 2,
    },
  );
const delay = (ticks) => ({ wheel_cost: 2, effects: [{ action: 'delay', ticks, who: 'enemies' }] });

test.each([
  [{ row: '...#....' }, 'the heroes cannot reach the boss'],
  [{ minions: 60 }, 'with 4 heroes it has 65 creatures and cannot begin: the limit is 64'],
  [{ row: '..ss....' }, 'the terrain “Spring” at [2, 0]'],
  [{ state: delay(2) }, 'they never act again'],
])('a fight with %j is warned of', (parts, words) => {
  expect(warnings(fight(parts))).toEqual([expect.stringContaining(words)]);
});

test.each([{ minions: 59 }, { row: '..s.s...' }, { state: delay(1) }])(
  'a fight with %j is not',
  (parts) => {
    expect(warnings(fight(parts))).toEqual([]);
  },
);

test('a stalled run says what stood in the way', () => {
  expect(describeStalls(play(fight({ row: '...#....' })))).toEqual([
    '2 runs stalled: no path leads from the heroes to Ogre.',
  ]);
});

test('terrain that moves a creature without end is named', () => {
  expect(() => play(fight({ row: '.ssssss.' }))).toThrow('the terrain “Spring”');
});

test('heroes who are delayed for good lose after a few dozen turns, not after hundreds', () => {
  const battle = createBattle(fight({ state: delay(2) }));
  const events = [];
  const setup = planScenario(battle.lookup, 'brawl');
  const botFor = () => ({ choose: (view, seat, random) => battle.randomInput(view, seat, random) });
  playOut(battle, {
    setup,
    seed: 1,
    botFor,
    maxInputs: 50,
    onEvent: (event) => events.push(event),
  });
  expect(events.at(-1)).toMatchObject({ ending: 'defeat', why: 'helpless' });
  expect(events.filter(({ type }) => type === 'turn_started').length).toBeLessThan(100);
});

test('a borrowed scenario takes the name of the monster that is tried in it', () => {
  const value = fight({}).monsters.find(({ id }) => id === 'ogre');
  expect(playtestOf(shippedContent(battleModel), { kind: 'monsters', value }).setup.title).toBe(
    'Ogre',
  );
});

test('a tried value is dropped, with a reason, once it is saved over or its monster is gone', () => {
  const tried = { kind: 'monsters', id: 'dummy', path: ['hp'], value: 9, was: 5, label: 'HP' };
  const review = (content) => {
    const picks = settledPicks(battleSpec, content, { scenario: 'sparring' });
    return reviewTried(battleSpec, content, battleSpec.parameters(content, picks), [tried]);
  };
  expect(review(contentWith(SPARRING))).toEqual({ kept: [tried], notices: [] });
  expect(review(contentWith(SPARRING.replace('hp: 5', 'hp: 7')))).toEqual({
    kept: [],
    notices: ['HP has been saved as 7, so 9 is no longer tried.'],
  });
  expect(review(contentWith()).notices).toEqual([
    'HP is gone from the library, so 9 is no longer tried.',
  ]);
});
