import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DATABASE_NAME } from '#electron/storage/locations';
import { MIGRATIONS } from '#electron/storage/migrations';
import { convertFiles } from '#shared/content';
import { indexContent, CONTENT_KINDS, planScenario } from '#shared/games/battle';
import { content as shipped } from '#tests/support/battle';
import { CLI_ENTRY } from '#tests/support/build';
import { brawl, design, PIXEL } from '#tests/support/designs';
import { Fight } from '#tests/support/fight';
import { countRows, scratchFolder, testHost, withDatabase } from '#tests/support/hosts';
import { RunningProcess } from '#tests/support/running-process';
import { battleModel } from '#shared/games/battle/editing/model';

const game = 'battle';
const ref = (kind, id) => ({ game, kind, id });
const PIKE = ref('weapons', 'pike');
const pike = (power) => design('weapons', 'pike', { family: 'heavy', attack: { power } }).value;

const today = async (host) => (await host.call('content.get', { game })).content;
const find = async (host, kind, id) => (await today(host))[kind].find((item) => item.id === id);
const entry = async (host, kind, id) =>
  (await host.call('library.list', { game })).find((each) => each.kind === kind && each.id === id);
const add = (host, items, rest = {}) => host.call('library.add', { game, items, ...rest });
const rowsOf = (host) =>
  withDatabase(host.data, (database) =>
    ['library_items', 'drafts', 'pictures'].map((table) =>
      database.prepare(`SELECT * FROM ${table}`).all(),
    ),
  );

describe('saving', () => {
  test('a draft with problems is kept across a restart, and stays out of play', async () => {
    const first = await testHost();
    const draft = { value: pike(-1), source: 'name: [' };
    await first.call('library.draft', { ...PIKE, draft });
    const host = await first.reopen();
    expect(await host.call('library.open', PIKE)).toEqual({ origin: 'new', saved: null, draft });
    expect(await today(host)).toEqual(shipped);
  });

  test('twenty quick saves leave the last one, and every window hears of it', async () => {
    const host = await testHost();
    await host.call('library.draft', { ...PIKE, draft: { value: pike(0) } });
    const saves = Array.from({ length: 20 }, (_, at) =>
      host.call('library.save', { ...PIKE, value: pike(at + 1) }),
    );
    await Promise.all(saves);
    expect(host.notices).toContainEqual({ type: 'changed', what: 'content' });
    const reopened = await host.reopen();
    expect((await find(reopened, 'weapons', 'pike')).attack.power).toBe(20);
    expect(await entry(reopened, 'weapons', 'pike')).toMatchObject({
      origin: 'own',
      hasDraft: false,
    });
  });

  test('a save that is refused, or fails half way, keeps the old item and the draft', async () => {
    const host = await testHost();
    await host.call('library.save', { ...PIKE, value: pike(1) });
    await host.call('library.draft', { ...PIKE, draft: { value: pike(2) } });
    const before = rowsOf(host);
    const faulty = { ...pike(2), actions: ['lungee'] };
    await expect(host.call('library.save', { ...PIKE, value: faulty })).rejects.toThrow(
      /^Pike: .*`lungee`.*`lunge`/,
    );
    await expect(
      host.call('library.save', { ...PIKE, id: 'other', value: pike(2) }),
    ).rejects.toThrow('id must stay');
    withDatabase(host.data, (database) =>
      database.exec(
        "CREATE TRIGGER jam BEFORE DELETE ON drafts BEGIN SELECT RAISE(FAIL, 'jam'); END",
      ),
    );
    await expect(host.call('library.save', { ...PIKE, value: pike(2) })).rejects.toThrow('jam');
    expect(rowsOf(host)).toEqual(before);
    expect((await find(host, 'weapons', 'pike')).attack.power).toBe(1);
  });

  test('opening and saving without a change alters nothing', async () => {
    const host = await testHost();
    await add(host, brawl({ lore: 'An unknown key.' }));
    const before = [rowsOf(host), await host.call('content.get', { game })];
    const entries = await host.call('library.list', { game });
    const oneOfEach = CONTENT_KINDS.flatMap(
      (kind) => entries.find((each) => each.kind === kind) ?? [],
    );
    for (const { kind, id } of [
      ...oneOfEach,
      ...entries.filter(({ origin }) => origin === 'own'),
    ]) {
      const { saved } = await host.call('library.open', ref(kind, id));
      await host.call('library.save', { ...ref(kind, id), value: saved });
    }
    expect([rowsOf(host), await host.call('content.get', { game })]).toEqual(before);
  });

  test('editing what is shipped makes a copy, and deleting the copy brings the original back', async () => {
    const host = await testHost();
    const dagger = ref('weapons', 'dagger');
    const { saved } = await host.call('library.open', dagger);
    await host.call('library.save', { ...dagger, value: { ...saved, name: 'Dirk' } });
    expect(await entry(host, 'weapons', 'dagger')).toMatchObject({
      name: 'Dirk',
      origin: 'changed',
    });
    expect((await today(host)).weapons.map(({ id }) => id)).toEqual(
      shipped.weapons.map(({ id }) => id),
    );
    await host.call('library.delete', dagger);
    expect(await today(host)).toEqual(shipped);
  });

  test('a picture is stored once, and only a picture is taken', async () => {
    const host = await testHost();
    const { hash } = await host.call('pictures.add', PIXEL);
    expect(await host.call('pictures.add', { ...PIXEL, name: 'again.jpg' })).toEqual({ hash });
    await expect(
      host.call('pictures.add', { name: 'a.png', base64: btoa('<svg/>') }),
    ).rejects.toThrow('not a PNG');
    expect(countRows(host.data, 'pictures')).toBe(1);
    expect(await host.call('pictures.get', { hash })).toEqual({
      mediaType: 'image/png',
      base64: PIXEL.base64,
    });
  });
});

