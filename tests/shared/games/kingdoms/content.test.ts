import { expect, test } from 'vitest';
import { itemsOf, withItems } from '#shared/content/editing';
import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import { playtestOf } from '#shared/games/kingdoms/editing/playtest';
import { contentSchema, createKingdoms, indexContent } from '#shared/games/kingdoms';
import { buildComponents, printRequestSchema } from '#shared/print';
import { kingdomsPrint } from '#shared/games/kingdoms/print';
import { RULEBOOK } from '#shared/games/kingdoms/print/rulebook';
import { readContent, shippedAssembly } from '#tests/support/content';
import { content, rules, Sitting } from '#tests/support/kingdoms';

test('the shipped cards are the ruled ones, and read without a warning', () => {
  expect(shippedAssembly(kingdomsModel).problems).toEqual([]);
  expect(content.creatures).toMatchObject([
    { id: 'horde', attack: 2, defense: 1, trait: 'infantry', cost: [] },
    { id: 'shield', attack: 2, defense: 5, trait: 'infantry', cost: ['horde', 'food', 'iron'] },
    { id: 'bow', attack: 4, defense: 1, trait: 'ranged', cost: ['horde', 'food', 'wood'] },
  ]);
});

const [[formula], [decks], [ruleset]] = [content.formulas, content.decks, content.rulesets];
const [catchUp] = ruleset.catch_up;

test.each([
  [{ resources: [{ id: 'bow', name: 'Yew' }] }, 'error', /the creature Bow has this id too/],
  [{ decks: [{ ...decks, supply: [{ card: 'horde', count: 1 }] }] }, 'error', /needs a cost/],
  [{ decks: [{ ...decks, supply: [{ card: 'sheild', count: 1 }] }] }, 'error', /mean `shield`/],
  [{ decks: [{ ...decks, resources: decks.resources.slice(1) }] }, 'warning', /never be built/],
  [{ rulesets: [{ ...ruleset, turns: 4 }] }, 'warning', /5 artifacts for 4 turns.*never/],
  [{ rulesets: [{ ...ruleset, turns: 6 }] }, 'warning', /for 6 turns.*no prize/],
  [
    { rulesets: [{ ...ruleset, stack: [{ take: 5, from: ['dawn-blade'] }] }] },
    'error',
    /list of 1/,
  ],
  [
    { rulesets: [{ ...ruleset, catch_up: [catchUp, catchUp] }] },
    'error',
    /3 players have a row already/,
  ],
  [
    { rulesets: [{ ...ruleset, catch_up: [{ ...catchUp, others: { hordes: 4, resources: 1 } }] }] },
    'warning',
    /3 players draw 48 hordes from a deck of 40/,
  ],
  [{ formulas: [{ ...formula, winner: { loses: 3, out_of: 4 } }] }, 'warning', /keeps half/],
])('a fault in designed content is named with its place: %#', (pack, severity, message) => {
  const text = JSON.stringify({ game: 'kingdoms', ...pack }, null, 2);
  expect(readContent(kingdomsModel, { 'mine.json': text }).problems).toContainEqual(
    expect.objectContaining({
      severity,
      file: 'mine.json',
      message: expect.stringMatching(message),
    }),
  );
});

test('a playtest brings any new item into play', () => {
  const usedIn = (book) =>
    [...book.cards.values(), ...book.bonuses, book.formula, book.decks, book.ruleset].map(
      ({ id }) => id,
    );
  for (const { kind, value } of itemsOf(kingdomsModel, { ...content, styles: [] })) {
    const item = { kind, value: { ...value, id: 'new' } };
    const { setup, items } = playtestOf(withItems(content, [item]), item, true);
    const tried = contentSchema.parse(withItems(content, items));
    expect(usedIn(indexContent(tried, setup))).toContain('new');
    const { state } = new Sitting([null, null], {
      game: createKingdoms(tried),
      ruleset: setup.ruleset,
    });
    expect(state.prizes.includes('new')).toBe(kind === 'artifacts');
  }
});

test('the rulebook takes its numbers from the data', () => {
  const textOf = (book) => JSON.stringify(RULEBOOK.map((chapter) => chapter.rules?.(book)));
  expect(textOf(rules)).toContain(
    'Each Shield has +3 Attack against an army with a ranged creature.',
  );
  expect(textOf(rules)).toContain(
    'loses 1 in 4 of its creatures, rounded down, and at least one creature if it has 3 or more: Bows first, then Hordes, then Shields.',
  );
  expect(textOf(rules)).toContain('Attack 8 + Shield Rush 6 = strength 14');
  expect(textOf(indexContent(content, { formula: 'harsh' }))).toContain('loses 2 in 3');
});

test('the printed set holds every card with the same back, a score sheet and the rules', () => {
  const request = printRequestSchema.parse({ game: 'kingdoms' });
  const set = buildComponents(kingdomsPrint, request, content, {});
  expect(set.map(({ id }) => id)).toEqual(expect.arrayContaining(['rulebook', 'score-sheet']));
  const printed = set
    .flatMap(({ sections }) => sections)
    .flatMap((section) => section.cards ?? [])
    .map((card) => ({ ...card, name: card.front.name }));
  expect(Object.fromEntries(printed.map(({ name, copies }) => [name, copies]))).toEqual({
    ...{ Horde: 40, Shield: 8, Bow: 8, Food: 18, Wood: 11, Iron: 11 },
    ...Object.fromEntries(content.artifacts.map(({ name }) => [name, 1])),
  });
  expect(new Set(printed.map(({ back }) => back.design.figure.art)).size).toBe(1);
  const { design, blocks } = printed.find(({ name }) => name === 'Bow').front;
  expect(design.figure.labels.map(({ text }) => text)).toEqual(['Bow', 'Ranged', '4', '1']);
  expect(JSON.stringify(blocks)).toContain('+2 Attack');
});
