import { expect, test } from 'vitest';
import { monsterFigures, roundOrder, tiedGroups } from '#shared/games/companion';
import { TestTable } from '#tests/support/companion-table';

const at = (initiative, ...actions) => ({ cards: [{ initiative, actions }] });
const pet = (name) => ({ name, health: 3, move: 2, attack: 1 });
const summon = { action: 'summon', monster: 'imp' };

test('initiative is 1 to 99, lowest first, and can be changed until the last is in', () => {
  const table = new TestTable().round(10);
  const accepts = (initiative) =>
    table.game.schemas.input.safeParse({ type: 'initiative', initiative }).success;
  expect([0, 1, 99, 100].filter(accepts)).toEqual([1, 99]);
  expect(table.state.groups).toEqual([]);
  expect(table.round(80, 7).order).toEqual(['c2', 'm1', 'c1']);
});

test('a long rest is initiative 99, and heals 2', () => {
  const table = new TestTable({ monsters: { orc: at(98) } }).open();
  table.do('suffer', { figure: 'c1', damage: 5 }).round('rest', 1).endTurn();
  expect([table.acting, table.figure('c1').hp]).toEqual(['m1', 5]);
  expect([table.endTurn().acting, table.figure('c1').hp]).toEqual(['c1', 7]);
});

test('characters go before monsters on a tie', () => {
  expect(new TestTable().round(60, 50).finishRound()).toEqual(['c2', 'm1', 'c1']);
});

test('the table orders tied characters, and tied monster types', () => {
  const monsters = { orc: {}, imp: {} };
  const table = new TestTable({ monsters, rooms: [['orc', 'imp', 'imp']] }).round(20, 20);
  expect(tiedGroups(table.state).map(({ id }) => id)).toEqual(['c1', 'c2']);
  expect(table.do('go-first', { group: 'c2' }).acting).toBe('c2');
  expect(table.endTurn().endTurn().acting).toBeUndefined();
  expect(table.do('go-first', { group: 'monster:imp' }).finishRound()).toEqual(['m2', 'm3', 'm1']);
});

test('each monster type with a figure in play draws one ability card a round', () => {
  const monsters = { orc: at(30), imp: at(40), ogre: at(60) };
  const table = new TestTable({ monsters, rooms: [['orc', 'orc', 'imp'], ['ogre']] }).open();
  table.do('hit', { figure: 'm3', damage: 10 }).round(1, 2);
  const drawn = table.events.filter(({ type }) => type === 'card-drawn');
  expect(drawn.map(({ monster }) => monster)).toEqual(['orc']);
});

test('elites act first, then normals, each by rising standee number', () => {
  const table = new TestTable({ rooms: [['elite orc', 'elite orc', 'orc', 'orc']] }).toRoom();
  table.do('standee', { figure: 'm1', number: 6 }).do('standee', { figure: 'm4', number: 1 });
  expect(table.confirmAll().round(98, 99).order.slice(0, 4)).toEqual(['m2', 'm1', 'm4', 'm3']);
});

test("a character's summons act just before it, oldest first, but not in the round they arrive", () => {
  const table = new TestTable().round(10, 20);
  table
    .do('summon', { figure: 'c2', pet: pet('Wolf') })
    .do('summon', { figure: 'c2', pet: pet('Ape') });
  expect(roundOrder(table.state).at(-1).status).toBe('arriving');
  expect(table.finishRound()).toEqual(['c1', 'c2', 'm1']);
  expect(table.round(10, 20).finishRound()).toEqual(['c1', 'p2', 'p3', 'c2', 'm1']);
});

test('a summoned monster does not act in the round it arrives, and drops no coin', () => {
  const table = new TestTable({ monsters: { orc: at(5, summon), imp: at(70) } }).round(10, 20);
  table.do('step', { figure: 'm1', step: 0 });
  expect(table.finishRound()).toEqual(['m1', 'c1', 'c2']);
  expect(table.round(10, 20).order).toContain('m2');
  expect(table.do('hit', { figure: 'm2', damage: 10 }).state.looseCoins).toBe(0);
  expect(table.do('hit', { figure: 'm1', damage: 10 }).state.looseCoins).toBe(1);
});

test('a summon that nobody checked off still arrives as the turn ends', () => {
  const table = new TestTable({ monsters: { orc: at(5, summon), imp: {} } }).round(10, 20);
  expect(monsterFigures(table.state, 'imp')).toHaveLength(0);
  expect(monsterFigures(table.endTurn().state, 'imp')).toHaveLength(1);
});

test('a summon fails when no standee is left', () => {
  const monsters = { orc: at(5, summon), imp: { standees: 1 } };
  const table = new TestTable({ monsters, rooms: [['orc', 'imp']] }).round(10, 20);
  table.do('step', { figure: 'm1', step: 0 });
  expect(monsterFigures(table.state, 'imp')).toHaveLength(1);
  expect(table.events.at(-1)).toEqual({ type: 'no-standee', name: 'imp' });
});