describe('play', () => {
  test('editing or deleting a monster leaves saved fights against it playable', async () => {
    const host = await testHost();
    await add(host, brawl());
    const fight = await Fight.start(host, {
      setup: planScenario(indexContent(await today(host)), 'brawl'),
    });
    await add(host, brawl({ hp: 1, states: { nap: {} } }), {
      choices: { 'monsters/eel': 'replace' },
    });
    await fight.play(2);
    await host.call('library.delete', ref('monsters', 'eel'));
    fight.caller = await host.reopen();
    const { length, view } = await fight.play(2);
    expect(length).toBe(5);
    expect(view.creatures.at(-1).maxHp).toBe(30);
  });

  test('what needs a deleted item is set aside, and comes back with it', async () => {
    const host = await testHost();
    await add(host, brawl());
    const soaked = ref('conditions', 'soaked');
    expect(await host.call('library.uses.list', soaked)).toEqual([
      { noun: 'monster', name: 'Eel' },
      { noun: 'scenario', name: 'Brawl' },
    ]);
    await host.call('library.delete', soaked);
    expect(await today(host)).toMatchObject({
      monsters: shipped.monsters,
      scenarios: shipped.scenarios,
    });
    expect((await entry(host, 'scenarios', 'brawl')).setAside).toContain('`eel`');
    await host.call('library.save', { ...soaked, value: brawl()[0].value });
    expect(await find(host, 'scenarios', 'brawl')).toBeDefined();
  });

  test('a playtest has the draft in it, and the library does not', async () => {
    const host = await testHost();
    await add(host, brawl());
    const before = rowsOf(host);
    const setup = planScenario(indexContent(await today(host)), 'brawl');
    const fight = await Fight.start(host, { setup, drafts: brawl({ name: 'Drafted' }) });
    expect(fight.update.view.creatures.at(-1).name).toBe('Drafted');
    await expect(Fight.start(host, { setup, drafts: brawl({ hp: 0 }) })).rejects.toThrow(
      'hp must be at least 1',
    );
    expect(rowsOf(host)).toEqual(before);
  });
});

