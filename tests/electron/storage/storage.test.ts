import fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { dataFolder, DATABASE_NAME } from '#electron/storage/locations';
import { writeFileAtomically } from '#electron/storage';
import { listBackups } from '#electron/storage/backups';
import { openDatabase } from '#electron/storage/database';
import { inspect } from '#electron/storage/inspection';
import { MIGRATIONS } from '#electron/storage/migrations';
import { Fight } from '#tests/support/fight';
import { countRows, scratchFolder, testHost, withDatabase } from '#tests/support/hosts';

/** A closed data folder with one fight in it. Reopening it makes the day's backup. */
async function savedFolder({ backedUp = false } = {}) {
  const owner = await testHost();
  await Fight.start(owner);
  (backedUp ? await owner.reopen() : owner).host.close();
  return { data: owner.data, file: join(owner.data, DATABASE_NAME) };
}

const stop = () => 'stop';

describe('opening', () => {
  test('commits are durable and references are enforced', async () => {
    const database = await openDatabase(scratchFolder().root, stop);
    const names = ['journal_mode', 'synchronous', 'foreign_keys'];
    expect(names.map((name) => database.pragma(name, { simple: true }))).toEqual(['wal', 2, 1]);
    database.close();
  });

  test('a migration runs after a backup of the old version, and keeps the saves', async () => {
    const { data, file } = await savedFolder();
    (await openDatabase(data, stop, [...MIGRATIONS, 'CREATE TABLE later (a)'])).close();
    expect(inspect(file).version).toBe(MIGRATIONS.length + 1);
    expect(countRows(data, 'matches')).toBe(1);
    expect(listBackups(data).map(inspect)).toEqual([
      { state: 'valid', version: MIGRATIONS.length },
    ]);
  });

  test('migrations that fail leave the old version whole', async () => {
    const { data, file } = await savedFolder();
    const migrations = [...MIGRATIONS, 'DELETE FROM matches', 'nonsense'];
    await expect(openDatabase(data, stop, migrations)).rejects.toThrow(/nonsense/);
    expect(inspect(file).version).toBe(MIGRATIONS.length);
    expect(countRows(data, 'matches')).toBe(1);
  });

  test('a database from a newer version is refused untouched', async () => {
    const { data, file } = await savedFolder();
    withDatabase(data, (database) => database.pragma('user_version = 999'));
    const before = fs.readFileSync(file);
    await expect(testHost({ data })).rejects.toThrow(/newer Beadwheel/);
    expect(fs.readFileSync(file).equals(before)).toBe(true);
  });

  test('there is one backup a day, and the latest seven are kept', async () => {
    const { data } = await savedFolder();
    using _clock = { [Symbol.dispose]: () => vi.useRealTimers() };
    for (let hour = 0; hour < 9 * 24; hour += 12) {
      vi.setSystemTime(Date.UTC(2030, 0, 1, hour));
      (await openDatabase(data, stop)).close();
    }
    const days = listBackups(data).map((path) => /2030-01-0(\d)/.exec(path)[1]);
    expect(days.join('')).toBe('9876543');
  });

  test('a second writer is refused by name until the first closes', async () => {
    const first = await testHost({ holder: 'the first one' });
    await expect(testHost({ data: first.data })).rejects.toThrow(/in use by the first one/);
    expect(await (await first.reopen()).call('matches.list', {})).toEqual([]);
  });

  test('a file in the place of the data folder is explained', async () => {
    const data = scratchFolder().write('notes.txt', 'mine');
    await expect(testHost({ data })).rejects.toThrow(/A file is in the way of .*notes\.txt/);
  });

  test('--data wins over BEADWHEEL_DATA, which wins over the default', () => {
    const scratch = scratchFolder();
    using _environment = { [Symbol.dispose]: () => vi.unstubAllEnvs() };
    vi.stubEnv('BEADWHEEL_DATA', scratch.path('variable'));
    expect(dataFolder(scratch.path('option'))).toBe(scratch.path('option'));
    expect(dataFolder()).toBe(scratch.path('variable'));
    vi.stubEnv('BEADWHEEL_DATA', '');
    expect(dataFolder()).toMatch(/beadwheel$/i);
  });
});

describe('damage', () => {
  const DAMAGES = {
    overwritten: () => Buffer.from('not a database '.repeat(500)),
    'cut short': (bytes) => bytes.subarray(0, bytes.length / 2),
    emptied: () => Buffer.alloc(0),
    'scrambled inside': (bytes) => bytes.fill(0xab, 4096, 16384),
  };

  test.each(Object.keys(DAMAGES))(
    'a database that is %s is set aside and restored',
    async (how) => {
      const { data, file } = await savedFolder({ backedUp: true });
      const damaged = DAMAGES[how](fs.readFileSync(file));
      fs.writeFileSync(file, damaged);
      const chooseRecovery = vi.fn(() => 'restore');
      const owner = await testHost({ data, chooseRecovery });

      expect(await owner.call('matches.list', {})).toHaveLength(1);
      const [{ asideFolder }] = chooseRecovery.mock.lastCall;
      expect(fs.readFileSync(join(asideFolder, DATABASE_NAME)).equals(damaged)).toBe(true);
    },
  );

  test('the user may stop, or start empty; a damaged backup is not offered', async () => {
    const { data, file } = await savedFolder({ backedUp: true });
    for (const path of [file, ...listBackups(data)]) fs.writeFileSync(path, DAMAGES.overwritten());
    await expect(testHost({ data })).rejects.toThrow(/damaged and was left as it is/);
    expect(fs.readFileSync(file)).toEqual(DAMAGES.overwritten());

    const chooseRecovery = vi.fn(() => 'start-empty');
    expect(await (await testHost({ data, chooseRecovery })).call('matches.list', {})).toEqual([]);
    expect(chooseRecovery.mock.lastCall[0].backup).toBeNull();
  });
});

describe('writing', () => {
  test('a full disk gives a message and loses nothing that was acknowledged', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner);
    // SQLite reports its page limit exactly as it does a full disk.
    owner.host.storage.database.pragma('max_page_count = 1');
    await expect(fight.play(5000)).rejects.toThrow(/is full.*Free some space/);
    expect(await fight.stored()).toEqual(fight.update);

    fight.caller = await owner.reopen();
    const { length } = await fight.stored();
    expect(length).toBe(fight.update.length);
    expect((await fight.play()).length).toBe(length + 1);
  });

  test('a database that another program has locked is explained', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner);
    const other = new Database(join(owner.data, DATABASE_NAME)).exec('BEGIN IMMEDIATE');
    await expect(fight.play()).rejects.toThrow(/Another program has locked/);
    other.close();
    expect((await fight.play()).length).toBe(2);
  });

  test('a file that cannot be put in place leaves nothing behind', () => {
    const scratch = scratchFolder();
    scratch.write('taken/inner.txt', 'old');
    expect(() => writeFileAtomically(scratch.path('taken'), 'new')).toThrow();
    expect(fs.readdirSync(scratch.root)).toEqual(['taken']);
  });
});
