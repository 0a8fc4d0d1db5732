import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageVersion, DATABASE_NAME } from '#electron/storage/locations';
import { ROOT } from '#tests/support/build';
import { PIXEL } from '#tests/support/designs';
import { Fight } from '#tests/support/fight';
import { scratchFolder, testHost } from '#tests/support/hosts';

const FIXTURES = join(ROOT, 'tests/fixtures');
const versions = readdirSync(FIXTURES);

async function expectMatch(host, id, { game, name, entries, waitsFor }) {
  const { summary, history, update } = await host.call('matches.open', { id });
  expect(summary).toMatchObject({ game, name, outcome: null });
  expect(history).toHaveLength(entries);
  expect(update.prompts.map(({ seat }) => seat)).toEqual(waitsFor);
  if (game === 'campaign') expect((await host.call('campaigns.embark', { id })).parent).toBe(id);
  else expect((await (await Fight.open(host, id)).play()).length).toBe(update.length + 1);
}

async function expectDesigns(host, { packs, picture }) {
  for (const [game, items] of Object.entries(packs)) {
    const { content } = await host.call('content.get', { game });
    for (const { kind, value } of items) {
      expect(content[kind].find(({ id }) => id === value.id)).toMatchObject(value);
    }
  }
  expect((await host.call('pictures.get', { hash: picture })).base64).toBe(PIXEL.base64);
}

test('this version has left its fixtures', () => {
  expect(versions, 'Run `npm run fixtures`.').toContain(packageVersion());
});

describe.each(versions)('what version %s wrote', (version) => {
  const path = (name) => join(FIXTURES, version, name);
  const manifest = JSON.parse(readFileSync(path('manifest.json'), 'utf8'));

  test('its database opens whole, and each match in it goes on', async () => {
    const scratch = scratchFolder();
    scratch.write(DATABASE_NAME, readFileSync(path('saves.beadwheel')));
    const host = await testHost({ data: scratch.root });
    await expectDesigns(host, manifest);
    for (const game of Object.keys(manifest.packs)) {
      const [{ revision }] = await host.call('history.saves.list', { game, limit: 1 });
      expect(await host.call('history.changes.list', { game, revision })).toEqual([]);
    }
    expect(await host.call('heroes.list', {})).toMatchObject([{ build: manifest.hero }]);
    expect((await host.call('library.open', manifest.draft)).draft.value.name).toBe('Unfinished');
    expect((await host.call('settings.get', {})).theme).toBe('dark');
    for (const match of manifest.matches) await expectMatch(host, match.id, match);
  });

  test('its pack of each game loads whole', async () => {
    const packs = Object.keys(manifest.packs).map((game) => path(`${game}.zip`));
    await expectDesigns(await testHost({ packs }), manifest);
  });

  test('its exported match of each game imports and goes on', async () => {
    const host = await testHost();
    for (const match of manifest.matches) {
      const name = `${match.game}.json`;
      const base64 = readFileSync(path(name), 'base64');
      const { matches, problems } = await host.call('files.import', { name, base64 });
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      await expectMatch(host, matches[0].id, match);
    }
  });
});
