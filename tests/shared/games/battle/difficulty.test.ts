import { expect, test } from 'vitest';
import { formatDiagnostic } from '#shared/content/diagnostics';
import {
  battleBots,
  bossOf,
  contentAt,
  createBattle,
  describeDifficulty,
  describeMonsterAt,
  planBattle,
} from '#shared/games/battle';
import { battleModel } from '#shared/games/battle/editing/model';
import { removeState, renameState } from '#shared/games/battle/editing/monster';
import { stagePlan, studyPlanSchema } from '#shared/games/battle/simulation/plan';
import { playOut } from '#shared/kernel';
import { readContent } from '#tests/support/content';

function read(ogre = '', den = '') {
  const text = `
monsters:
  - name: Ogre
    hp: 20
    stats: { armor: 1 }
    beads: { red: 2, white: 1 }
    states:
      idle: { transitions: { red: smash, white: smash } }
      smash: { damage: 1, range: 9, wheel_cost: 3, transitions: { red: idle, white: idle } }
    ${ogre}
  - { name: Rat, minion: swarm, hp: 10, states: { bite: { damage: 1 } } }
scenarios:
  - id: den
    name: Den
    map: pillared-hall
    monsters: [{ monster: ogre }, { monster: rat }]
    party: [${'HERO'}]
    ${den}
`;
  const hero = readContent(battleModel, {}).content.heroes[0];
  const pack = { 'p.yaml': text.replace('HERO', hero.id) };
  const { content, problems } = readContent(battleModel, pack);
  const battle = createBattle(content);
  const plan = (difficulty) =>
    planBattle(battle.lookup, { scenario: 'den', heroes: [hero, hero], difficulty });
  return { content, battle, plan, problems: problems.map(formatDiagnostic) };
}

const HEROIC = `difficulty:
      heroic:
        hp_percent: 150
        stats: { armor: 1, speed: 1 }
        beads: { red: 1, white: -1 }
        triggers: []
        states:
          smash: { damage: 2, transitions: { red: stomp } }
          stomp: { damage: 3, range: 9, transitions: { red: idle } }`;

test('Standard is the content as it is written, and leaves no mark on a set-up', () => {
  const { content, plan } = read(HEROIC);
  expect(contentAt(content, 'standard')).toBe(content);
  expect(plan('standard')).toStrictEqual(plan(undefined));
  expect(plan('standard')).not.toHaveProperty('difficulty');
});

test("a designer's boss gets the rules' levels, and its minions do not", () => {
  const { content, plan } = read();
  const { story, heroic } = content.rules.difficulty;
  const hp = (level) => plan(level).monsters.map(({ max_hp }) => max_hp);
  expect(hp('story')).toEqual([Math.round(story.boss.hp_percent / 5), 10]);
  expect(hp('heroic')).toEqual([Math.round(heroic.boss.hp_percent / 5), 10]);
  expect(plan('story').heroes[0].max_hp).toBe(plan().heroes[0].max_hp + story.hero_hp);
  const ogre = contentAt(content, 'heroic').monsters.find(({ id }) => id === 'ogre');
  expect(ogre.triggers).toEqual(heroic.boss.triggers);
});

test("a boss's own change replaces the rules', and keeps what it does not name", () => {
  const { content, problems } = read(HEROIC);
  expect(problems).toEqual([]);
  const heroic = contentAt(content, 'heroic');
  expect(contentAt(heroic, 'heroic')).toBe(heroic);
  const { hp, phases, definition } = createBattle(heroic).lookup.monsters.get('ogre');
  expect([hp, definition.triggers]).toEqual([30, []]);
  expect(phases[0].stats).toMatchObject({ armor: 2, speed: content.rules.monsters.speed + 1 });
  expect(phases[0].beads).toMatchObject({ red: 3, white: 0 });
  expect(phases[0].states.get('smash')).toMatchObject({
    wheelCost: 3,
    attack: { damage: 2, range: 9 },
    transitions: { red: 'stomp', white: 'idle' },
  });
});

