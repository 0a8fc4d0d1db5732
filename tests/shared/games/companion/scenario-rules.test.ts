import { describe, expect, test } from 'vitest';
import {
  describeProposal,
  doorsOf,
  scriptOf,
  sectionsOnOffer,
  targetsOf,
  treasuresLeft,
} from '#shared/games/companion';
import { TestTable } from '#tests/support/companion-table';

const orcs = (count, more = {}) => Array(count).fill({ monster: 'orc', ...more });
const spawn = { effect: 'spawn', monster: 'orc' };

function tableWith({ rooms = [{ monsters: orcs(1) }], monsters, ...scenario }) {
  const named = rooms.map((room, index) => ({ name: `Room ${index + 1}`, ...room }));
  return new TestTable({
    monsters,
    scenarios: [{ id: 'trial', name: 'Trial', rooms: named, ...scenario }],
  }).open();
}

const proposals = (table) => scriptOf(table.state).proposals;
const proposed = (table) =>
  proposals(table)
    .map((it) => describeProposal(table.table, it))
    .map(({ title, lines }) => [title, ...lines].join(': '));
const answer = (table, apply = true, more = {}) =>
  table.do('rule', { proposal: proposals(table)[0].id, apply, ...more });

describe('rules', () => {
  test('a round’s rule waits for a tap, holds back the cards, and can be undone', () => {
    const table = tableWith({
      rules: [
        { round: 'R % 2 == 1', effects: [{ ...spawn, two: 'elite', count: 'C', near: 'b' }] },
      ],
    });
    expect(proposed(table)).toEqual(['Start of round 1: Spawn 2 elite orc at b']);
    expect(table.round(1, 2).game.prompts(table.state)).toEqual([
      { seat: 'table', kind: 'initiative' },
    ]);
    expect(answer(table).order).toEqual(['c1', 'c2', 'm2', 'm3', 'm1']);
    expect(table.refusal('rule', { proposal: 0, apply: true })).toMatch(/dealt with/);
    expect(answer(table.undo(), false).order).toEqual(['c1', 'c2', 'm1']);
    table.finishRound();
    expect(proposed(table)).toEqual([]);
    table.round(1, 2).finishRound();
    expect(proposed(table)).toEqual(['Start of round 3: Spawn 2 elite orc at b']);
  });

  test('a skipped rule can be brought back after its moment, until it is applied', () => {
    const table = tableWith({
      rules: [{ when: 'whenever', round: 'R == 1', once: true, effects: [spawn] }],
    });
    answer(table, false).round(1, 2).finishRound();
    expect(proposed(table.do('recall-rule', { rule: 0 }))).toEqual([
      'Special rule: Spawn 1 normal orc',
    ]);
    expect(answer(table).figure('m2').type).toBe('orc');
    expect(table.refusal('recall-rule', { rule: 0 })).toMatch(/not skipped/);
  });

  test('a round’s end comes before the next one’s start, and a rule can end another', () => {
    const rules = [
      { round: 'R > 1', effects: [{ effect: 'element', element: 'ice' }] },
      { when: 'round-end', once: true, effects: [{ effect: 'disable', rules: [1] }] },
    ];
    const table = tableWith({ rules }).round(1, 2);
    table.finishRound();
    expect(proposed(table)).toEqual([
      'End of round 1: End 1 special rule',
      'Start of round 2: Ice turns strong',
    ]);
    answer(table).round(1, 2).finishRound();
    expect(proposed(table)).toEqual([]);
  });

  test('a rule comes up when a marked figure falls, and may reveal a room or end the scenario', () => {
    const killed = (marker) => [{ check: 'killed', who: 'monsters', marker }];
    const table = tableWith({
      rooms: [
        { monsters: [...orcs(1), ...orcs(1, { marker: 'a' })] },
        { monsters: orcs(1, { marker: 'b' }) },
      ],
      rules: [
        { when: 'whenever', checks: killed('a'), effects: [{ effect: 'reveal', rooms: [2] }] },
        {
          when: 'whenever',
          rooms: [2],
          checks: killed('b'),
          effects: [{ effect: 'finish', result: 'victory' }],
        },
      ],
    }).round(1, 2);
    expect(proposed(table.do('hit', { figure: 'm1', damage: 10 }))).toEqual([]);
    answer(table.do('hit', { figure: 'm2', damage: 10 })).confirmAll();
    expect([table.state.revealed, proposed(table)]).toEqual([[0, 1], []]);
    expect(answer(table.do('hit', { figure: 'm3', damage: 10 })).state.result).toBe('victory');
  });

  test('figures are chosen before any effect, and a turn’s rule means only whose turn it was', () => {
    const effects = [
      { effect: 'give', conditions: ['poison'], lacks: ['poison'] },
      { effect: 'damage', value: 'H/2', has: ['poison'] },
    ];
    const table = tableWith({ rules: [{ when: 'turn-end', effects }] })
      .round(1, 2)
      .give('c2', 'poison');
    answer(table.endTurn());
    expect([table.figure('c1').hp, table.figure('c1').conditions, table.figure('c2').hp]).toEqual([
      10,
      ['poison'],
      10,
    ]);
    expect(answer(table.endTurn()).figure('c2').hp).toBe(5);
    expect(proposed(table.endTurn())).toEqual([]);
  });

  test('a change of numbers follows its count, reaches later monsters, and keeps corrections', () => {
    const table = tableWith({
      objectives: [{ id: 'idol', name: 'Idol', health: 1 }],
      rooms: [{ monsters: orcs(1), objectives: [{ objective: 'idol', count: 2 }] }],
      rules: [
        {
          when: 'whenever',
          checks: [{ check: 'present', who: 'objectives', count: 0 }],
          effects: [{ effect: 'stats', attack: 'F', health: 'H' }],
        },
      ],
    });
    answer(table)
      .do('adjust', { figure: 'm1', field: 'attack', by: 10 })
      .do('hit', { figure: 'm1', damage: 4 });
    table
      .do('hit', { figure: 'o2', damage: 1 })
      .do('add-monster', { monster: 'orc', rank: 'normal', summoned: false });
    expect([table.figure('m1'), table.figure('m4')]).toMatchObject([
      { attack: 14, hp: 16, maxHp: 20 },
      { attack: 4, hp: 20 },
    ]);
  });

  test('a count can be asked of the table, and a dormant monster draws no card', () => {
    const table = tableWith({
      rules: [
        { effects: [{ effect: 'sleep', who: 'monsters' }] },
        { effects: [{ ...spawn, count: 'X' }] },
      ],
    });
    answer(table);
    expect(table.refusal('rule', { proposal: 1, apply: true })).toMatch(/what X is/);
    expect(answer(table, true, { x: 0 }).round(1, 2).state.abilities).toEqual([]);
    expect(table.do('dormant', { figure: 'm1', on: false }).order).toEqual(['c1', 'c2', 'm1']);
  });
});

