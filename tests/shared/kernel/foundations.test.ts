import { expect, test } from 'vitest';
import { fingerprint, noSuch, Random, SeededContext, suggest } from '#shared/kernel';

const draws = (random, count) => Array.from({ length: count }, () => random.below(1000));
const contextOf = (seed, positions) => new SeededContext(seed, () => undefined, positions);

test('a stream is untouched by draws from another, and resumes from its position', () => {
  const whole = draws(contextOf(1).random('a'), 6);
  const context = contextOf(1);
  const first = draws(context.random('a'), 3);
  expect(draws(context.random('b'), 6)).not.toEqual(whole);
  expect([...first, ...draws(contextOf(1, context.positions()).random('a'), 3)]).toEqual(whole);
  expect(draws(contextOf(2).random('a'), 6)).not.toEqual(whole);
});

test('every order of a shuffle is about as likely, also across neighbouring seeds', () => {
  const counts = new Map();
  for (let seed = 0; seed < 6000; seed++) {
    const order = Random.named(seed, 'deck').shuffled(['a', 'b', 'c']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test('a fingerprint ignores the order of keys and nothing else', () => {
  expect(fingerprint({ a: 1, b: { c: 2, d: 3 } })).toBe(fingerprint({ b: { d: 3, c: 2 }, a: 1 }));
  const near = [[1, 2], [2, 1], ['1', 2], [12], { 0: 1, 1: 2 }, [1, 2, null]];
  const many = Array.from({ length: 5000 }, (_, hp) => ({ hp }));
  expect(new Set([...near, ...many].map(fingerprint)).size).toBe(near.length + many.length);
});

test('a slip gets the nearest word as a suggestion, and a stranger gets none', () => {
  const states = ['idle', 'stone_slab_2', 'stone_slam'];
  expect(noSuch('state', 'stone_slan', states)).toBe(
    'no state `stone_slan`; did you mean `stone_slam`?',
  );
  expect(suggest('fireball', states)).toBeNull();
});

// Recorded matches hold these values, so a change here breaks every replay.
test('the generator and the fingerprint give the values that journals were recorded with', () => {
  expect([draws(Random.named(1, 'monster'), 4), fingerprint({ a: [1, 'é'] })])
    .toMatchInlineSnapshot(`
    [
      [
        354,
        137,
        253,
        563,
      ],
      "eedb725748e365bd",
    ]
  `);
});
