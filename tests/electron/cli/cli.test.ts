import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { writeHeroFile } from '#shared/games/battle/import/hero-file';
import { writeMatchFile } from '#shared/content';
import { CLI_ENTRY, ROOT } from '#tests/support/build';
import { RunningProcess } from '#tests/support/running-process';
import { Scratch } from '#tests/support/scratch';
import { CELLAR, DUEL, OGRE, playedMatch, shipped } from '#tests/shared/content/fixtures';

const scratch = new Scratch();
afterAll(() => scratch.remove());

// Every command here runs where loading SQLite or Electron would make it fail.
const guard = scratch.write(
  'guard.mjs',
  `import { registerHooks } from 'node:module';
  registerHooks({
    resolve(name, context, next) {
      if (/^(better-sqlite3|electron)$/.test(name)) throw new Error('It loaded ' + name);
      return next(name, context);
    },
  });`,
);

async function beadwheel(...args) {
  const options = { cwd: scratch.root, env: { ...process.env, BEADWHEEL_DATA: scratch.path('d') } };
  const node = ['--import', pathToFileURL(guard).href, CLI_ENTRY];
  const run = new RunningProcess(process.execPath, [...node, ...args], options);
  const status = await run.ended;
  expect(run.stderr).not.toMatch(/^\s+at /m);
  const json = args.includes('--json') ? JSON.parse(run.stdout) : undefined;
  return { status, json, stdout: run.stdout, stderr: run.stderr };
}

const SCENARIO = `scenarios:
  - id: cellar-brawl
    name: Cellar Brawl
    map: cellar
    monsters: [{ monster: Café Ogre }]
    party: [${shipped.heroes[0].id}]
    intended_heroes: 1
`;
scratch.write('mine/ogre.yaml', OGRE);
scratch.write('mine/places/cellar.YML', CELLAR);
scratch.write('mine/brawl.yaml', SCENARIO);
scratch.write('mine/duel.yaml', DUEL);
scratch.write('mine/match.json', writeMatchFile(playedMatch()));
scratch.write('mine/notes.txt', 'Not content.');
symlinkSync(scratch.path('mine'), scratch.path('mine/places/back'), 'junction');
scratch.write('party.yaml', writeHeroFile(shipped.heroes.slice(0, 2)));
scratch.write('broken.yaml', OGRE.replace('hp: 12', 'hp: -3'));

describe('usage', () => {
  test('--version is the version of the package', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(await beadwheel('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  test.each(['list', 'validate', 'run', 'replay', 'serve'])('%s has help', async (name) => {
    const { status, stdout } = await beadwheel(name, '--help');
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`^Usage: beadwheel ${name}[^]*--pack`));
  });

  test.each([
    [['valdate'], /did you mean `validate`/],
    [['list', 'monstrs'], /did you mean `monsters`/],
    [['run'], /missing required argument/],
    [['run', 'a', 'b'], /too many arguments/],
    [['list', 'maps', '--jsn'], /unknown option/],
  ])('%j is wrong usage', async (args, cause) => {
    const stderr = expect.stringMatching(cause);
    expect(await beadwheel(...args)).toMatchObject({ status: 2, stdout: '', stderr });
  });
});

describe('list', () => {
  test('prints ids and names', async () => {
    const { status, stdout } = await beadwheel('list', 'Monster');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^stone-guardian +Stone Guardian$/m);
  });

  test('takes packs before and after the command, the later replacing the earlier', async () => {
    scratch.write('renamed.yaml', CELLAR.replace('name: Cellar', 'name: Vault'));
    const args = ['--pack', 'mine', 'list', 'maps', '--pack', 'renamed.yaml', '--json'];
    const { json } = await beadwheel(...args);
    expect(json).toHaveLength(shipped.maps.filter((map) => !map.campaign_only).length + 1);
    expect(json).toContainEqual(expect.objectContaining({ id: 'cellar', name: 'Vault' }));
  });

  test('stops at a faulty pack', async () => {
    expect(await beadwheel('list', 'maps', '--pack', 'broken.yaml', '--json')).toMatchObject({
      status: 1,
      json: { problems: [{ severity: 'error', file: 'broken.yaml', line: 3, column: 9 }] },
    });
  });
});

