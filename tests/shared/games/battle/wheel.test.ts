import { expect, test } from 'vitest';
import { ana, ben, build, cy, monsterTurn, play, refusal } from '#tests/support/situations';

test('heroes start on 0 in party order, and monsters on 2', () => {
  const start = { rows: ['abc.G'], golem: { does: {} } };
  expect(play(start)).toMatchObject({ next: 'ana', cy: { wheel: 0 }, golem: { wheel: 2 } });
  expect(play({ ...start, steps: [ana('wait'), ben('wait'), cy('wait')] }).next).toBe('ana');
});

test('the lowest clock acts, and the first to arrive wins a tie', () => {
  const result = play({
    rows: ['a..', '.bG'],
    golem: { does: {} },
    steps: [ana('move', [1, 0]), ben('attack', 'golem'), ana('attack', 'golem')],
  });
  expect(result).toMatchObject({ order: ['ana', 'ben', 'ana', 'golem'], next: 'ben' });
  expect(result).toMatchObject({ ana: { wheel: 3 }, ben: { wheel: 2 }, golem: { wheel: 4 } });
});

test('a creature wraps from segment 7 to 0, and one waiting on 7 still goes first', () => {
  const result = play({ rows: ['a.G'], ana: { wheel: 6 }, steps: [ana('rest')] });
  expect(result).toMatchObject({ ana: { wheel: 0 }, order: ['ana', 'golem'] });
});

test('a hero cannot act out of turn', () => {
  expect(refusal({ rows: ['ab.G'], steps: [ben('wait')] })).toBe("It is ana's turn.");
});

test.each([
  [0, 1],
  [7, 7],
  [12, 7],
])('a printed cost of %i is held to %i', (wheel_cost, wheel) => {
  expect(monsterTurn({ rows: ['aG'], golem: { does: { wheel_cost } } }).golem.wheel).toBe(wheel);
});

test('Wait costs 1 and does nothing', () => {
  const [before, after] = [[], [ana('wait')]].map((steps) => play({ rows: ['aG'], steps }));
  expect(after.creatures).toEqual({ ...before.creatures, ana: { ...before.ana, wheel: 1 } });
});

test('a free action keeps the turn, even when Slowed', () => {
  const result = play({
    rows: ['ab.G'],
    ana: { build: build(), conditions: ['slowed'] },
    steps: [ana.handles('drop', 'club')],
  });
  expect(result).toMatchObject({ next: 'ana', order: [], ana: { wheel: 0 } });
});

test('a creature at 0 HP leaves wheel and board at once, and HP never shows below 0', () => {
  const result = play({
    rows: ['aI..G', 'b....'],
    ana: { attack: { damage: 5 } },
    imp: { hp: 1, does: { damage: 1 } },
    steps: [ana('attack', 'imp'), ben('move', [1, 0]), ben('rest'), ana('wait')],
  });
  expect(result.imp).toMatchObject({ hp: 0, at: null, wheel: null, defeated: true });
  expect(result.order).not.toContain('imp');
});

test('the heroes win when the boss falls, and nothing more can be played', () => {
  const spec = { rows: ['aGI'], golem: { hp: 1 }, steps: [ana('attack', 'golem')] };
  expect(play(spec)).toMatchObject({ outcome: 'victory', next: null, prompt: null });
  expect(refusal({ ...spec, steps: [...spec.steps, ana('wait')] })).toMatch(/is over/);
  expect(play({ ...spec, goal: { kind: 'defeat_all' } }).outcome).toBeNull();
});

test('the heroes lose when the last of them falls', () => {
  const golem = { does: { damage: 3 } };
  expect(monsterTurn({ rows: ['aG.b'], golem }).outcome).toBeNull();
  expect(monsterTurn({ rows: ['aG'], golem }).outcome).toBe('defeat');
});

test('if both sides are beaten by one action, the heroes win', () => {
  const effects = [{ action: 'damage', amount: 10, who: 'self' }];
  const result = monsterTurn({ rows: ['aG'], golem: { does: { damage: 3, effects } } });
  expect(result).toMatchObject({ outcome: 'victory', ana: { defeated: true } });
});

test('a party that can never act again loses instead of hanging', () => {
  const does = { damage: 0, applies: ['stunned'], wheel_cost: 1 };
  expect(monsterTurn({ rows: ['aG'], golem: { does } }).log.at(-1)).toMatch(/no hero can act/);
});
