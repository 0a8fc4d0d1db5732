import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PIXEL } from '#tests/support/designs';
import { scratchFolder, testHost } from '#tests/support/hosts';
import { libraryOf } from '#tests/support/library';

const BOSSES = `# Harder bosses.
monsters:
  # For veterans\u00a0!
  - id: elder
    extends: cinder-wyrm
    hp: 31 # was 28
    name: Elder\u00a0II

  - { id: pup, extends: cinder-wyrm,   hp: 4 }
`;
const ELDER = { game: 'battle', kind: 'monsters', id: 'elder' };
const eventually = (check) => vi.waitFor(check, { timeout: 10_000, interval: 10 });

async function linked(files = { 'bosses.yaml': BOSSES }) {
  const scratch = scratchFolder();
  const write = (name, text) => scratch.write(`project/${name}`, text);
  const path = (name = '') => scratch.path(`project/${name}`);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const it = {
    write,
    path,
    read: (name) => readFileSync(path(name), 'utf8'),
    status: () => it.owner.call('project.get', {}),
    hp: async (id = 'elder') => (await it.find('monsters', id))?.hp,
    use: (owner) => Object.assign(it, { owner }, libraryOf(owner)),
    /** Does at once what the watcher would set off. */
    sync(change = () => {}) {
      change();
      it.owner.host.project.sync();
      return it.status();
    },
    /** Closing writes what is due, and opening reads what `meanwhile` did. */
    async restart(meanwhile = () => {}) {
      it.owner.host.close();
      meanwhile();
      return it.use(await testHost({ data: it.owner.data })).status();
    },
  };
  it.use(await testHost()).owner.host.project.link(path());
  return it;
}

test('a save changes only its lines of the file, and a change in the file reaches the app', async () => {
  const { edit, hp, open, path, read, write } = await linked();
  expect((await open('monsters', 'elder')).text).toMatch(/For veterans[^]*was 28/);
  await edit('monsters', 'elder', { hp: 33 });
  await eventually(() => expect(read('bosses.yaml')).toBe(BOSSES.replace('31', '33')));
  write('.bosses.swp', BOSSES.replace('31', '35'));
  renameSync(path('.bosses.swp'), path('bosses.yaml'));
  await eventually(async () => expect(await hp()).toBe(35));
});

test('new items, comments, rules and pictures of any game get files, and deleted ones lose them', async () => {
  const it = await linked({});
  const { hash } = await it.owner.call('pictures.add', { ...PIXEL, name: 'My Eel.png' });
  const eel = { id: 'eel', extends: 'cinder-wyrm', icon: `picture:${hash}` };
  await it.edit('monsters', 'cinder-wyrm', eel, '# Slippery.\nid: eel');
  await it.edit('rules', 'rules', { helpless_turns: 9 });
  const kingdoms = libraryOf(it.owner, 'kingdoms');
  const [{ id }] = (await it.owner.call('content.get', { game: 'kingdoms' })).content.creatures;
  await kingdoms.edit('creatures', id, { attack: 9 });
  expect(await it.sync()).toMatchObject({ problems: [], conflicts: [], waiting: [] });
  expect(it.read('battle/monsters/eel.yaml')).toBe(
    'monsters:\n  # Slippery.\n  - id: eel\n    extends: cinder-wyrm\n    icon: My Eel.png\n',
  );
  expect(readFileSync(it.path('pictures/My Eel.png'), 'base64')).toBe(PIXEL.base64);
  expect(it.read('battle/rules.yaml')).toBe('rules: {helpless_turns: 9}\n');

  const other = await testHost();
  other.host.project.link(it.path());
  expect((await libraryOf(other).find('monsters', 'eel')).icon).toBe(eel.icon);
  expect(await other.call('pictures.get', { hash })).not.toBeNull();
  expect((await libraryOf(other, 'kingdoms').find('creatures', id)).attack).toBe(9);

  await it.owner.call('library.delete', { ...ELDER, id: 'eel' });
  await it.sync();
  expect(existsSync(it.path('battle/monsters/eel.yaml'))).toBe(false);
});

test.each([
  ['empty', ''],
  ['cut short', BOSSES.slice(0, -9)],
  [
    'in conflict in git',
    BOSSES.replace('    hp: 31', '<<<<<<< HEAD\n    hp: 1\n=======\n    hp: 2\n>>>>>>> b'),
  ],
  ['wrong', BOSSES.replace('hp: 31', 'hp: 1\n    start_state: nowhere')],
])(
  'a file that is %s keeps its last good version in play, and is not written',
  async (_how, text) => {
    const it = await linked();
    const { problems } = await it.sync(() => it.write('bosses.yaml', text));
    expect(problems[0]).toMatchObject({ file: 'bosses.yaml', severity: 'error' });
    expect([await it.hp(), await it.hp('pup')]).toEqual([31, 4]);
    await it.edit('monsters', 'elder', { hp: 33 });
    expect((await it.sync()).waiting).toMatchObject([ELDER]);
    expect(it.read('bosses.yaml')).toBe(text);
    await it.sync(() => it.write('bosses.yaml', BOSSES));
    expect(it.read('bosses.yaml')).toBe(BOSSES.replace('31', '33'));
  },
);

