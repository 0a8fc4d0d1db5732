import { expect, test } from 'vitest';
import { effectsFor } from '#shared/games/companion';
import { TestTable } from '#tests/support/companion-table';

const carded = (...actions) => ({ cards: [{ initiative: 50, actions }] });
const withOrcs = (orc, rooms = [['orc', 'orc']]) => new TestTable({ monsters: { orc }, rooms });
const charged = (consume) => carded({ action: 'attack', bonuses: [{ consume, value: 2 }] });
const strong = (table, ...elements) =>
  elements.reduce((it, element) => it.do('element', { element, strength: 'strong' }), table);
const attackOf = (table) => table.state.turn.steps[0].value;

test("Wound deals 1 at the start of the figure's turn, even when it is stunned", () => {
  const table = new TestTable().round(10, 20).give('c2', 'wound', 'stun');
  expect(table.figure('c2').hp).toBe(10);
  expect(table.endTurn().figure('c2')).toMatchObject({ hp: 9, conditions: ['wound'] });
});

test('any heal removes Wound and Poison, and restores no HP if it removes Poison', () => {
  const table = new TestTable().open().do('suffer', { figure: 'c1', damage: 4 });
  const healed = (amount) => table.do('heal', { figure: 'c1', amount }).figure('c1');
  table.give('c1', 'wound', 'poison');
  expect(healed(3)).toMatchObject({ hp: 6, conditions: [] });
  table.give('c1', 'wound');
  expect(healed(3)).toMatchObject({ hp: 9, conditions: [] });
  expect(healed(3).hp).toBe(10);
});

test("a stunned figure's turn is skipped", () => {
  const table = withOrcs(carded({ action: 'shield', value: 1 }))
    .round(10, 20)
    .give('m1', 'stun');
  expect(table.endTurn().endTurn().acting).toBe('m2');
  expect(table.figure('m1')).toMatchObject({ roundShield: 0, conditions: [] });
});

test.each(['stun', 'immobilize', 'disarm', 'muddle', 'invisible', 'strengthen'])(
  '%s ends after the next full turn, so one gained in its own turn lasts through the following',
  (condition) => {
    const table = new TestTable().round(10, 20).give('c1', condition).give('c2', condition);
    table.finishRound();
    expect([table.figure('c1').conditions, table.figure('c2').conditions]).toEqual([
      [condition],
      [],
    ]);
    table.round(20, 10).finishRound();
    expect(table.figure('c1').conditions).toEqual([]);
  },
);

test('Immobilize prevents a move and Disarm an attack', () => {
  const table = withOrcs(carded({ action: 'move' }, { action: 'attack' })).open();
  table.give('m1', 'immobilize', 'disarm').round(60, 70);
  expect(table.state.turn.steps.map(({ status }) => status)).toEqual(['prevented', 'prevented']);
});

test('a condition to which a figure is immune is not offered, and does not land', () => {
  const table = withOrcs({ immunities: ['stun', 'curse'] }).round(1, 2);
  expect(effectsFor(table.figure('m1')).join()).toBe(
    'poison,wound,immobilize,disarm,muddle,invisible,strengthen,regenerate,ward,brittle,bane,impair,bless',
  );
  expect(table.refusal('condition', { figure: 'm1', condition: 'stun', on: true })).toMatch(
    /immune/,
  );
  table.do('hit', { figure: 'm1', damage: 1, conditions: ['stun', 'wound'] });
  expect(table.figure('m1').conditions).toEqual(['wound']);
});

test('an infused element turns strong at the end of that turn, then wanes, then goes inert', () => {
  const table = new TestTable().round(10, 20).do('infuse', { element: 'air' });
  expect(table.state.elements.air).toBe('inert');
  expect(table.endTurn().state.elements.air).toBe('strong');
  table.finishRound();
  expect(table.state.elements.air).toBe('waning');
  table.round(10, 20).finishRound();
  expect(table.state.elements.air).toBe('inert');
});

