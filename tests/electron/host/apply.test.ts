import { expect, test } from 'vitest';
import { patched } from '#shared/kernel';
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

test('after any saves, a following window has what a fresh start gives', async () => {
  const owner = await testHost();
  const views = { content: {}, entries: {}, items: {} };
  const follow = async (host, view, { revision = null, value } = {}) => {
    const result = await host.call('content.follow', { game, view, since: revision });
    return { revision: result.revision, value: patched(value, result.patch) };
  };
  const [dagger] = await weaponsOf(owner);
  const child = { ...dagger, id: 'child', extends: 'dagger', name: 'Child' };
  const steps = [
    { items: asItems([child, { ...child, id: 'grandchild', extends: 'child' }]) },
    { items: asItems([{ ...dagger, price: 1 }]) },
    { items: asItems([{ ...child, price: 1, hands: 2 }]) },
    { items: [], deleted: [{ kind: 'weapons', id: 'dagger' }] },
  ];
  for (const step of steps) {
    expect(await owner.call('library.apply', { game, ...step })).toMatchObject({
      outcome: 'applied',
    });
    for (const view in views) views[view] = await follow(owner, view, views[view]);
  }
  expect(views.content.value.weapons.at(-1)).toMatchObject({ price: dagger.price, hands: 2 });
  const fresh = await owner.reopen();
  for (const view in views) expect(views[view].value).toEqual((await follow(fresh, view)).value);
});
