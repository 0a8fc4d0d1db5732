import fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startMaintenance } from '#electron/host/maintenance';
import { listBackups } from '#electron/storage/backups';
import { openDatabase } from '#electron/storage/database';
import { DATABASE_NAME } from '#electron/storage/locations';
import { inspect } from '#electron/storage/inspection';
import { LogFile } from '#electron/storage/log-file';
import { MIGRATIONS } from '#electron/storage/migrations';
import { diagnose, pathOfBackup, rescue } from '#electron/storage/rescue';
import { OUT } from '#tests/support/build';
import { brawl, PIXEL } from '#tests/support/designs';
import { Fight } from '#tests/support/fight';
import { countRows, scratchFolder, testHost, withDatabase } from '#tests/support/hosts';

const namesOf = async (owner) => (await owner.call('matches.list', {})).map(({ name }) => name);
const asFile = (path) => ({ name: 'mine.beadwheel', base64: fs.readFileSync(path, 'base64') });

describe('restoring', () => {
  test('a backup brings games, designs, pictures and settings to another folder', async () => {
    const first = await testHost();
    const fight = await Fight.start(first);
    await fight.play(5);
    await first.call('library.add', { game: 'battle', items: brawl(), pictures: [PIXEL] });
    await first.call('settings.set', { theme: 'dark' });
    first.host.storage.preferences.set('owner-token', 'first');
    const file = await first.call('backups.export', {});

    const second = await testHost();
    second.host.storage.preferences.set('owner-token', 'second');
    await Fight.start(second, { name: 'Replaced' });
    await second.call('backups.restore', file);

    expect(second.notices.at(-1)).toEqual({ type: 'restored' });
    for (const method of ['matches.list', 'library.list', 'content.get', 'settings.get']) {
      const game = { game: 'battle' };
      expect(await second.call(method, game)).toEqual(await first.call(method, game));
    }
    expect(countRows(second.data, 'pictures')).toBe(countRows(first.data, 'pictures'));
    expect(second.host.storage.preferences.get('owner-token')).toBe('second');
    fight.caller = second;
    expect((await fight.play()).length).toBe(7);
  });

  test('a restore winds an open match back, and can itself be taken back', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner);
    const [before, file] = [fight.update, await owner.call('backups.export', {})];
    await fight.play(3);
    await owner.call('backups.restore', file);
    expect(await fight.stored()).toEqual(before);

    const [{ name, occasion }] = await owner.call('backups.list', {});
    expect(occasion).toBe('before-restore');
    await owner.call('backups.restore', { name });
    expect(await fight.stored()).toEqual(fight.update);

    for (let more = 0; more < 3; more++) await owner.call('backups.restore', file);
    expect(fs.readdirSync(join(owner.data, 'backups'))).toHaveLength(3);
  });

  test('a backup of an older version is brought up to date', async () => {
    const { root } = scratchFolder();
    const old = await openDatabase(root, () => 'stop', MIGRATIONS.slice(0, 1));
    old.exec(`INSERT INTO preferences VALUES ('settings', '{"theme":"light"}')`).close();
    const owner = await testHost();
    await owner.call('backups.restore', asFile(join(root, DATABASE_NAME)));
    expect((await owner.call('settings.get', {})).theme).toBe('light');
  });

  const UNFIT = {
    empty: [(path) => fs.truncateSync(path), /not a Beadwheel backup/],
    'cut short': [(path) => fs.truncateSync(path, 20_000), /is damaged/],
    text: [(path) => fs.writeFileSync(path, 'monsters: []\n'.repeat(99)), /not a Beadwheel backup/],
    newer: [(path) => new Database(path).exec('PRAGMA user_version = 999').close(), /newer/],
    'lacking a table': [
      (path) => new Database(path).exec('DROP TABLE drafts').close(),
      /is damaged/,
    ],
  };

  test.each(Object.keys(UNFIT))(
    'a file that is %s is refused, and changes nothing',
    async (how) => {
      const owner = await testHost();
      const path = scratchFolder().path('backup');
      await owner.host.storage.backups.saveTo(path);
      await Fight.start(owner);
      const [spoil, complaint] = UNFIT[how];
      spoil(path);
      await expect(owner.call('backups.restore', asFile(path))).rejects.toThrow(complaint);
      expect(await namesOf(owner)).toEqual(['Trial']);
      expect(fs.readdirSync(join(owner.data, 'backups'))).toEqual([]);
    },
  );

  test('a restore that fills the disk leaves the saves as they were', async () => {
    const [large, owner] = [await testHost(), await testHost()];
    large.host.storage.pictures.put(Buffer.alloc(2 ** 20));
    await Fight.start(owner);
    owner.host.storage.database.pragma('max_page_count = 1');
    const file = await large.call('backups.export', {});
    await expect(owner.call('backups.restore', file)).rejects.toThrow(/is full/);
    expect(await namesOf(owner)).toEqual(['Trial']);
  });

  test('only a listed backup can be restored by name', async () => {
    const owner = await testHost();
    const name = `../${DATABASE_NAME}`;
    await expect(owner.call('backups.restore', { name })).rejects.toThrow(/no longer there/);
  });
});

