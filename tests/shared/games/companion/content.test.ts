import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPicture } from '#shared/content';
import { describeCard, evaluate, formulaFault } from '#shared/games/companion';
import { companionModel } from '#shared/games/companion/editing/model';
import { reordered } from '#shared/games/companion/editing/numbering';
import { ICON_SET } from '#shared/print/icon-set';
import { companion, content } from '#tests/support/companion';

test.each([
  ['10xC', 30],
  ['10 X c', 30],
  ['[2×(L+1)]', 10],
  ['2C + L/3', 7],
  ['ceil(C/2)', 2],
  ['max(L, 6) x C', 18],
  ['-L', -4],
  ['C/0', 0],
  ['3x-1', -3],
  ['Cx[L]xC', 36],
  ['3+X', 8],
  ['2X', 10],
  ['XxC', 15],
  ['CxX', 15],
  ['max(X, 2) x 2', 10],
  ['R % 2 == 1 || C > 3', 1],
  ['not (HP < H) and X', 1],
])('a formula is evaluated by a parser: %s', (formula, value) => {
  expect(evaluate(formula, { C: 3, L: 4, X: 5, R: 7 })).toBe(value);
});

test.each(['', 'H+1', 'C +', 'C.length', 'constructor(1)', '"9"', 'C ? 1 : 2', '('.repeat(5000)])(
  'what is not a formula is refused with a reason (%#)',
  (formula) => expect(formulaFault(formula)).toMatch(/formula/),
);

test('the sample content is whole: its size, its icons and its map pictures', () => {
  const least = { classes: 4, monsters: 6, ability_decks: 6, scenarios: 3, goals: 12, events: 10 };
  for (const [kind, count] of Object.entries(least)) {
    expect(content[kind].length).toBeGreaterThanOrEqual(count);
  }
  const items = [...Object.values(content).flat(), ...content.classes.flatMap((it) => it.summons)];
  expect(items.filter(({ icon }) => !ICON_SET.has(icon))).toEqual([]);
  const folder = new URL('../../../../data/companion/pictures/', import.meta.url);
  const hashes = readdirSync(folder).map(
    (name) => readPicture(readFileSync(new URL(name, folder))).hash,
  );
  expect([...new Set(content.scenarios.map(({ picture }) => picture))].sort()).toEqual(
    hashes.sort(),
  );
  expect(content.scenarios.every(({ rooms }) => rooms.length >= 3)).toBe(true);
  expect(companionModel.inspectPack(content, content)).toEqual([]);
});

test('an ability card reads as it would be printed', () => {
  const read = (deck, name) =>
    describeCard(
      companion.lookup,
      companion.lookup.ability_decks.get(deck).cards.find((card) => card.name === name),
    );
  expect(read('wisp', 'Flare')).toEqual(['Move +0', 'Attack +0 (consume Fire: +1, Wound)']);
  expect(read('chanter', 'Call the Bilge')).toEqual(['Summon Bilge Rat', '1 damage, self']);
  expect(read('shellback', 'Dig In').at(-1)).toBe('Consume Earth: Shield 2');
});

test('faults that a schema cannot see are found, each with its place', () => {
  const faulty = structuredClone(content);
  faulty.modifier_decks[0].cards = [{ value: 1, count: 1, rolling: true }];
  faulty.monsters[0].levels.push(faulty.monsters[0].levels[0]);
  faulty.monsters[1].normal.health = 'L';
  faulty.monsters[2].deck = 'sexton';
  faulty.monsters[0].standees = 2;
  faulty.scenarios[1].rooms[2].region = [];
  faulty.scenarios[1].rules[1].effects[0].rules = [3];
  faulty.scenarios[3].rooms[0].objectives[0].objective = 'nobody';
  expect(companionModel.inspectPack(faulty, faulty).map(({ path }) => path.join('.'))).toEqual([
    'modifier_decks.0.cards',
    'monsters.0.levels.2.level',
    'monsters.1.normal.health',
    'monsters.2.deck',
    'scenarios.0.rooms.0.monsters',
    'scenarios.1.rooms.2.region',
    'scenarios.1.rules.1.effects.0.rules.0',
    'scenarios.3.rooms.0.objectives.0.objective',
  ]);
});

test('doors and rules follow a room that is moved, and forget one that is removed', () => {
  const scenario = companion.lookup.scenarios.get('the-true-light');
  const moved = reordered(scenario, 'rooms', [0, 2, 1]);
  expect([moved.rooms[1].behind, moved.rules[0].effects[0].rooms]).toEqual([[3], [3]]);
  expect(reordered(scenario, 'rooms', [0, 2]).rules[1].rooms).toEqual([]);
});