describe('packs', () => {
  test.each(['zip', 'folder'])(
    'a %s brings along what its items need, and loses nothing',
    async (form) => {
      const [from, to] = [await testHost(), await testHost()];
      const { hash } = await from.call('pictures.add', PIXEL);
      await add(from, brawl({ icon: `picture:${hash}`, lore: 'Žluťoučký 竜' }));
      const expected = await today(from);
      await from.call('library.save', { ...PIKE, value: pike(1) });
      const files = await from.call('library.export', {
        game,
        keys: [ref('scenarios', 'brawl')],
        form,
      });

      const { kept, pictures } = convertFiles(
        files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') })),
        () => shipped,
        { formats: [battleModel] },
      );
      await add(
        to,
        CONTENT_KINDS.flatMap((kind) => (kept[kind] ?? []).map((value) => ({ kind, value }))),
        {
          pictures: pictures.map(({ bytes }) => ({
            name: '',
            base64: Buffer.from(bytes).toString('base64'),
          })),
        },
      );
      expect(await today(to)).toEqual(expected);
      expect((await to.call('library.open', ref('monsters', 'eel'))).saved.lore).toBe(
        'Žluťoučký 竜',
      );
      expect((await to.call('pictures.get', { hash })).base64).toBe(PIXEL.base64);
    },
  );

  test('one faulty item keeps the whole pack out', async () => {
    const host = await testHost();
    const result = await add(host, brawl({ immune: ['nothing'] }), { pictures: [PIXEL] });
    expect(result).toMatchObject({
      outcome: 'refused',
      reasons: [expect.stringMatching(/^Eel: /)],
    });
    expect(rowsOf(host)).toEqual([[], [], []]);
  });

  test('a clash of ids asks, and what is the same is no clash', async () => {
    const host = await testHost();
    await add(host, brawl());
    const before = rowsOf(host);
    expect(await add(host, brawl())).toEqual({ outcome: 'added', added: [] });
    expect(await add(host, brawl({ name: 'Moray' }))).toEqual({
      outcome: 'clashes',
      clashes: [{ kind: 'monsters', id: 'eel', mine: 'Eel', theirs: 'Moray' }],
    });
    await add(host, brawl({ name: 'Moray' }), { choices: { 'monsters/eel': 'keep' } });
    expect(rowsOf(host)).toEqual(before);
    await add(host, brawl({ name: 'Moray' }), { choices: { 'monsters/eel': 'replace' } });
    expect((await find(host, 'monsters', 'eel')).name).toBe('Moray');
  });

  test('keeping both updates the references of the newcomers, and not mine', async () => {
    const host = await testHost();
    await add(host, brawl());
    await add(host, brawl({ hp: 5 }), { choices: { 'monsters/eel': 'both' } });
    const { monsters, scenarios, maps } = await today(host);
    expect(monsters.slice(-2)).toMatchObject([
      { id: 'eel', hp: 30 },
      { id: 'eel-2', name: 'Eel 2', hp: 5 },
    ]);
    expect(scenarios.slice(-2)).toMatchObject([
      { id: 'brawl', monsters: [{ monster: 'eel' }] },
      { id: 'brawl-2', map: 'pond', monsters: [{ monster: 'eel-2' }] },
    ]);
    expect(maps).toHaveLength(shipped.maps.length + 1);
  });
});

describe('the command line', () => {
  async function beadwheel(data, ...args) {
    const run = new RunningProcess(process.execPath, [
      CLI_ENTRY,
      '--json',
      '--data',
      data,
      ...args,
    ]);
    return { status: await run.ended, json: JSON.parse(run.stdout), stderr: run.stderr };
  }

  test('sees the library while the app holds the folder', async () => {
    const host = await testHost();
    await add(host, brawl());
    const scratch = scratchFolder();
    const rematch = scratch.write(
      'again.yaml',
      JSON.stringify({ scenarios: [{ ...brawl()[3].value, id: 'again' }] }),
    );
    const situation = scratch.write(
      'duel.yaml',
      "game: battle\nmap: { rows: ['...'] }\nheroes: [{ id: ana, at: [0, 0] }]\nmonsters: [{ id: foe, at: [2, 0], monster: eel }]\nsteps: []",
    );
    const [list, simulate, validate, run] = await Promise.all([
      beadwheel(host.data, 'list', 'monsters'),
      beadwheel(
        host.data,
        'simulate',
        'battle',
        '--scenario',
        'brawl',
        '--runs',
        '2',
        '--workers',
        '1',
      ),
      beadwheel(host.data, 'validate', rematch),
      beadwheel(host.data, 'run', situation),
    ]);
    expect(list.json.at(-1)).toMatchObject({ id: 'eel' });
    expect(simulate.json.runs).toBe(2);
    expect(validate.json.problems).toEqual([]);
    expect(run.json.creatures.foe.hp).toBe(30);
  });

  test('leaves an older database as it is, which the app then migrates', async () => {
    const data = scratchFolder().path('data');
    mkdirSync(data);
    withDatabase(data, (database) => database.exec(`${MIGRATIONS[0]}; PRAGMA user_version = 1`));
    const before = readFileSync(join(data, DATABASE_NAME));
    const { status, json, stderr } = await beadwheel(data, 'list', 'weapons');
    expect([status, json.length, stderr]).toEqual([0, shipped.weapons.length, '']);
    expect(readFileSync(join(data, DATABASE_NAME)).equals(before)).toBe(true);
    const host = await testHost({ data });
    await host.call('library.save', { ...PIKE, value: pike(1) });
    expect(countRows(data, 'library_items')).toBe(1);
  });
});
