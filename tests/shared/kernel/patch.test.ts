import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from '#shared/kernel';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
// Few keys and values, so that two of them have much in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'constructor', '__proto__'), tie('value')),
  ),
}));

test('a stored patch gives the other value, to the order of its keys, and changes neither', () => {
  fc.assert(
    fc.property(value, value, (from, to) => {
      const before = JSON.stringify([from, to]);
      const result = patched(from, throughJson(diff(from, to)));
      expect(JSON.stringify([from, result])).toBe(before);
      expect(JSON.stringify([from, to])).toBe(before);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a patch holds only what changed, and the result shares the rest', () => {
  const items = Array.from({ length: 500 }, (_, id) => ({ id }));
  const from = { items, ground: [1, 2, 3] };
  const to = throughJson({ ...from, items: items.toSpliced(200, 1).with(3, { id: -1 }) });
  const patch = diff(from, to);
  expect(patch).toEqual({
    at: { items: { at: { 3: { at: { id: [-1] } } }, splice: [200, 1, []] } },
  });
  expect(patched(from, patch).ground).toBe(from.ground);
  expect(diff({ a: 1, b: undefined }, { a: 1 })).toBeNull();
});