test.each([
  ['library', 33, 35],
  ['folder', 35, 33],
])(
  'when both sides changed and the %s wins, the other is in the history',
  async (keep, won, lost) => {
    const it = await linked();
    it.write('bosses.yaml', BOSSES.replace('31', '35').replace('hp: 4', 'hp: 5'));
    await it.edit('monsters', 'elder', { hp: 33 });
    const { conflicts } = await it.restart();
    expect(conflicts).toMatchObject([{ ...ELDER, changes: [{ key: 'hp', from: 33, to: 35 }] }]);
    expect([await it.hp(), await it.hp('pup')]).toEqual([33, 5]);
    await it.owner.call('project.resolve', { ...ELDER, keep });
    expect((await it.status()).conflicts).toEqual([]);
    expect(await it.hp()).toBe(won);
    expect(it.read('bosses.yaml')).toContain(`hp: ${won} # was 28`);
    const [save] = await it.owner.call('history.saves.list', { game: 'battle', limit: 1 });
    expect(save.changes).toEqual([{ key: 'hp', from: lost, to: won }]);
  },
);

test('a conflict names the values that differ, however each side spells the item', async () => {
  const it = await linked();
  it.write('dagger.yaml', 'weapons: [{ id: dagger, extends: dagger, price: 7 }]');
  await it.edit('weapons', 'dagger', { price: 8 });
  const [{ name, changes }] = (await it.sync()).conflicts;
  expect([name, changes]).toEqual(['Dagger', [{ key: 'price', from: 8, to: 7 }]]);
});

test('an item may move to another file or be deleted while the app is closed', async () => {
  const it = await linked();
  await it.restart(() => {
    rmSync(it.path('bosses.yaml'));
    it.write('old/elder.yml', 'id: elder\r\nextends: cinder-wyrm\r\nhp: 31\r\n');
  });
  expect([await it.hp(), await it.hp('pup')]).toEqual([31, undefined]);
  await it.edit('monsters', 'elder', { hp: 33 });
  await it.sync();
  expect(it.read('old/elder.yml')).toBe('id: elder\r\nextends: cinder-wyrm\r\nhp: 33\r\n');
});

test('a folder that vanishes takes nothing along, and gets the saves made meanwhile', async () => {
  const { edit, hp, path, read, status } = await linked();
  const [here, away] = [path().replace(/[\\/]$/, ''), path('../away')];
  renameSync(here, away);
  await edit('monsters', 'elder', { hp: 33 });
  await eventually(async () => expect((await status()).isMissing).toBe(true));
  expect([existsSync(here), await hp('pup')]).toEqual([false, 4]);
  renameSync(away, here);
  await eventually(() => expect(read('bosses.yaml')).toContain('hp: 33'));
});

test('a save that would change another item through an anchor is not written', async () => {
  const text = BOSSES.replace('31', '&tough 31').replace('hp: 4', 'hp: *tough');
  const it = await linked({ 'bosses.yaml': text });
  await it.edit('monsters', 'elder', { hp: 33 });
  expect((await it.sync()).waiting).toMatchObject([ELDER]);
  expect([it.read('bosses.yaml'), await it.hp()]).toEqual([text, 33]);
});

test('restoring a backup changes no file, and asks where the two differ', async () => {
  const it = await linked();
  const backup = await it.owner.call('backups.export', {});
  await it.edit('monsters', 'elder', { hp: 33 });
  await it.sync();
  await it.owner.call('backups.restore', backup);
  expect((await it.status()).conflicts).toMatchObject([ELDER]);
  expect(it.read('bosses.yaml')).toContain('hp: 33');
  const stranger = await testHost();
  await stranger.call('backups.restore', backup);
  expect(await (await stranger.reopen()).call('project.get', {})).toBeNull();
});

test('a draft that a change in the file has overtaken says so', async () => {
  const it = await linked();
  const draft = { value: { ...(await it.open('monsters', 'elder')).saved, hp: 40 } };
  await it.owner.call('library.draft', { ...ELDER, draft });
  await it.sync(() => it.write('bosses.yaml', BOSSES.replace('31', '35')));
  expect(await it.open('monsters', 'elder')).toMatchObject({ draft, isDraftStale: true });
});
