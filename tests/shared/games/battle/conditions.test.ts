import { expect, test } from 'vitest';
import { ana, ben, monsterTurn, play } from '#tests/support/situations';

const rows = ['aG'];
const costsOf = (result, id) =>
  result
    .all('turn_ended')
    .filter(({ creature }) => creature === id)
    .map(({ cost }) => cost);

test('Stunned skips one turn at a cost of 2', () => {
  expect(play({ rows, ana: { conditions: ['stunned'] } })).toMatchObject({
    order: ['ana'],
    ana: { wheel: 2, conditions: [] },
  });
});

test('a Stunned monster draws nothing', () => {
  const result = monsterTurn({ rows, golem: { does: { damage: 1 }, conditions: ['stunned'] } });
  expect(result).toMatchObject({ golem: { wheel: 2 }, ana: { hp: 3 } });
  expect(result.all('beads_drawn')).toEqual([]);
});

test('a boss cannot be stunned again until it has acted, but a minion can', () => {
  const skipsOf = (traits) =>
    play({
      rows,
      ana: { attack: { applies: ['stunned'] } },
      golem: { does: {}, traits },
      steps: Array(3).fill(ana('attack', 'golem')),
    })
      .events.filter(({ type }) => type === 'turn_skipped' || type === 'state_entered')
      .map(({ type }) => type === 'turn_skipped');
  expect(skipsOf({})).toEqual([true, false, true]);
  expect(skipsOf({ minion: 'elite' })).toEqual([true, true, true]);
});

test('Burning deals 1 as each of the next two turns begins, whatever the Defense', () => {
  const hero = { hp: 5, conditions: ['burning'], stats: { armor: 9, evasion: 9 } };
  const hpAfter = (turns) => play({ rows, ana: hero, steps: ana.waits(turns) }).ana.hp;
  expect([0, 1, 2].map(hpAfter)).toEqual([4, 3, 3]);
});

test('if Burning defeats its bearer, there is no action', () => {
  const golem = { hp: 1, does: { damage: 1 }, conditions: ['burning'] };
  expect(monsterTurn({ rows, golem })).toMatchObject({ outcome: 'victory', ana: { hp: 3 } });
});

test('Slowed adds 1 to the cost of the next two turns, skipped ones too', () => {
  const slowed = play({ rows, ana: { conditions: ['slowed'] }, steps: ana.waits(3) });
  expect(costsOf(slowed, 'ana')).toEqual([2, 2, 1]);
  const both = play({ rows, ana: { conditions: ['slowed', 'stunned'] }, steps: ana.waits(2) });
  expect(costsOf(both, 'ana')).toEqual([3, 2, 1]);
});

test("a condition gained in the bearer's own turn counts from the next", () => {
  const legend = { t: [{ id: 'trap', effect: 'slow' }] };
  const result = play({ rows: ['atG'], legend, steps: [ana('move', [1, 0]), ana.waits(3)] });
  expect(costsOf(result, 'ana')).toEqual([1, 2, 2, 1]);
});

test('Poisoned cannot regain HP for three turns', () => {
  const hpAfter = (turns) =>
    play({
      rows: ['a+G'],
      ana: { hp: 1, conditions: ['poisoned'] },
      steps: [ana.waits(turns), ana('move', [1, 0])],
    }).ana.hp;
  expect([0, 2, 3].map(hpAfter)).toEqual([1, 1, 2]);
});

test('Poisoned stops the Heal action too', () => {
  const poisoned = { hp: 1, conditions: ['poisoned'] };
  const spec = { rows: ['abG'], ana: { hand: ['white'] }, ben: poisoned };
  expect(play({ ...spec, steps: [ana('heal', 'ben')] }).ben.hp).toBe(1);
});

test("durations count only the bearer's own turns", () => {
  const result = play({
    rows: ['abG'],
    ana: { conditions: ['slowed', 'poisoned'], wheel: 5 },
    steps: ben.waits(5),
  });
  expect(result.piles.ana.conditions).toMatchObject([{ turns: 2 }, { turns: 3 }]);
  expect(result.ben.conditions).toEqual([]);
});

test('reapplying refreshes and never stacks', () => {
  const result = play({
    rows,
    ana: { attack: { applies: ['slowed'] } },
    golem: { does: { wheel_cost: 1 } },
    steps: [ana('attack', 'golem'), ana('attack', 'golem'), ana.waits(4)],
  });
  expect(costsOf(result, 'golem')).toEqual([2, 2, 2, 1]);
});
