import { describe, expect, test, vi } from 'vitest';
import { writeHeroFile } from '#shared/games/battle/import/hero-file';
import { DEFAULT_SETTINGS } from '#shared/protocol';
import { Fight } from '#tests/support/fight';
import { scratchFolder, testHost, withDatabase } from '#tests/support/hosts';

async function readyBuilds(owner) {
  const { content } = await owner.call('content.get', { game: 'battle' });
  return content.heroes.map(({ id, ...build }) => build);
}

const heroFile = (builds) => ({
  name: 'party.yaml',
  base64: Buffer.from(writeHeroFile(builds)).toString('base64'),
});
const overspent = (build) => ({ ...build, attributes: { str: 50, dex: 50, mnd: 50, spr: 50 } });

describe('the roster', () => {
  test('keeps added, edited and deleted heroes across a restart', async () => {
    const owner = await testHost();
    const saved = [];
    for (const build of (await readyBuilds(owner)).slice(0, 3)) {
      saved.push(await owner.call('heroes.save', { build }));
    }
    const build = { ...saved[0].build, name: 'Дракон' };
    const edited = await owner.call('heroes.save', { id: saved[0].id, build });
    await owner.call('heroes.delete', { id: saved[1].id });
    expect(owner.notices).toEqual(Array(5).fill({ type: 'changed', what: 'heroes' }));
    expect(await (await owner.reopen()).call('heroes.list', {})).toEqual([edited, saved[2]]);
  });

  test('refuses an illegal build with every reason', async () => {
    const owner = await testHost();
    const [ready] = await readyBuilds(owner);
    const build = { ...overspent(ready), gear: { weapon: 'spoon' } };
    const { message } = owner.host.call('heroes.save', { build });
    expect(message).toMatch(/spoon/);
    expect(message).toMatch(/point/i);
    expect(await owner.call('heroes.list', {})).toEqual([]);
  });
});

describe('export and import', () => {
  test('a match moves to another data folder and plays on there', async () => {
    const owner = await testHost();
    const fight = await Fight.start(owner, { name: '../up: here?' });
    await fight.play(4);
    const file = await owner.call('matches.export', { id: fight.id });
    expect(file.name).toBe('up here.json');

    const other = await testHost();
    const { matches, problems } = await other.call('files.import', file);
    expect(problems).toEqual([]);
    expect(matches).toMatchObject([{ name: '../up: here?', inputs: 4 }]);
    const [{ id }] = matches;
    const move = fight.nextMove();
    const there = await other.call('matches.play', { ...move, id });
    expect({ ...there.update, id: fight.id }).toEqual(
      (await owner.call('matches.play', move)).update,
    );
  });

  test('heroes move to another data folder', async () => {
    const [owner, other] = [await testHost(), await testHost()];
    const [build] = await readyBuilds(owner);
    const { id } = await owner.call('heroes.save', { build });
    await other.call('files.import', await owner.call('heroes.export', { ids: [id] }));
    expect(await other.call('heroes.list', {})).toMatchObject([{ build }]);
    await expect(owner.call('heroes.export', { ids: ['gone'] })).rejects.toThrow(/no longer/);
  });

  test('one illegal hero keeps the whole file out', async () => {
    const owner = await testHost();
    const [first, second] = await readyBuilds(owner);
    const { problems } = await owner.call('files.import', heroFile([first, overspent(second)]));
    expect(problems[0]).toMatchObject({ severity: 'error', file: 'party.yaml' });
    expect(await owner.call('heroes.list', {})).toEqual([]);
  });

  test('a write that fails halfway keeps the whole file out', async () => {
    const owner = await testHost();
    withDatabase(owner.data, (database) =>
      database.exec(`CREATE TRIGGER jam BEFORE INSERT ON heroes WHEN EXISTS (SELECT 1 FROM heroes)
        BEGIN SELECT RAISE(ABORT, 'jammed'); END`),
    );
    using _quiet = vi.spyOn(console, 'error').mockReturnValue();
    const file = heroFile(await readyBuilds(owner));
    await expect(owner.call('files.import', file)).rejects.toThrow(/jammed/);
    expect(await owner.call('heroes.list', {})).toEqual([]);
  });
});

test('settings begin as the defaults and outlive a restart', async () => {
  const owner = await testHost();
  expect(await owner.call('settings.get', {})).toEqual(DEFAULT_SETTINGS);
  const settings = { ...DEFAULT_SETTINGS, theme: 'dark', volume: 0 };
  await owner.call('settings.set', settings);
  expect(await (await owner.reopen()).call('settings.get', {})).toEqual(settings);
});

test('a faulty pack stops the host from opening, with file, line and cause', async () => {
  const pack = scratchFolder().write('bad.yaml', 'monsters:\n  - name: Imp\n    hp: -3\n');
  await expect(testHost({ packs: [pack] })).rejects.toThrow(/bad\.yaml:3:\d+: error: .*hp/);
});