test('a type consumes once, when its first figure acts, and all its figures acting then benefit', () => {
  const table = withOrcs(charged(['fire']), [['orc', 'orc'], ['orc']]);
  strong(table.round(10, 60), 'fire').endTurn();
  expect([attackOf(table), table.state.elements.fire]).toEqual([5, 'inert']);
  strong(table, 'fire').endTurn();
  expect([attackOf(table), table.state.elements.fire]).toEqual([5, 'strong']);
  table.endTurn().do('reveal', { room: 1 }).confirmAll().endTurn();
  expect([table.acting, attackOf(table), table.state.elements.fire]).toEqual(['m3', 3, 'strong']);
});

test('a consume of two elements takes both or neither', () => {
  const table = strong(withOrcs(charged(['fire', 'ice'])).round(10, 60), 'fire').endTurn();
  expect([attackOf(table), table.state.elements.fire]).toEqual([3, 'strong']);
});

test('actions under a consume happen only if it is paid', () => {
  const orc = carded({
    action: 'consume',
    elements: ['earth'],
    actions: [{ action: 'shield', value: 2 }],
  });
  const shield = (...elements) =>
    strong(withOrcs(orc).round(10, 60), ...elements)
      .endTurn()
      .figure('m1').roundShield;
  expect([shield(), shield('earth')]).toEqual([0, 2]);
});

test('a type infuses after its last figure acts, also if that one dies first', () => {
  const begin = () => withOrcs(carded({ action: 'infuse', elements: ['dark'] })).round(60, 70);
  const table = begin().endTurn();
  expect(table.state.elements.dark).toBe('inert');
  expect(table.endTurn().state.elements.dark).toBe('strong');
  expect(begin().do('remove', { figure: 'm2' }).endTurn().state.elements.dark).toBe('strong');
});

test('for "any element" the table chooses, or has it picked at random', () => {
  const table = strong(withOrcs(charged(['any'])).round(10, 60), 'fire', 'ice').endTurn();
  expect(table.state.question).toMatchObject({ purpose: 'consume', options: ['fire', 'ice'] });
  expect(table.refusal('pick-element', { element: 'air' })).toMatch(/not on offer/);
  table.do('pick-element', { element: 'ice' });
  expect([attackOf(table), table.state.elements]).toMatchObject([
    5,
    { fire: 'strong', ice: 'inert' },
  ]);

  const infusing = withOrcs(carded({ action: 'infuse', elements: ['any'] }), [['orc']]);
  infusing.round(60, 70).endTurn().do('pick-element', { element: 'random' });
  expect(Object.values(infusing.state.elements).filter((it) => it === 'strong')).toHaveLength(1);
  expect(infusing.acting).toBe('c1');
});

test('nobody is asked about "any element" when only one is there', () => {
  const table = strong(withOrcs(charged(['any'])).round(10, 60), 'light').endTurn();
  expect([attackOf(table), table.state.elements.light]).toEqual([5, 'inert']);
});

test.each([
  [['ward'], 8],
  [['brittle'], 0],
  [['ward', 'brittle'], 5],
])('%j changes the next damage, and is used up', (conditions, hp) => {
  const table = new TestTable().round(1, 2).give('c2', ...conditions);
  table.do('hit', { figure: 'c2', damage: 0 }).do('hit', { figure: 'c2', damage: 5 });
  expect(table.figure('c2')).toMatchObject({ hp, conditions: [] });
});

test('Regenerate heals before a Wound hurts, lasts, and ends with damage', () => {
  const table = new TestTable().round(1, 2).do('suffer', { figure: 'c2', damage: 3 });
  table.give('c2', 'regenerate', 'wound').finishRound();
  expect(table.figure('c2')).toMatchObject({ hp: 8, conditions: ['regenerate'] });
  expect(table.do('suffer', { figure: 'c2', damage: 1 }).figure('c2').conditions).toEqual([]);
});

test('Bane strikes as the next full turn ends, unless a heal comes first', () => {
  const table = new TestTable({ monsters: { orc: { health: 12 } } }).round(1, 2);
  table.give('c1', 'bane').give('c2', 'bane', 'brittle').give('m1', 'bane');
  table.do('heal', { figure: 'c2', amount: 1 }).finishRound();
  expect(['c1', 'c2', 'm1'].map((id) => table.figure(id).hp)).toEqual([10, 10, 2]);
  table.round(1, 2).endTurn();
  expect(table.figure('c1').exhausted).toBe(true);
});