test('monsters revealed in mid-round act in it, right after this turn if their initiative has passed', () => {
  const monsters = { orc: at(5), imp: at(8), ogre: at(70) };
  const table = new TestTable({ monsters, rooms: [['orc'], ['ogre', 'imp', 'orc']] });
  table.round(30, 40).endTurn().do('reveal', { room: 1 });
  expect(table.state.arrival.drew).toEqual(['ogre', 'imp']);
  expect(table.confirmAll().order).toEqual(['m1', 'c1', 'm4', 'm3', 'c2', 'm2']);
  expect(table.finishRound()).toEqual(['c1', 'm4', 'm3', 'c2', 'm2']);
});

test('a room revealed between rounds keeps the initiatives that are in', () => {
  const table = new TestTable({ rooms: [['orc'], ['orc']] }).round(30).do('reveal', { room: 1 });
  table.confirmAll().do('initiative', { initiative: 60 }, 'c2');
  expect(table.order).toEqual(['c1', 'm1', 'm2', 'c2']);
  expect(table.refusal('reveal', { room: 1 })).toMatch(/already/);
});

test('a trap deals the trap damage and hazardous terrain half of it, rounded down, past Shield', () => {
  const table = new TestTable({ monsters: { orc: { shield: 2 } } }).open();
  expect(table.do('suffer', { figure: 'm1', damage: 'trap' }).figure('m1').hp).toBe(7);
  expect(table.do('suffer', { figure: 'm1', damage: 'hazard' }).figure('m1').hp).toBe(6);
});

test('at the end of a round, a deck that showed a shuffle mark is reshuffled, and no other', () => {
  const cards = [{ initiative: 50, shuffle: true }, { initiative: 51 }, { initiative: 52 }];
  const modifiers = [
    { value: 'double', shuffle: true },
    { value: 0, count: 2 },
  ];
  const table = new TestTable({ monsters: { orc: { cards } }, modifiers });
  const seen = new Set();
  for (let round = 0; round < 10; round++) {
    table.round(1, 2).draw('m1', 0);
    const decks = () => [table.state.abilities[0], table.state.modifiers[1]];
    const shown = decks().map(({ drawn }) => drawn);
    table.confirm().finishRound();
    const kept = shown.map((drawn) => (drawn.includes(0) ? [] : drawn));
    expect(decks().map(({ drawn }) => drawn)).toEqual(kept);
    kept.forEach((drawn, deck) => seen.add(`${deck} ${drawn.length > 0}`));
  }
  expect(seen.size).toBe(4);
});

test('two devices that end the same turn end it once', () => {
  const table = new TestTable().round(10, 20).endTurn();
  expect(table.refusal('end-turn', { figure: 'c1' })).toMatch(/not the turn/);
});

test('steps are checked off in order, and what a monster does to itself happens in its place', () => {
  const actions = [
    { action: 'damage', value: 3 },
    { action: 'move', value: 1 },
    { action: 'heal', value: 1 },
    { action: 'trait', text: 'Glows' },
    { action: 'attack', value: -1 },
    { action: 'shield', value: 2 },
  ];
  const table = new TestTable({ monsters: { orc: at(5, ...actions) } }).round(10, 20);
  expect(table.state.turn.steps.map(({ value }) => value)).toEqual([3, 3, 1, 2, 2]);
  expect(table.figure('m1')).toMatchObject({ hp: 7, roundShield: 0 });
  expect(table.do('step', { figure: 'm1', step: 1 }).figure('m1')).toMatchObject({
    hp: 8,
    roundShield: 0,
  });
  expect(table.endTurn().figure('m1').roundShield).toBe(2);
  table.finishRound();
  expect(table.figure('m1').roundShield).toBe(0);
});

test('a monster that dies of its own step does no more, and its death is announced', () => {
  const orc = { ...at(5, { action: 'damage', value: 10 }, summon), on_death: 'It bursts.' };
  const table = new TestTable({ monsters: { orc, imp: {} } }).round(10, 20);
  expect([table.acting, monsterFigures(table.state)]).toEqual(['c1', []]);
  expect(table.events).toContainEqual(expect.objectContaining({ onDeath: 'It bursts.' }));
});

test("a boss's special is written out as steps, and a heal goes to the ally that the table picks", () => {
  const specials = [{ actions: [{ action: 'heal', value: 'C', who: 'allies' }] }];
  const king = { boss: true, specials, ...at(5, { action: 'special', number: 1 }) };
  const table = new TestTable({ monsters: { king, imp: {} }, rooms: [['king', 'imp']] });
  table.round(10, 20).do('hit', { figure: 'm2', damage: 5 });
  const on = (figure) => ({ step: 0, aim: { figure, edge: 'normal' } });
  expect(table.refusal('target', on('c1'))).toMatch(/no target/);
  expect(table.do('target', on('m2')).figure('m2').hp).toBe(7);
});