describe('validate', () => {
  test('passes the shipped content, a folder of every kind of file, and heroes', async () => {
    expect(await beadwheel('validate', join(ROOT, 'data'), 'mine', 'party.yaml')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Checked \d+ files: no problems.\n$/),
    });
  });

  test('lets files refer to each other, and names what one alone lacks', async () => {
    const files = ['mine/brawl.yaml', 'mine/ogre.yaml', 'mine/places'];
    expect((await beadwheel('validate', ...files, '--json')).json.problems).toEqual([]);
    const { status, json } = await beadwheel('validate', files[0], '--json');
    expect([status, json.problems.map(({ line }) => line)]).toEqual([1, [4, 5]]);
  });

  test('reports every file, whatever is wrong with the others', async () => {
    scratch.write('empty.yaml', '');
    scratch.write('twice/a.yaml', OGRE);
    scratch.write('twice/b.yaml', OGRE);
    const run = await beadwheel('validate', 'gone.yaml', 'empty.yaml', 'broken.yaml', 'twice');
    expect(run.status).toBe(1);
    expect(run.stdout).toMatch(/^gone.yaml:1:1: error: there is no such file/m);
    expect(run.stdout).toMatch(/^empty.yaml:1:1: error: the file is empty/m);
    expect(run.stdout).toMatch(/^broken.yaml:3:9: error: .*`hp` must be at least 1/m);
    expect(run.stdout).toMatch(/^twice.b.yaml:2:5: error: .*already .* in twice.a.yaml/m);
    expect(run.stdout).toMatch(/Checked 5 files: 4 errors, 0 warnings/);
  });

  test('passes a file that has only warnings', async () => {
    scratch.write('lore.yaml', `${OGRE}    lore: old\n`);
    expect(await beadwheel('validate', 'lore.yaml', '--json')).toMatchObject({
      status: 0,
      json: { problems: [{ severity: 'warning', line: 18, column: 5 }] },
    });
  });
});

describe('run', () => {
  test('prints the log and where things stand', async () => {
    const { status, stdout } = await beadwheel('run', 'mine/duel.yaml');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Power Attack[^]*old-post +7\/9 HP[^]*As expected/);
  });

  test('exits 1 at a mismatch, places it, and still prints the result', async () => {
    scratch.write('wrong.yaml', DUEL.replace('hp: 7', 'hp: 4'));
    expect(await beadwheel('run', 'wrong.yaml', '--json')).toMatchObject({
      status: 1,
      json: { next: 'ana', creatures: { 'old-post': { hp: 7 } }, passed: false },
      stderr: 'wrong.yaml:23:21: error: `creatures.old-post.hp` should be 4, but is 7\n',
    });
  });

  test('exits 1 at a refusal that is not expected, and points at the step', async () => {
    scratch.write('refused.yaml', DUEL.replace('hand: [red]', 'hand: []').split('expect:')[0]);
    expect(await beadwheel('run', 'refused.yaml', '--json')).toMatchObject({
      status: 1,
      json: { refused: { step: 1 } },
      stderr: expect.stringMatching(/^refused.yaml:16:5: error: step 1 was refused: \S/),
    });
  });

  test.each([
    ['mine', /is a folder/],
    ['mine/ogre.yaml', /content, not a situation/],
  ])('says why %s cannot be run', async (file, cause) => {
    expect(await beadwheel('run', file, '--json')).toMatchObject({
      status: 1,
      json: { problems: [{ file, message: expect.stringMatching(cause) }] },
    });
  });

  test('passes the example of the manual', async () => {
    const manual = readFileSync(join(ROOT, 'docs/reference/command-line.md'), 'utf8');
    scratch.write('manual.yaml', /```yaml\n(game: battle[^`]*)```/.exec(manual)[1]);
    expect(await beadwheel('run', 'manual.yaml')).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('replay', () => {
  test('verifies an exported match', async () => {
    expect(await beadwheel('replay', 'mine/match.json', '--json')).toMatchObject({
      status: 0,
      json: { inputs: 6, verified: true },
    });
  });

  test('exits 1 when a hash does not hold', async () => {
    const match = playedMatch();
    match.journal.entries[3].hash = '0';
    scratch.write('drifted.json', writeMatchFile(match));
    expect(await beadwheel('replay', 'drifted.json', '--json')).toMatchObject({
      status: 1,
      json: { inputs: 6, verified: false },
      stderr: expect.stringContaining('entry 3'),
    });
  });
});
