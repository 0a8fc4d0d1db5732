import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../support/build';
import { Fight } from '../support/fight';
import { expect, test } from '../support/fixtures';
import { RunningProcess } from '../support/running-process';
import { OWNER_ADDRESS } from '../support/serve';

const run = promisify(execFile);

const SITUATION = `game: battle
map: { rows: ["........"] }
heroes: [{ id: ana, at: [0, 0] }]
monsters: [{ id: golem, at: [7, 0], wheel: 5, monster: stone-guardian }]
steps: [{ actor: ana, action: move, to: [1, 0] }]
expect: { creatures: { ana: { at: [1, 0] } } }
`;

/** A user's shell: the machine's own Node, and nothing of this checkout or of its npm run. */
function usersEnvironment() {
  const entries = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|BEADWHEEL_|NODE$)/.test(name),
  );
  const folders = process.env.PATH.split(delimiter).filter(
    (path) => !path.includes('node_modules'),
  );
  return { ...Object.fromEntries(entries), PATH: folders.join(delimiter) };
}

test.describe.configure({ timeout: 400_000 });

test('the packaged app opens a fight and saves it', async ({ launchApp, scratch }) => {
  test.skip(process.platform !== 'linux', 'Packaging is set up for Linux only.');
  await run(process.execPath, [join(ROOT, 'scripts/package.js'), scratch.path('dist')]);
  const [unpacked] = readdirSync(scratch.path('dist')).filter((name) => name.endsWith('-unpacked'));
  const folder = scratch.path('dist', unpacked);
  expect(existsSync(join(folder, 'resources/app/node_modules/node'))).toBe(false);

  const app = await launchApp({ packaged: join(folder, 'beadwheel') });
  expect(await app.electron.evaluate(({ app }) => app.isPackaged)).toBe(true);
  const studies = [{ plan: { bot: 'plain' }, runs: 3, seed: 1 }];
  await app.call('simulations.start', { id: 'packaged', game: 'battle', studies });
  await expect
    .poll(() => app.call('simulations.get', { id: 'packaged' }), { timeout: 60_000 })
    .toMatchObject({ failure: null, studies: [{ done: true, tally: { runs: 3 } }] });
  const order = { game: 'battle', components: ['wheel'], formats: ['pdf', 'png'] };
  await app.call('print.start', { id: 'packaged', order, output: 'files' });
  await expect
    .poll(() => app.call('print.get', { id: 'packaged' }), { timeout: 60_000 })
    .toEqual({ stage: 'done', files: 2, warnings: [] });
  await app.page.getByRole('button', { name: /^Quick battle/ }).click();
  await expect(app.page.locator('canvas').first()).toBeVisible();
  const fight = await Fight.start(app);
  await fight.play(3);

  await app.kill();
  await app.restart();
  expect(await app.call('matches.list', {})).toHaveLength(2);
  expect(await fight.stored()).toEqual(fight.update);
});

test('the npm tarball, installed elsewhere, runs a situation and serves', async ({ scratch }) => {
  const env = usersEnvironment();
  await run('npm', ['pack', '--pack-destination', scratch.root], { cwd: ROOT, env });
  const [tarball] = readdirSync(scratch.root);
  const options = { cwd: scratch.path('user'), env };
  scratch.write('user/package.json', '{ "private": true }');
  scratch.write('user/step.yaml', SITUATION);
  await run('npm', ['install', '--prefer-offline', '--no-audit', scratch.path(tarball)], options);

  const beadwheel = scratch.path('user/node_modules/.bin/beadwheel');
  const { stdout } = await run(beadwheel, ['run', 'step.yaml', '--json'], options);
  expect(JSON.parse(stdout).creatures.ana.at).toEqual([1, 0]);
  await expect(run(beadwheel, ['run'], options)).rejects.toMatchObject({ code: 2 });

  await run(
    beadwheel,
    ['export', 'battle', '--components=wheel', '--format=pdf,png', '--out=set', '--data=saves'],
    options,
  );
  expect(readdirSync(scratch.path('user/set')).sort()).toEqual(['wheel', 'wheel.pdf']);

  const server = new RunningProcess(beadwheel, ['serve', '--port=0', '--data=saves'], options);
  try {
    expect((await fetch(await server.printed(OWNER_ADDRESS))).status).toBe(200);
  } finally {
    // This returns only once the Node 24 that the launcher may have started has ended too.
    await server.stop('SIGKILL');
  }
});
