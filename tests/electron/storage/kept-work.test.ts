import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DATABASE_NAME } from '#electron/storage/locations';
import { diagnose, rescue } from '#electron/storage/rescue';
import { SeededContext } from '#shared/kernel';
import { RESTORE_WARNING, restoreWarning } from '#shared/protocol';
import { Fight } from '#tests/support/fight';
import { countRows, scratchFolder, testHost, withDatabase } from '#tests/support/hosts';
import { layTable } from '#tests/support/test-server';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const namesOf = async (owner) => (await owner.call('matches.list', {})).map(({ name }) => name);

function moveClock(by) {
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + by });
}

describe('after the clock is set back', () => {
  test('a restore can still be taken back', async () => {
    const owner = await testHost();
    const file = await owner.call('backups.export', {});
    for (let count = 0; count < 3; count++) await owner.call('backups.restore', file);
    moveClock(-HOUR);
    await Fight.start(owner);
    await owner.call('backups.restore', file);
    const backups = await owner.call('backups.list', {});
    await owner.call('backups.restore', { name: backups[0].name });
    expect([backups.length, await namesOf(owner)]).toEqual([3, ['Trial']]);
  });

  test('the latest daily backup stays, beside those that the first release named', async () => {
    let owner = await testHost();
    const backups = join(owner.data, 'backups');
    fs.mkdirSync(backups);
    for (let day = 1; day <= 7; day++) {
      await owner.host.storage.backups.saveTo(
        join(backups, `2099-01-0${day}T10-00-00-000Z-daily.sqlite`),
      );
    }
    fs.writeFileSync(join(backups, '.left.partial'), '');
    for (const name of ['First', 'Second']) {
      await Fight.start(owner, { name });
      moveClock(-DAY);
      owner = await (await owner.reopen()).reopen();
    }
    const names = (await owner.call('backups.list', {})).map(({ name }) => name);
    expect(names.slice(2).map((name) => name[9])).toEqual([...'76543']);
    expect(fs.readdirSync(backups)).toHaveLength(7);
    await owner.call('backups.restore', { name: names[0] });
    expect(await namesOf(owner)).toEqual(['Second', 'First']);
  });

  test('the table that was used last is not taken for the oldest', async () => {
    const owner = await testHost();
    const setup = { players: [{ name: 'A' }, { name: 'B' }] };
    const first = await layTable(owner, 'kingdoms', setup);
    await layTable(owner, 'kingdoms', setup);
    moveClock(-HOUR);
    await owner.call('tables.share', { matchId: first.id });
    for (const number of [1, 2]) await owner.call('tables.close', { number });
    await owner.call('sharing.set', { keep: 1 });
    expect(await owner.call('tables.list', {})).toMatchObject([{ number: 1 }]);
  });
});

describe('a database that was copied while it was open', () => {
  async function copied() {
    const source = await (await testHost()).reopen();
    await Fight.start(source);
    const path = scratchFolder().path(DATABASE_NAME);
    for (const ending of ['', '-wal'])
      fs.copyFileSync(join(source.data, DATABASE_NAME + ending), path + ending);
    return { path, source, base64: (ending) => fs.readFileSync(path + ending, 'base64') };
  }

  test('is restored with its log, from a path, from a browser and in recovery', async () => {
    const { path, base64 } = await copied();
    const [window, browser, broken] = [await testHost(), await testHost(), await testHost()];
    window.host.storage.backups.restoreFile(path);
    await browser.call('backups.restore', {
      name: DATABASE_NAME,
      base64: base64(''),
      log: base64('-wal'),
    });
    broken.host.close();
    fs.writeFileSync(join(broken.data, DATABASE_NAME), 'no database'.repeat(99));
    rescue(diagnose(broken.data, ''), path);
    for (const owner of [window, browser, await broken.reopen()])
      expect(await namesOf(owner)).toEqual(['Trial']);
    expect(fs.readdirSync(join(path, '..'))).toEqual([DATABASE_NAME, `${DATABASE_NAME}-wal`]);
  });

  test('says what is missing if it comes without its log, or the log comes alone', async () => {
    const { path, source } = await copied();
    const warning = (bytes) => restoreWarning(DATABASE_NAME, new Blob([bytes]));
    expect(await warning(fs.readFileSync(path))).toMatch(/^“beadwheel.sqlite-wal” is missing\./);
    const { backups } = source.host.storage;
    expect(await warning(backups.toBytes())).toBe(RESTORE_WARNING);
    expect(() => backups.restoreFile(`${path}-wal`)).toThrow(
      'is only the log of “beadwheel.sqlite”',
    );
  });
});