test('an escort acts in its place, and each side attacks the others', () => {
  const attacking = { cards: [{ initiative: 50, actions: [{ action: 'attack' }] }] };
  const table = tableWith({
    monsters: { orc: attacking, guard: { health: 'L' }, crab: {} },
    roles: [
      { monster: 'guard', side: 'ally', level: 2 },
      { monster: 'crab', side: 'apart' },
    ],
    objectives: [
      {
        id: 'sage',
        name: 'Sage',
        health: '2xC',
        escort: true,
        initiative: 5,
        actions: [{ action: 'attack', value: 2 }],
      },
      { id: 'idol', name: 'Idol', health: 3 },
    ],
    rooms: [
      {
        monsters: ['orc', 'guard', 'crab'].map((monster) => ({ monster })),
        objectives: [{ objective: 'sage' }, { objective: 'idol' }],
      },
    ],
  }).round(60, 70);
  const targets = () => targetsOf(table.state, table.state.turn.steps[0]).map(({ name }) => name);
  expect([table.acting, table.figure('o4').hp, table.figure('m2').hp]).toEqual(['o4', 4, 3]);
  expect(targets()).toEqual(['orc', 'crab', 'Idol']);
  table.endTurn().do('go-first', { group: 'monster:orc' });
  expect(targets()).toEqual(['Hero', 'Hero 2', 'guard', 'crab', 'Sage']);
  expect(table.do('hit', { figure: 'm2', damage: 3 }).state.looseCoins).toBe(0);
});

