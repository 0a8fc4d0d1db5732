import { expect, test } from 'vitest';
import { countIn, describeStrike, edgeOf, pileOf } from '#shared/games/companion';
import { cardsThatCount, modify } from '#shared/games/companion/rules/modifiers';
import { content } from '#tests/support/companion';
import { TestTable } from '#tests/support/companion-table';

const facing = (orc, modifiers) => new TestTable({ monsters: { orc }, modifiers }).round(10, 20);
const attacking = (attack, stats = {}, modifiers = undefined) =>
  facing(
    { ...stats, cards: [{ initiative: 5, actions: [{ action: 'attack', ...attack }] }] },
    modifiers,
  );
const aim = (figure, edge = 'normal') => ({ step: 0, aim: { figure, edge } });
const card = (value, keys) => ({ value, ...keys });
const standard = content.modifier_decks[0].cards;

test('Attack 3 on a poisoned target with ×2, Shield 2 and Pierce 1 deals 7', () => {
  const table = facing({ shield: 2 }, [card('double')]).give('m1', 'poison');
  const strike = table.draw('m1', 3, { pierce: 1 });
  expect(describeStrike(strike)).toBe('Attack 3, +1 Poison, ×2, Shield 2 less Pierce 1: 7');
  expect(table.confirm().figure('m1').hp).toBe(3);
});

test('neither Shield less Pierce nor damage goes below 0', () => {
  expect(facing({ shield: 1 }).draw('m1', 3, { pierce: 4 }).damage).toBe(3);
  expect(facing({ shield: 5 }).draw('m1', 3).damage).toBe(0);
  expect(facing({}, [card(-2)]).draw('m1', 1).damage).toBe(0);
});

test('conditions apply even at 0 damage', () => {
  const table = facing({}, [card('miss')]);
  table.draw('m1', 3, { conditions: ['wound'] });
  expect(table.confirm().figure('m1')).toMatchObject({ hp: 10, conditions: ['wound'] });
});

test('raw damage, pierce and conditions are one input, and Shield is taken off it', () => {
  const hit = { figure: 'm1', damage: 5, pierce: 1, conditions: ['stun'] };
  expect(facing({ shield: 3 }).do('hit', hit).figure('m1')).toMatchObject({
    hp: 7,
    conditions: ['stun'],
  });
});

test('a modifier deck has 20 cards, of which ×2 and the miss carry the shuffle mark', () => {
  const table = facing({}, standard);
  const drawn = Array.from({ length: 20 }, () => {
    const [{ card }] = table.draw('m1', 0).cards;
    table.do('drop-attack');
    return `${card.value}${card.shuffle ? '*' : ''}`;
  });
  expect(drawn.sort().join(' ')).toBe('-1 -1 -1 -1 -1 -2 0 0 0 0 0 0 1 1 1 1 1 2 double* miss*');
  expect(table.state.modifiers[1].left).toEqual([]);
  expect(table.draw('m1', 0).cards).toHaveLength(1);
});

test.each([
  ['bless', 6],
  ['curse', 0],
])('a %s is added to a deck, and leaves it when drawn', (added, damage) => {
  const table = facing({}).do('hit', { figure: 'c1', damage: 0, conditions: [added] });
  const strike = table.draw('m1', 3, { edge: added === 'bless' ? 'advantage' : 'disadvantage' });
  expect(strike.damage).toBe(damage);
  expect(table.state.modifiers[1]).toMatchObject({ left: [], drawn: [0], marked: false });
});

test('there are 10 Blesses in all, and 10 Curses for each side', () => {
  const table = facing({});
  const count = (id, added) => countIn(pileOf(table.state, table.figure(id)), added);
  for (const added of ['bless', 'curse']) {
    table.do('adjust-deck', { figure: 'c1', card: added, by: 9 });
    for (const figure of ['c2', 'c2', 'm1'])
      table.do('hit', { figure, damage: 0, conditions: [added] });
  }
  expect([count('c2', 'bless'), count('m1', 'bless')]).toEqual([1, 0]);
  expect([count('c2', 'curse'), count('m1', 'curse')]).toEqual([1, 1]);
  expect(table.refusal('adjust-deck', { figure: 'm1', card: 'curse', by: 10 })).toMatch(/No more/);
});

test('advantage draws two and takes the better, disadvantage the worse', () => {
  const damage = (edge) => facing({}, [card(1), card(-1)]).draw('m1', 3, { edge }).damage;
  expect([damage('advantage'), damage('disadvantage')]).toEqual([4, 2]);
  expect(cardsThatCount(1, 'advantage', [card('double'), card(2)])).toEqual([false, true]);
  expect(cardsThatCount(3, 'advantage', [card(2), card('double')])).toEqual([false, true]);
});

