import { expect, test } from 'vitest';
import { itemsOf } from '#shared/content/editing';
import { convertFiles } from '#shared/content';
import { CLI_ENTRY } from '#tests/support/build';
import { shippedContent } from '#tests/support/content';
import { scratchFolder, testHost } from '#tests/support/hosts';
import { RunningProcess } from '#tests/support/running-process';
import { CRAWLER, FOLDER, LEECH } from '#tests/support/secretariat';
import { findModel, models } from '#electron/host/catalog';

const GOAL = 'game: companion\ngoals: [{ id: dry, name: Dry Feet }]';
const SALT = 'game: kingdoms\nresources: [{ id: salt, name: Salt }]';

const today = async (host, game) => (await host.call('content.get', { game })).content;

test('one pack may hold several games, and an error in any of them stops the start', async () => {
  const scratch = scratchFolder();
  scratch.write('mixed/goal.yaml', GOAL);
  scratch.write('mixed/salt.yaml', SALT);
  const host = await testHost({ packs: [scratch.path('mixed')] });
  expect((await today(host, 'companion')).goals.at(-1).id).toBe('dry');
  expect((await today(host, 'kingdoms')).resources.at(-1).id).toBe('salt');
  scratch.write('mixed/salt.yaml', SALT.replace('name: Salt', 'name: Salt, colour: pink'));
  await expect(testHost({ packs: [scratch.path('mixed')] })).rejects.toThrow('salt.yaml:2:');
});

test('a Secretariat monster finds its deck in an earlier or a later pack', async () => {
  const scratch = scratchFolder();
  const packs = [LEECH, CRAWLER].map((item) =>
    scratch.write(`${item.name}.json`, JSON.stringify(item)),
  );
  for (const order of [packs, packs.toReversed()]) {
    const { ability_decks } = await today(await testHost({ packs: order }), 'companion');
    expect(ability_decks.find(({ id }) => id === 'crawler').cards).toHaveLength(2);
  }
});

test('a companion scenario travels in a zip with its monster and its picture', async () => {
  const game = 'companion';
  const [from, to] = [await testHost(), await testHost()];
  const { scenarios, monsters } = await today(from, game);
  const rooms = [{ name: 'Bank', monsters: [{ monster: 'newt' }] }];
  const items = [
    { kind: 'monsters', value: { ...monsters[0], id: 'newt' } },
    {
      kind: 'scenarios',
      value: { id: 'pond', name: 'Pond', picture: scenarios[0].picture, rooms },
    },
  ];
  await from.call('library.add', { game, items });
  const keys = [{ kind: 'scenarios', id: 'pond' }];
  const [zip] = await from.call('library.export', { game, keys, form: 'zip' });
  const { kept, pictures } = convertFiles(
    [{ name: zip.name, bytes: Buffer.from(zip.base64, 'base64') }],
    (id) => shippedContent(findModel(id)),
    { formats: models },
  );
  await to.call('library.add', { game, items: itemsOf(findModel(game), kept) });
  expect(await today(to, game)).toEqual(await today(from, game));
  expect(pictures.map(({ hash }) => hash)).toEqual([scenarios[0].picture]);
});

test('convert, validate and list serve every game', async () => {
  const scratch = scratchFolder();
  async function beadwheel(...args) {
    const line = [CLI_ENTRY, '--json', '--data', scratch.path('data'), ...args];
    const run = new RunningProcess(process.execPath, line, { cwd: scratch.root });
    return { status: await run.ended, json: JSON.parse(run.stdout) };
  }
  for (const [name, data] of Object.entries(FOLDER)) scratch.write(name, JSON.stringify(data));
  scratch.write('bad.yaml', 'monsters:\n  - { id: newt, name: Newt }');

  const converted = await beadwheel('convert', 'fen', '--out', 'fen.zip');
  expect(converted).toMatchObject({
    status: 0,
    json: { game: 'companion', classes: [{ id: 'eel-catcher' }] },
  });
  expect(converted.json.problems).toMatchObject([
    { message: expect.stringMatching(/^From Secretariat came/) },
  ]);
  expect(converted.json.problems[0].details.length).toBeGreaterThan(0);
  const [monsters, creatures, bad] = await Promise.all([
    beadwheel('list', 'monsters', '--game', 'companion', '--pack', 'fen.zip'),
    beadwheel('list', 'creatures'),
    beadwheel('validate', 'bad.yaml', '--game', 'companion'),
  ]);
  expect(monsters.json.at(-1).name).toBe('Peat Leech');
  expect(creatures.json.map(({ id }) => id)).toContain('horde');
  expect(bad.status).toBe(1);
  expect(bad.json.problems[0]).toMatchObject({
    file: 'bad.yaml',
    line: 2,
    message: expect.stringContaining('`deck` is missing'),
  });
});
