import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assembleContent } from '#shared/content';
import { readSituation } from '#shared/games/battle/import/situation-file';
import { planScenario, createBattle, runSituation } from '#shared/games/battle';
import { content as shipped } from '#tests/support/battle';
import { battleModel } from '#shared/games/battle/editing/model';
import { readPack } from '#tests/shared/content/fixtures';

const bytesOf = (text) => new TextEncoder().encode(text);

function withPacks(texts) {
  const files = texts.map((text, index) => readPack(`pack-${index}.yaml`, bytesOf(text)));
  const { content, problems } = assembleContent(battleModel, [files], shipped);
  expect(problems).toEqual([]);
  return content;
}

function expectToHold(text, content) {
  const { value, problems } = readSituation('situation.yaml', bytesOf(text), content);
  expect(problems).toEqual([]);
  expect(value.expect).not.toEqual({});
  expect(runSituation(value, content).mismatches).toEqual([]);
}

const PACK = `
weapons:
  - { id: harpoon, name: Harpoon, family: ranged, attack: { power: 3, agility: 3, range: 4 }, actions: [reel] }
actions:
  - { id: reel, name: Reel, wheel_cost: 1, beads: [blue], target: enemy, effects: [{ action: attack, push: -3 }] }
items:
  - { id: thunder-jar, name: Thunder Jar, kind: consumable, target: enemy, effects: [{ action: damage, amount: 2 }] }
monsters:
  - name: Kraken
    hp: 6
    beads: { red: 1 }
    states:
      lurk: { transitions: { red: lurk } }
      thrash: { damage: 1, area: radius 1, spares_allies: true, wheel_cost: 5, transitions: { red: thrash } }
    phases:
      - { threshold: 100, states: [lurk] }
      - { threshold: 50, states: [thrash], on_enter: [{ action: summon, minion: arm }] }
  - { name: Arm, minion: swarm, hp: 1, states: { flail: { damage: 1 } } }
`;

const SITUATION = `
map: { rows: ['......'] }
heroes:
  - id: ana
    at: [0, 0]
    hand: [blue]
    build:
      name: Ana
      class: rogue
      attributes: { str: 3, dex: 3, mnd: 3, spr: 3 }
      gear: { weapon: harpoon, backpack: [thunder-jar] }
monsters: [{ id: kraken, at: [4, 0], monster: kraken }]
steps:
  - { actor: ana, action: reel, target: kraken }
  - { actor: ana, action: use, item: thunder-jar, target: kraken }
expect:
  creatures:
    kraken: { hp: 3, at: [1, 0], phase: 2, state: thrash }
    arm-1: { at: [2, 0], wheel: 3 }
    ana: { hp: 2, hand: [], gear: { backpack: [] } }
`;

test('a weapon, an item and a boss are added by YAML alone, and played', () => {
  expectToHold(SITUATION, withPacks([PACK]));
});

test('the examples of the content manual validate, and its situation holds', () => {
  const manual = readFileSync(
    new URL('../../../../docs/reference/content.md', import.meta.url),
    'utf8',
  );
  const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
  const isSituation = (text) => text.includes('\nsteps:');
  const content = withPacks(examples.filter((text) => !isSituation(text)));
  expectToHold(examples.find(isSituation), content);
  const game = createBattle(content);
  expect(game.checkSetup(planScenario(game.lookup, 'bog-hag', 3))).toBeNull();
});

test('a situation reports each expectation that fails, and a refusal that it did not name', () => {
  const content = withPacks([PACK]);
  const mismatchesOf = (text) =>
    runSituation(readSituation('s.yaml', bytesOf(text), content).value, content).mismatches;
  expect(mismatchesOf(SITUATION.replace('phase: 2', 'phase: 1'))).toEqual([
    { path: 'creatures.kraken.phase', expected: 1, actual: 2 },
  ]);
  expect(mismatchesOf(SITUATION.replace('[blue]', '[red]'))[0]).toMatchObject({
    path: 'refused',
    actual: { step: 1 },
  });
});
