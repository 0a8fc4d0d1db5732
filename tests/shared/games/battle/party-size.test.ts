import { expect, test } from 'vitest';
import {
  bossOf,
  createBattle,
  describePartySize,
  planBattle,
  planScenario,
} from '#shared/games/battle';
import { battleModel } from '#shared/games/battle/editing/model';
import { battleParameters } from '#shared/games/battle/simulation/parameters';
import { playOut, SeededContext } from '#shared/kernel';
import { readContent } from '#tests/support/content';

const SCALES = 'scales_with_party: true';

function read(ogre = '', den = '') {
  const text = `
monsters:
  - name: Ogre
    hp: 11
    beads: { red: 1 }
    states: { idle: { speed: 0, wheel_cost: 2, transitions: { red: idle } } }
    ${ogre}
scenarios:
  - id: den
    name: Den
    map: pillared-hall
    monsters: [{ monster: ogre }]
    party: [brannoch]
    ${den}
`;
  const { content, problems } = readContent(battleModel, { 'p.yaml': text });
  expect(problems).toEqual([]);
  return createBattle(content);
}

const bossesOf = ({ lookup }) =>
  [1, 2, 3, 4].map((heroes) => planScenario(lookup, 'den', heroes).monsters[0]);
const hpOf = (battle) => bossesOf(battle).map(({ max_hp }) => max_hp);

test('one key, on a boss or its scenario, scales its HP and pace with the party', () => {
  for (const battle of [read(SCALES), read('', SCALES)]) {
    expect(hpOf(battle)).toEqual([6, 11, 17, 22]);
    expect(bossesOf(battle).map(({ pace }) => pace)).toEqual([-4, undefined, 4, 8]);
    const heroHp = (heroes) => planScenario(battle.lookup, 'den', heroes).heroes[0].max_hp;
    expect([1, 2, 4].map(heroHp)).toEqual([4, 3, 3]);
  }
});

test('without the key, or where the scenario turns it off, every party meets the same boss', () => {
  for (const battle of [read(), read(SCALES, 'scales_with_party: false')]) {
    expect(hpOf(battle)).toEqual([11, 11, 11, 11]);
    expect(bossesOf(battle).filter((boss) => 'pace' in boss)).toEqual([]);
  }
});

test('a boss that visits a shipped scenario does not take on its rule', () => {
  const { lookup } = read();
  const alone = createBattle({
    ...lookup.content,
    scenarios: lookup.content.scenarios.filter(({ id }) => id !== 'den'),
  });
  const heroes = lookup.heroes.all.slice(0, 4);
  const { monsters } = planBattle(alone.lookup, { scenario: 'mirelord', monster: 'ogre', heroes });
  expect(monsters[0].max_hp).toBe(11);
});

test('rules that were written before the rule still have it', () => {
  const { content } = read(SCALES).lookup;
  const rules = { ...content.rules, party_scaling: undefined };
  expect(bossesOf(createBattle({ ...content, rules }))).toEqual(bossesOf(read(SCALES)));
});

test.each([
  [1, [2, 5, 7, 9, 12, 14]],
  [2, [2, 4, 6, 8, 10, 12]],
  [3, [2, 3, 4, 6, 8, 9]],
  [4, [2, 3, 4, 5, 6, 7]],
])('against %i, a boss whose turns cost 2 acts on the ticks %j', (heroes, expected) => {
  const battle = read(SCALES);
  const ticks = [];
  playOut(battle, {
    setup: planScenario(battle.lookup, 'den', heroes),
    seed: 1,
    botFor: () => ({ choose: () => ({ type: 'action', action: 'wait' }) }),
    maxInputs: 40,
    onEvent: ({ type, creature, now }) =>
      type === 'turn_started' && creature === 'ogre' && ticks.push(now),
  });
  expect(ticks.slice(0, 6)).toEqual(expected);
});

test('the rule counts from the scenario’s HP for two, and an entry’s own HP replaces it', () => {
  const battle = read(
    SCALES,
    'party_sizes: [{ heroes: 2, boss_hp: 20 }, { heroes: 3, boss_hp: 7 }]',
  );
  expect(hpOf(battle)).toEqual([10, 20, 7, 40]);
  const [hp] = battleParameters(battle.lookup, planScenario(battle.lookup, 'den', 4));
  expect(hp).toMatchObject({ name: 'HP against 2 heroes', value: 20 });
});

test('set-up says what the rule does', () => {
  const { lookup } = read(SCALES);
  expect([1, 2, 4].map((heroes) => describePartySize(lookup, 'den', heroes))).toEqual([
    [
      'Ogre has 6 HP instead of 11.',
      'Each turn that it begins on segments 0 to 3 costs 1 more on the wheel.',
      'The hero has +1 HP.',
    ],
    [],
    ['Ogre has 22 HP instead of 11.', 'Each of its turns costs 1 less on the wheel.'],
  ]);
});

test('an entry gives the boss its conditions, and set-up says so', () => {
  const battle = read('', 'party_sizes: [{ heroes: 3, boss_conditions: [frenzied] }]');
  const setup = planScenario(battle.lookup, 'den', 3);
  const state = battle.start(setup, new SeededContext(1, () => undefined));
  expect(bossOf(state).conditions).toMatchObject([{ id: 'frenzied', turns: null }]);
  expect(describePartySize(battle.lookup, 'den', 3)).toEqual([
    'It has Frenzied: −1 to the wheel cost of each turn.',
  ]);
});
