import { expect, test } from 'vitest';
import { testHost } from '#tests/support/hosts';

const game = 'battle';
const weaponsOf = async (owner) => (await owner.call('content.get', { game })).content.weapons;
const asItems = (values) => values.map((value) => ({ kind: 'weapons', value }));

test('several items are saved as one step, which can be undone and redone', async () => {
  const owner = await testHost();
  const shipped = await weaponsOf(owner);
  const changed = [
    { ...shipped[0], name: 'Renamed' },
    ...shipped.slice(1),
    { ...shipped[1], id: 'new' },
  ];
  const { undo } = await owner.call('library.apply', { game, items: asItems(changed) });
  expect(await weaponsOf(owner)).toEqual(changed);
  const { undo: redo } = await owner.call('library.apply', { game, ...undo });
  expect(await weaponsOf(owner)).toEqual(shipped);
  await owner.call('library.apply', { game, ...redo });
  expect(await weaponsOf(owner)).toEqual(changed);
});

test('one faulty item refuses the whole step, and its error has a path', async () => {
  const owner = await testHost();
  const shipped = await weaponsOf(owner);
  const items = asItems([
    { ...shipped[0], name: 'Renamed' },
    { ...shipped[1], name: '' },
  ]);
  const { diagnostics } = await owner.call('library.apply', { game, items });
  expect(diagnostics).toMatchObject([[], [{ path: ['name'] }]]);
  expect(await weaponsOf(owner)).toEqual(shipped);
});
