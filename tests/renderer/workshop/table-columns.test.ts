import { expect, test } from 'vitest';
import { z } from 'zod';
import { tableColumns } from '#renderer/workshop/table/table-columns';

test('a column comes with its first cell, and stays when its last is cleared', () => {
  const schema = z.object({ id: z.string(), stats: z.record(z.string(), z.int()) });
  const columnsFor = tableColumns(schema);
  const keysFor = (...items) =>
    columnsFor(items.map((item) => ({ item, path: [] }))).map(({ key }) => key);
  const first = { id: 'a', stats: { speed: 1 } };
  expect(keysFor(first, { id: 'b', stats: {} })).toEqual(['stats.speed']);
  expect(keysFor(first, { id: 'b', stats: { guard: 2 } })).toEqual(['stats.speed', 'stats.guard']);
  expect(keysFor(first, { id: 'b', stats: {} })).toEqual(['stats.speed', 'stats.guard']);
});