test('a section brings its rooms and rules, and then those that follow it', () => {
  const table = tableWith({
    sections: [
      { id: 'a', name: 'A' },
      { id: 'b', name: 'B', after: ['a'] },
    ],
    rooms: [{}, { section: 'a', open: true, monsters: orcs(1) }, { section: 'a', behind: [2] }],
    rules: [{ when: 'whenever', section: 'a', note: 'Mind the step.' }],
  });
  const offered = () => [
    sectionsOnOffer(table.table).map(({ id }) => id),
    doorsOf(table.table),
    proposed(table),
  ];
  expect(offered()).toEqual([['a'], [], []]);
  expect(table.refusal('reveal', { room: 1 })).toMatch(/no such room/);
  table.do('open-section', { section: 'a' }).confirmAll();
  expect([...offered(), table.figure('m1').hp]).toEqual([['b'], [2], ['Special rule'], 10]);
});

test('a treasure goes to its looter, once in a campaign; a goal comes back', () => {
  const treasures = [
    { name: 'Chest', damage: 3, reward: { gold: 7 } },
    { name: 'Relic', goal: true },
  ];
  const table = tableWith({ rooms: [{ treasures }] });
  for (const treasure of [0, 1]) table.do('treasure', { figure: 'c2', room: 0, treasure });
  expect([table.state.characters.map(({ gold }) => gold), table.figure('c2').hp]).toEqual([
    [0, 7],
    7,
  ]);
  table.do('finish', { result: 'defeat' }).do('next-scenario').open();
  expect(treasuresLeft(table.table).map(({ name }) => name)).toEqual(['Relic']);
});

describe('monsters’ cards', () => {
  const acting = (actions, stats = {}) =>
    new TestTable({ monsters: { orc: { ...stats, cards: [{ initiative: 5, actions }] } } }).round(
      10,
      20,
    );

  test('the table is asked for X before any step runs', () => {
    const table = acting(
      [
        { action: 'damage', value: 'X' },
        { action: 'attack', value: 1 },
      ],
      { attack: '3+X' },
    );
    expect([table.refusal('end-turn', { figure: 'm1' }), table.figure('m1').hp]).toEqual([
      'Say first what X is.',
      10,
    ]);
    table.do('set-x', { figure: 'm1', x: 2 });
    expect([table.state.turn.steps[1].value, table.figure('m1').hp]).toEqual([6, 8]);
  });

  test('an area attack stays open for more targets', () => {
    const table = acting([{ action: 'attack', area: '@oo' }]);
    table.do('target', { step: 0, aim: { figure: 'c1', edge: 'normal' } }).confirm();
    expect(table.state.turn.steps[0]).toMatchObject({ status: 'open', area: '@oo' });
  });

  test('a summon can arrive with the health that its summoner has left', () => {
    const table = acting([
      { action: 'damage', value: 3 },
      { action: 'summon', monster: 'orc', health: 'HP' },
    ]);
    expect(table.endTurn().figure('m2')).toMatchObject({ hp: 7, maxHp: 10 });
  });

  test('monsters that share standees share their numbers', () => {
    const monsters = { orc: { standees: 2 }, chief: { standees_of: 'orc' } };
    const table = new TestTable({ monsters, rooms: [['orc', 'chief', 'chief']] });
    expect([table.toRoom().figure('m2').number, table.state.arrival.missing]).toEqual([
      2,
      ['chief'],
    ]);
  });
});
