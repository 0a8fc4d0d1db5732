import { expect, test } from 'vitest';
import { ana, ben, monsterTurn } from '#tests/support/situations';

const smash = (more) => ({
  does: { damage: 2, windup: true, wheel_cost: 3, area: 'radius 1', ...more },
});

test('the first turn marks the tiles, at half the cost rounded up', () => {
  const result = monsterTurn({ rows: ['.aG..'], golem: smash() });
  expect(result).toMatchObject({ ana: { hp: 3 }, golem: { wheel: 2 } });
  expect(result.piles.golem.windup.tiles).toEqual([
    [1, 0],
    [3, 0],
  ]);
});

test('the next turn strikes them without a draw, at half the cost again', () => {
  const result = monsterTurn({ rows: ['.aG'], golem: smash(), steps: [ana('wait')] });
  expect(result).toMatchObject({ ana: { hp: 1 }, golem: { wheel: 4 } });
  expect(result.all('beads_drawn')).toHaveLength(1);
});

test('the strike falls on the tiles: who left is safe, and who came is hit', () => {
  const result = monsterTurn({
    rows: ['.aG', '.b.'],
    golem: smash({ area: undefined }),
    steps: [ana('move', [0, 0]), ben('move', [1, 0])],
  });
  expect(result).toMatchObject({ ana: { hp: 3 }, ben: { hp: 1 }, golem: { at: [2, 0] } });
});

test('the strike waits until every marked hero has had a turn', () => {
  const spec = { rows: ['aGb'], golem: smash(), ana: { wheel: 3 }, ben: { wheel: 5 } };
  const steps = [ana('rest'), ben('wait'), ana('wait')];
  expect(monsterTurn({ ...spec, steps: steps.slice(0, 1) })).toMatchObject({ blows: [] });
  const result = monsterTurn({ ...spec, steps });
  expect(result.order.slice(0, 4)).toEqual(['golem', 'ana', 'ben', 'golem']);
  expect(result).toMatchObject({ ana: { hp: 1 }, ben: { hp: 1 } });
});

test('the strike does not wait for a hero who is not marked', () => {
  const spec = { rows: ['aG.b'], golem: smash(), ben: { wheel: 6 }, steps: [ana('wait')] };
  expect(monsterTurn(spec).order).toEqual(['golem', 'ana', 'golem']);
});

test('out of reach, the monster only approaches, at the full cost', () => {
  const result = monsterTurn({ rows: ['a....G'], golem: smash() });
  expect(result.golem).toMatchObject({ at: [3, 0], wheel: 3 });
  expect(result.piles.golem.windup).toBeNull();
});

test('a stun delays a wind-up', () => {
  const spec = { rows: ['aG'], golem: smash(), ana: { attack: { applies: ['stunned'] } } };
  const stun = ana('attack', 'golem');
  expect(monsterTurn({ ...spec, steps: [stun] }).ana.hp).toBe(3);
  const result = monsterTurn({ ...spec, steps: [stun, ana('wait')] });
  expect(result.ana.hp).toBe(1);
  expect(result.all('beads_drawn')).toHaveLength(1);
});

test("a wound-up `all` spares tiles out of the monster's sight", () => {
  const result = monsterTurn({
    rows: ['b#G....a'],
    golem: smash({ area: 'all' }),
    steps: [ana('wait'), ben('wait')],
    ana: { hp: 2, max_hp: 3 },
  });
  expect(result).toMatchObject({ ana: { defeated: true }, ben: { hp: 3 } });
});