test.each([
  [['strengthen'], { edge: 'normal' }, 'advantage'],
  [['muddle'], { edge: 'normal' }, 'disadvantage'],
  [[], { edge: 'normal', adjacent: true }, 'disadvantage'],
  [['strengthen'], { edge: 'advantage' }, 'advantage'],
  [['strengthen'], { edge: 'normal', adjacent: true }, 'normal'],
  [['strengthen', 'muddle'], { edge: 'normal' }, 'normal'],
  [['strengthen', 'muddle'], { edge: 'advantage' }, 'normal'],
])(
  'advantage and disadvantage never stack, and any of each cancel: %j %j',
  (conditions, given, edge) => {
    const table = facing({}, standard).give('c1', ...conditions);
    expect(edgeOf(table.figure('c1'), given)).toBe(edge);
    expect(table.draw('m1', 3, given).cards).toHaveLength(edge === 'normal' ? 1 : 2);
  },
);

test('of an ambiguous pair the first drawn counts', () => {
  const pair = [card(0, { conditions: ['stun'] }), card(2)];
  for (const edge of ['advantage', 'disadvantage']) {
    expect(cardsThatCount(3, edge, pair)).toEqual([true, false]);
    expect(cardsThatCount(3, edge, pair.toReversed())).toEqual([true, false]);
  }
  expect(cardsThatCount(3, 'advantage', [card(0), pair[0]])).toEqual([false, true]);
});

test('a rolling card adds to the next, is added under advantage and ignored under disadvantage', () => {
  const modifiers = [card(1, { rolling: true, count: 3, conditions: ['wound'] }), card(2)];
  const rolls = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const draw = (edge) => new TestTable({ modifiers, seed }).round(1, 2).draw('m1', 3, { edge });
    for (const { cards, damage } of [draw('normal'), draw('advantage')]) {
      expect(damage).toBe(3 + 2 + (cards.length - 1));
      rolls.add(cards.length - 1);
    }
    expect(draw('disadvantage')).toMatchObject({ damage: 5, conditions: [] });
  }
  expect(rolls).toEqual(new Set([0, 1, 2, 3]));
  expect(modify(3, [card('double'), card(1, { rolling: true })])).toBe(8);
});

test('Retaliate hurts an attacker that the table says is in range, if the target survived', () => {
  const table = facing({ retaliate: 2 }).do('hit', { figure: 'm1', damage: 1 });
  expect(table.refusal('end-turn', { figure: 'c1' })).toMatch(/Retaliate/);
  expect(table.do('retaliate', { figure: 'm1', inRange: false }).figure('c1').hp).toBe(10);
  table.draw('m1', 1);
  expect(table.confirm().do('retaliate', { figure: 'm1', inRange: true }).figure('c1').hp).toBe(8);
  expect(table.do('hit', { figure: 'm1', damage: 8 }).state.retaliations).toEqual([]);
});

test("a monster's attack shows a result that can be adjusted before it is confirmed", () => {
  const table = attacking({ value: 1 }, { conditions: ['poison'] }).do('target', aim('c2'));
  expect(table.state.attack.strikes).toMatchObject([{ damage: 4, conditions: ['poison'] }]);
  expect(table.figure('c2').hp).toBe(10);
  table.do('confirm-attack', { results: [{ figure: 'c2', damage: 1, conditions: ['wound'] }] });
  expect(table.figure('c2')).toMatchObject({ hp: 9, conditions: ['wound'] });
  expect(table.state.turn.steps[0].status).toBe('done');
});

test('an attack with two targets stays open for a second, different one', () => {
  const table = attacking({ targets: 2 }).do('target', aim('c1')).confirm();
  expect(table.refusal('target', aim('c1'))).toMatch(/no target/);
  expect(table.do('target', aim('c2')).confirm().state.turn.steps[0].status).toBe('done');
});

test("a character's deck draws a card for each of several targets at once", () => {
  const modifiers = [card(1, { infuse: 'fire' }), card(-1)];
  const table = new TestTable({ modifiers, rooms: [['orc', 'orc']] }).round(1, 2);
  const aims = ['m1', 'm2'].map((figure) => ({ figure, edge: 'normal' }));
  table.do('attack', { value: 3, aims }).confirm().endTurn();
  expect([table.figure('m1').hp, table.figure('m2').hp].sort()).toEqual([6, 8]);
  expect(table.state.elements.fire).toBe('strong');
  expect(table.state.modifiers.map(({ drawn }) => drawn.length)).toEqual([0, 2, 0]);
});

test('anyone can undo anything, and the deck then gives the same cards again', () => {
  const table = attacking({}, {}, standard);
  const before = structuredClone(table.state);
  const { attack } = table.do('target', aim('c1', 'advantage'), 'c1').state;
  expect(table.confirm().undo('c2').undo('c2').state).toEqual(before);
  expect(table.do('target', aim('c1', 'advantage')).state.attack).toEqual(attack);
});
