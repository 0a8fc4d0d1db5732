import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder, testHost } from '#tests/support/hosts';
import { libraryOf } from '#tests/support/library';

const game = 'battle';
const ELDER = { id: 'elder', extends: 'cinder-wyrm', name: 'Elder', hp: 31 };

async function withElder() {
  const owner = await testHost();
  const library = libraryOf(owner);
  await library.edit('monsters', 'cinder-wyrm', ELDER);
  return { owner, ...library };
}

test('a variant is stored as its differences, and follows its parent, as its draft does', async () => {
  const { owner, edit, find, open, stored } = await withElder();
  expect(stored('monsters', 'elder')).toEqual(ELDER);
  const value = { ...(await open('monsters', 'elder')).saved, hp: 40 };
  await owner.call('library.draft', { game, kind: 'monsters', id: 'elder', draft: { value } });
  await edit('monsters', 'cinder-wyrm', { hp: 14, immune: [] });
  expect(await find('monsters', 'elder')).toMatchObject({ hp: 31, immune: [] });
  expect((await open('monsters', 'elder')).draft).toEqual({ value: { ...value, immune: [] } });
});

test('a change that would close a cycle or break a variant is refused', async () => {
  const { edit, open } = await withElder();
  await expect(edit('monsters', 'cinder-wyrm', { extends: 'elder' })).rejects.toThrow(/cycle/);
  await edit('monsters', 'cinder-wyrm', { id: 'pup', name: 'Pup' });
  const { states } = (await open('monsters', 'pup')).saved;
  await edit('monsters', 'pup', { states: { ...states, nap: states.coil } });
  await edit('monsters', 'pup', {
    id: 'sleepy',
    name: 'Sleepy',
    extends: 'pup',
    start_state: 'nap',
  });
  await expect(edit('monsters', 'pup', { states })).rejects.toThrow(/break the monster “Sleepy”/);
});

test('a variant whose parent is deleted waits for repair', async () => {
  const { owner } = await withElder();
  const items = [{ kind: 'monsters', value: { id: 'eldest', extends: 'elder' } }];
  await owner.call('library.add', { game, items });
  const elder = { game, kind: 'monsters', id: 'elder' };
  expect(await owner.call('library.uses.list', elder)).toHaveLength(1);
  await owner.call('library.delete', elder);
  const entries = await owner.call('library.list', { game });
  expect(entries.find(({ id }) => id === 'eldest').setAside).toMatch(/no monster `elder`/);
});

test('a step that changes a parent and its variant leaves the variant following', async () => {
  const { owner, find, stored } = await withElder();
  const values = [
    { ...(await find('monsters', 'elder')), hp: 34 },
    { ...(await find('monsters', 'cinder-wyrm')), immune: [] },
  ];
  const items = values.map((value) => ({ kind: 'monsters', value }));
  const { undo } = await owner.call('library.apply', { game, items });
  expect(stored('monsters', 'elder')).toEqual({ ...ELDER, hp: 34 });
  await owner.call('library.apply', { game, ...undo });
  expect(stored('monsters', 'elder')).toEqual(ELDER);
});

test('the rules are an item, of which only the changes are stored and exported', async () => {
  const owner = await testHost();
  const { edit, find, stored } = libraryOf(owner);
  const { helpless_turns } = await find('rules', 'rules');
  await edit('rules', 'rules', { helpless_turns: 9 });
  expect((await owner.call('content.get', { game })).content.rules.helpless_turns).toBe(9);
  const keys = [{ kind: 'rules', id: 'rules' }];
  const [file] = await owner.call('library.export', { game, keys, form: 'folder' });
  expect(atob(file.base64)).toBe('rules: {helpless_turns: 9}\n');
  await expect(edit('rules', 'rules', { quick_battle: 'none' })).rejects.toThrow(/no scenario/);
  await edit('rules', 'rules', { helpless_turns });
  expect(stored('rules', 'rules')).toBeNull();
});

test('a pack wins over the library, as it does on the command line', async () => {
  const pack = scratchFolder().path('pack.yaml');
  writeFileSync(pack, '{ id: elder, extends: cinder-wyrm, hp: 5 }');
  const owner = await (await withElder()).owner.reopen({ packs: [pack] });
  expect((await libraryOf(owner).find('monsters', 'elder')).hp).toBe(5);
});
