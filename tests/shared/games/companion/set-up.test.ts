import { expect, test } from 'vitest';
import {
  createCompanion,
  levelOf,
  levelValues,
  monsterFigures,
  recommendedLevel,
  standeesFor,
} from '#shared/games/companion';
import { content } from '#tests/support/companion';
import { TestTable } from '#tests/support/companion-table';

const numbers = (table) => monsterFigures(table.state).map(({ number }) => number);

test('a table has two to four characters', () => {
  const { setup } = new TestTable().game.schemas;
  const allowed = [1, 2, 3, 4, 5].filter((characters) => setup.safeParse({ characters }).success);
  expect(allowed).toEqual([2, 3, 4]);
});

test('content with too few goals for the party is refused, saying how many it needs', () => {
  const game = createCompanion({ ...content, goals: content.goals.slice(0, 5) });
  expect(game.checkSetup({ characters: 2 })).toBeNull();
  expect(game.checkSetup({ characters: 3 }).reason).toMatch(/need 6 battle goals/);
});

test('each seat picks a class and a level, which gives its maximum HP', () => {
  const table = new TestTable().do('join', { class: 'hero', level: 1, name: 'Ада' }, 'c2');
  expect(table.game.prompts(table.state)).toEqual([{ seat: 'c1', kind: 'party' }]);
  expect(table.refusal('join', { class: 'heor', level: 1 }, 'c1')).toMatch(/did you mean `hero`/);
  table.do('join', { class: 'hero', level: 9 }, 'c1').toEvents();
  expect(table.state.figures).toMatchObject([
    { name: 'Hero', hp: 12 },
    { name: 'Ада', hp: 8 },
  ]);
});

test('the level gives trap damage, gold a coin and bonus XP', () => {
  const table = new TestTable().join();
  const rows = [0, 1, 2, 3, 4, 5, 6, 7].map((level) =>
    levelValues(table.do('level', { level }).table),
  );
  expect(rows.map(({ trap }) => trap)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  expect(rows.map(({ goldPerCoin }) => goldPerCoin)).toEqual([2, 2, 3, 3, 4, 4, 5, 6]);
  expect(rows.map(({ bonusXp }) => bonusXp)).toEqual([4, 6, 8, 10, 12, 14, 16, 18]);
  expect(levelOf(table.do('level', { level: null }).state)).toBe(1);
});

test('the recommended level is half the average character level, rounded up', () => {
  const parties = [
    [2, 2],
    [2, 3],
    [1, 1],
    [9, 9, 9, 9],
    [4, 4, 5],
  ];
  const levels = parties.map((party) => recommendedLevel(party.map((level) => ({ level }))));
  expect(levels).toEqual([1, 2, 1, 5, 3]);
});

test('the scenario begins when all have confirmed, and a change asks everyone again', () => {
  const table = new TestTable().join();
  expect(table.refusal('ready', {}, 'c1')).toMatch(/Choose a scenario/);
  table.do('scenario', { scenario: 'trial' }).do('ready', {}, 'c1').do('level', { level: 3 });
  expect(table.do('ready', {}, 'c2').state.stage).toBe('scenario');
  expect(table.refusal('ready')).toMatch(/for itself/);
  expect(table.do('ready', {}, 'c1').state.stage).toBe('events');
});

test('each character is dealt two battle goals, with no overlap, and keeps one of them', () => {
  const table = new TestTable({ characters: 4 }).toEvents().do('set-out');
  const [first, second] = table.state.secrets;
  expect(new Set(table.state.secrets.flatMap(({ offered }) => offered)).size).toBe(8);
  expect(first.offered).toHaveLength(2);
  expect(table.refusal('goal', { goal: second.offered[0] }, 'c1')).toMatch(/you were dealt/);
});

test('a goal, and an initiative before the reveal, reach only the devices of that character', () => {
  const table = new TestTable({ characters: 3 }).open().do('initiative', { initiative: 73 }, 'c1');
  const seenBy = (...seats) => JSON.stringify([table.game.view(table.state, seats), table.events]);
  const { goal } = table.state.secrets[0];
  for (const secret of [`"${goal}"`, '73']) {
    expect(seenBy('table', 'c2', 'c3')).not.toContain(secret);
    expect(seenBy('c1', 'c2')).toContain(secret);
  }
  table.round(73, 20, 30);
  expect(seenBy('c2')).toContain('73');
  expect(seenBy('c2')).not.toContain(`"${goal}"`);
});

test.each([
  [2, []],
  [3, ['normal']],
  [4, ['elite']],
])('a place is absent, normal or elite by the size of the party: %i', (characters, ranks) => {
  const place = { monster: 'orc', two: 'absent', three: 'normal', four: 'elite' };
  const table = new TestTable({ characters, rooms: [[place]] }).toRoom();
  expect(monsterFigures(table.state).map(({ rank }) => rank)).toEqual(ranks);
});

test('the standees that a party needs are counted by monster', () => {
  expect(standeesFor(content.scenarios[0].rooms.slice(0, 2), 3)).toEqual([
    { monster: 'wrecker', normal: 2, elite: 1 },
    { monster: 'reed-stalker', normal: 0, elite: 1 },
    { monster: 'bilge-rat', normal: 2, elite: 0 },
  ]);
});

test('standees are limited, and elites get theirs first', () => {
  const rooms = [['orc', 'orc', 'elite orc']];
  const table = new TestTable({ monsters: { orc: { standees: 2 } }, rooms }).toRoom();
  expect(monsterFigures(table.state).map(({ rank }) => rank)).toEqual(['elite', 'normal']);
  expect(table.state.arrival.missing).toEqual(['orc']);
});

test('standee numbers are picked, and stay unique within a type', () => {
  const table = new TestTable({ rooms: [['orc', 'orc'], ['orc']] }).toRoom();
  expect(numbers(table.do('standee', { figure: 'm1', number: 5 }))).toEqual([5, 2]);
  expect(numbers(table.do('standee', { figure: 'm2', number: 5 }))).toEqual([2, 5]);
  expect(table.refusal('standee', { figure: 'm1', number: 7 })).toMatch(/1 to 6/);
  table.confirmAll().do('reveal', { room: 1 });
  expect(table.refusal('standee', { figure: 'm3', number: 5 })).toMatch(/already on the board/);
});

test('standee numbers are randomised as often as wanted, sparing those on the board', () => {
  const table = new TestTable({ rooms: [['orc'], ['orc', 'orc', 'orc']] }).open();
  table.do('reveal', { room: 1 });
  const draws = Array.from({ length: 20 }, () => numbers(table.do('randomise')));
  for (const drawn of draws) expect([drawn[0], new Set(drawn).size]).toEqual([1, 4]);
  expect(new Set(draws.flat())).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test('stats follow formulas, the rank and the level, and a boss grows with the party', () => {
  const monsters = {
    orc: { health: '4 + L', elite: { attack: 5 }, levels: [{ level: 1, elite: { shield: 2 } }] },
    king: { boss: true, health: '10xC' },
  };
  const rooms = [['orc', 'elite orc', 'king']];
  expect(
    monsterFigures(new TestTable({ monsters, rooms, characters: 3 }).open().state),
  ).toMatchObject([
    { rank: 'elite', hp: 5, attack: 5, shield: 2 },
    { rank: 'normal', hp: 5, attack: 3, shield: 0 },
    { rank: 'boss', hp: 30 },
  ]);
});