test('a game over the written content plays a fight at the level of its set-up', () => {
  const { content, battle, plan } = read(HEROIC);
  const atLevel = createBattle(contentAt(content, 'heroic'));
  const botFor = () => battleBots.tactical(atLevel);
  const play = (game) => playOut(game, { seed: 3, setup: plan('heroic'), botFor, maxInputs: 500 });
  const state = play(battle);
  expect([state.difficulty, bossOf(state).maxHp]).toEqual(['heroic', 30]);
  expect(state).toEqual(play(atLevel));
  expect(battle.describeStanding(state)).toMatch(/^Heroic: Ogre/);
});

test('a scenario adds monsters and HP, and the simulator stages it', () => {
  const den = 'difficulty: { heroic: { hero_hp: 1, monsters: [{ monster: rat }] } }';
  const { content, battle, plan } = read(HEROIC, den);
  const { setup } = stagePlan(
    content,
    studyPlanSchema.parse({ scenario: 'den', difficulty: 'heroic' }),
  );
  expect(setup).toEqual(plan('heroic'));
  expect(setup.monsters.map(({ id }) => id)).toEqual(['ogre', 'rat', 'rat-2']);
  const { lookup } = battle;
  expect(describeDifficulty(lookup, lookup.scenarios.get('den'), 'heroic')).toMatchInlineSnapshot(`
    [
      "Ogre has 50% more HP, with +1 Armor and +1 Speed.",
      "Its bag has 1 more red and 1 fewer white.",
      "Smash: 2 damage, range 9. Cannot be guarded, cannot be dodged. Red leads to Stomp.",
      "Stomp: 3 damage, range 9. Cannot be guarded, cannot be dodged. Wheel cost 2. Red leads to Idle.",
      "It is joined by 1 Rat.",
      "Each hero has +1 HP.",
    ]
  `);
});

test('a changed move is told by what is new, and a renamed one by what it replaces', () => {
  const states = '{ smash: { wheel_cost: 2 }, idle: { name: Roar, guard: 1 } }';
  const { lookup } = read(`difficulty: { story: { hp_percent: 100, states: ${states} } }`).battle;
  expect(describeMonsterAt(lookup, 'ogre', 'story')).toEqual([
    'Smash: Wheel cost 2.',
    'Roar, in place of Idle: Only approaches. +1 Guard while in this state. Wheel cost 2.',
  ]);
});

test.each([
  ['{ states: { smsh: { damage: 2 } } }', /warning: .*did you mean `smash`\?/],
  ['{ states: { smash: { transitions: { red: idel } } } }', /error: .*did you mean `idle`\?/],
  ['{ beads: { red: -2, white: -1 } }', /error: .*bag/],
  ['{ starts_with: [slowd] }', /error: .*did you mean `slowed`\?/],
  ['{ triggers: [{ when: hit, if: slef.hp > 1 }] }', /error: .*did you mean `self`\?/],
])('a mistake in a level is reported on its line: %s', (change, message) => {
  const [problem] = read(`difficulty: { heroic: ${change} }`).problems;
  expect(problem).toMatch(message);
  expect(problem).toContain('p.yaml:10:');
});

test('a level follows a state that is renamed or removed in the editor', () => {
  const ogre = read(HEROIC).content.monsters.find(({ id }) => id === 'ogre');
  const renamed = renameState(renameState(ogre, 'smash', 'Stomp').monster, 'idle', 'Doze').monster;
  expect(renamed.difficulty.heroic.states).toEqual({
    stomp_2: { damage: 2, transitions: { red: 'stomp' } },
    stomp: { damage: 3, range: 9, transitions: { red: 'doze' } },
  });
  expect(Object.keys(removeState(ogre, 'smash').difficulty.heroic.states)).toEqual(['stomp']);
});