describe('undo', () => {
  /** Takes three inputs back, and counts how many were played again on the way. */
  async function replaysFor(owner, id, views) {
    using played = vi.spyOn(SeededContext.prototype, 'positions');
    const counts = [];
    for (const { view, prompts } of views.slice(-4, -1).toReversed()) {
      const request = { id, seat: prompts[0].seat, inputId: `undo ${counts.length}` };
      expect((await owner.call('matches.undo', request)).update.view).toEqual(view);
      counts.push(played.mock.calls.splice(0).length);
    }
    return counts;
  }

  test('replays nothing after a restart or in a copy, and an older save only once', async () => {
    const first = await testHost();
    const fight = await Fight.start(first, { freeUndo: true });
    const views = [];
    while (views.length < 6) views.push(await fight.play());
    const copy = (name) => first.call('matches.copy', { id: fight.id, name });
    const [copied, older] = [await copy('Copy'), await copy('Older')];
    withDatabase(first.data, (db) =>
      db.prepare('UPDATE entries SET rewind = NULL WHERE match_id = ?').run(older.id),
    );

    const owner = await first.reopen();
    for (const { id } of [fight, copied])
      expect(await replaysFor(owner, id, views)).toEqual([0, 0, 0]);
    expect(await replaysFor(owner, older.id, views)).toEqual([6, 0, 0]);
  });
});

describe('a playtest', () => {
  async function playtest(owner, hp) {
    const { content } = await owner.call('content.get', { game: 'battle' });
    const drafts = [{ kind: 'monsters', value: { ...content.monsters[0], hp } }];
    return Fight.start(owner, { drafts, playtest: true, name: `With ${hp}` });
  }

  test('is among the saves only if it is kept, and only the latest stay', async () => {
    const owner = await testHost();
    const kept = await playtest(owner, 20);
    expect(await namesOf(owner)).toEqual([]);
    await owner.call('matches.keep', { id: kept.id });
    for (let hp = 21; hp < 31; hp++) await playtest(owner, hp);
    expect([await namesOf(owner), countRows(owner.data, 'matches')]).toEqual([['With 20'], 9]);
  });

  test('stores only its edit, which outlasts the match that it was stored against', async () => {
    const first = await testHost();
    await first.call('matches.delete', await playtest(first, 20));
    const base = await playtest(first, 20);
    const { id } = await playtest(first, 21);
    const sizes = withDatabase(first.data, (db) =>
      db.prepare('SELECT length(json) FROM content').pluck().all(),
    );
    expect(sizes.filter((size) => size > 200)).toHaveLength(1);
    await first.call('matches.keep', base);
    await first.call('matches.delete', base);

    // An import checks the content against its hash.
    const owner = await first.reopen();
    const { matches, problems } = await owner.call(
      'files.import',
      await owner.call('matches.export', { id }),
    );
    expect([matches.length, problems]).toEqual([1, []]);
    for (const match of [{ id }, ...matches]) await owner.call('matches.delete', match);
    expect(countRows(owner.data, 'content')).toBe(0);
  });
});

test('importing a hero twice makes no twin', async () => {
  const [source, owner] = [await testHost(), await testHost()];
  const [build] = (await source.call('content.get', { game: 'battle' })).content.heroes;
  const file = await source.call('heroes.export', {
    ids: [(await source.call('heroes.save', { build })).id],
  });
  const [once, twice] = [
    await owner.call('files.import', file),
    await source.call('files.import', file),
  ];
  expect((await owner.call('files.import', file)).heroes).toEqual(once.heroes);
  expect(await owner.call('heroes.list', {})).toEqual(once.heroes);
  expect(await source.call('heroes.list', {})).toEqual(twice.heroes);
});