describe('large saves', () => {
  async function largeFolder() {
    const owner = await testHost();
    await Fight.start(owner);
    owner.host.storage.pictures.put(Buffer.alloc(5 * 2 ** 20, 1));
    owner.host.close();
    return owner.data;
  }

  /** Opens the folder, and lets the time for its first check-up come. */
  async function keptUp(data, onDamage) {
    const owner = await testHost({ data });
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(
      startMaintenance(data, onDamage, undefined, join(OUT, 'main', 'maintenance.worker.js')),
    );
    vi.runOnlyPendingTimers().useRealTimers();
    return owner;
  }

  test('they are backed up in the background, while play goes on', async () => {
    const owner = await keptUp(await largeFolder());
    expect(listBackups(owner.data)).toEqual([]);
    const fight = await Fight.start(owner);
    await vi.waitUntil(async () => (await fight.play()) && listBackups(owner.data)[0], 100_000);
    expect(listBackups(owner.data).map((path) => inspect(path).state)).toEqual(['valid']);
  });

  test('damage deep inside is found there, is not backed up, and stops the next start', async () => {
    const data = await largeFolder();
    const file = join(data, DATABASE_NAME);
    fs.writeFileSync(file, fs.readFileSync(file).fill(0xab, 2 ** 21, 2 ** 22));
    const found = Promise.withResolvers();
    const owner = await keptUp(data, found.resolve);
    await found.promise;
    expect(listBackups(data)).toEqual([]);
    await expect(owner.reopen()).rejects.toThrow(/is damaged/);
  });
});

describe('a folder that will not open', () => {
  test('newer saves are set aside whole for a backup that this version reads', async () => {
    const first = await testHost();
    await Fight.start(first);
    first.host.close();
    const { data } = first;
    (await openDatabase(data, () => 'stop', [...MIGRATIONS, 'DELETE FROM matches'])).close();
    (await openDatabase(data, () => 'stop', [...MIGRATIONS, ''])).close();

    const failure = diagnose(data, '');
    expect(failure).toMatchObject({ kind: 'newer', backups: [{ occasion: 'before-update' }] });
    rescue(failure, pathOfBackup(failure, failure.backups[0].name));
    expect(await namesOf(await testHost({ data }))).toEqual(['Trial']);
    const aside = fs.readdirSync(data).find((name) => name.startsWith('newer-'));
    expect(inspect(join(data, aside, DATABASE_NAME)).version).toBe(MIGRATIONS.length + 1);
  });

  test('saves that another program holds are called locked, and never set aside', async () => {
    const owner = await testHost();
    await Fight.start(owner);
    expect(diagnose(owner.data, '').kind).toBe('locked');
    owner.host.close();
    const failure = withDatabase(owner.data, (database) => {
      database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
      return diagnose(owner.data, '');
    });
    expect(failure.kind).toBe('locked');
    rescue(failure, null);
    expect(countRows(owner.data, 'matches')).toBe(1);
  });
});

test('the log keeps its latest three files, and a place that takes none is no fault', () => {
  const scratch = scratchFolder();
  const log = new LogFile(scratch.root, 10);
  for (const word of ['one', 'two', 'three', 'four']) log.write('error', word);
  const read = (name) => [name, fs.readFileSync(scratch.path('logs', name), 'utf8').slice(25)];
  expect(Object.fromEntries(fs.readdirSync(scratch.path('logs')).map(read))).toEqual({
    'beadwheel.log': 'error four\n',
    'beadwheel.1.log': 'error three\n',
    'beadwheel.2.log': 'error two\n',
  });
  expect(() => new LogFile(scratch.write('file', '')).write('error', 'five')).not.toThrow();
});
