// `npm run check:installs` installs the last commit as users do, from a tarball, from a git URL and
// from a .deb, and tries each. Start it under Node 20 to check the oldest Node.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { giveUp, output, ROOT, say } from './bootstrap.js';
import { DISPLAY_NEEDS, ensurePackages, WINDOW_NEEDS } from './system-packages.js';

const RUNS = 20;
const PATIENCE_MS = 180_000;
const IS_ROOT = process.getuid?.() === 0;
const NOBODY = 65534;
const INSTALL = ['npm', 'install', '--no-audit', '--no-fund', '--loglevel=error'];

const SITUATION = `game: battle
map: { rows: ["........"] }
heroes: [{ id: ana, at: [0, 0] }]
monsters: [{ id: golem, at: [7, 0], wheel: 5, monster: stone-guardian }]
steps: [{ actor: ana, action: move, to: [1, 0] }]
expect: { creatures: { ana: { at: [1, 0] } } }
`;

/** A user's shell: the machine's own Node, and nothing of this checkout or of its npm run. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|BEADWHEEL_|NODE$)/.test(name)),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** @type {(holds: boolean, claim: string) => void} */
function check(holds, claim) {
  if (!holds) throw new Error(`It is not true that ${claim}.`);
  say(`  ${claim}`);
}

/**
 * Returns the app's log. `user` is who runs it, at home in the data folder.
 * @type {(beadwheel: string, data: string, user?: number) => Promise<string>}
 */
async function checkWindow(beadwheel, data, user) {
  const hasDisplay = process.platform !== 'linux' || (process.env.DISPLAY && !user);
  const display = hasDisplay ? [] : ['xvfb-run', '-a'];
  const [program = '', ...args] = [...display, beadwheel, '--data', data];
  const account = user
    ? { uid: user, gid: user, cwd: data, env: { PATH: '/usr/bin:/bin', HOME: data } }
    : { env };
  const app = spawn(program, args, { ...account, stdio: 'ignore', detached: true });
  const ended = once(app, 'exit');
  const path = join(data, 'logs', 'beadwheel.log');
  const log = () => (fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : '');
  const isOpen = () =>
    log().includes('A window shows beadwheel://app/') &&
    fs.existsSync(join(data, 'beadwheel.sqlite'));
  const deadline = Date.now() + PATIENCE_MS;
  while (!isOpen() && app.exitCode === null && Date.now() < deadline) await setTimeout(250);
  // Time for the home screen to meet any fault.
  await setTimeout(3000);
  const wasWell = isOpen() && app.exitCode === null && !log().includes('Z error ');
  if (app.pid && app.exitCode === null) process.kill(-app.pid, 'SIGTERM');
  await ended;
  if (!wasWell) say(log());
  check(wasWell, 'it opens the app');
  return log();
}

/** @type {(beadwheel: string, data: string) => Promise<void>} */
async function checkServing(beadwheel, data) {
  const server = spawn(beadwheel, ['serve', '--port=0', '--data', data], { env });
  const closed = once(server, 'close');
  let address;
  for await (const line of createInterface(server.stdout)) {
    address = /http:\/\/\S+token=\S+/.exec(line)?.[0];
    if (address) break;
  }
  const isServed = address !== undefined && (await fetch(address)).status === 200;
  server.stdout.resume();
  server.kill('SIGKILL');
  // This waits also for the Node 24 that the launcher may have started.
  await closed;
  check(isServed, 'it serves, and ends when it is killed');
}

/** @type {(source: string, folder: string) => Promise<void>} */
async function checkInstall(source, folder) {
  say(`Installing ${source}…`);
  fs.mkdirSync(folder);
  fs.writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  output([...INSTALL, source], folder, env);

  const beadwheel = join(folder, 'node_modules', '.bin', 'beadwheel');
  const data = join(folder, 'saves');
  /** @param {string[]} args */
  const ask = (...args) =>
    JSON.parse(output([beadwheel, ...args, '--json', '--data', data], folder, env));

  fs.writeFileSync(join(folder, 'step.yaml'), SITUATION);
  check(String(ask('run', 'step.yaml').creatures.ana.at) === '1,0', 'it runs a situation');
  check(spawnSync(beadwheel, ['run'], { env }).status === 2, 'wrong usage exits with 2');
  check(ask('simulate', 'battle', `--runs=${RUNS}`).runs === RUNS, 'it simulates');
  ask('export', 'battle', '--out=set', '--components=wheel', '--format=pdf,png');
  const pdf = fs.readFileSync(join(folder, 'set', 'wheel.pdf'), 'latin1');
  const exported = fs.readdirSync(join(folder, 'set')).sort().join();
  check(pdf.startsWith('%PDF') && exported === 'wheel,wheel.pdf', 'it exports');
  await checkServing(beadwheel, data);
  await checkWindow(beadwheel, data);
}

/** @type {(clone: string, folder: string) => Promise<void>} */
async function checkDeb(clone, folder) {
  say('Making and installing the .deb…');
  if (fs.existsSync('/opt/beadwheel')) throw new Error('Beadwheel is installed. Remove it first.');
  output(['npm', 'run', 'package', '--', folder, '--only=deb'], clone, env);
  const deb = fs.readdirSync(folder).find((name) => name.endsWith('.deb')) ?? '';
  const apt = [...(IS_ROOT ? [] : ['sudo']), 'apt-get', '-qq', '-y', '--no-install-recommends'];
  const data = join(folder, 'saves');
  fs.mkdirSync(data);
  if (IS_ROOT) {
    for (const path of [dirname(folder), folder]) fs.chmodSync(path, 0o755);
    fs.chownSync(data, NOBODY, NOBODY);
  }
  try {
    output([...apt, 'install', join(folder, deb)]);
    const log = await checkWindow('/usr/bin/beadwheel', data, IS_ROOT ? NOBODY : undefined);
    check(!log.includes('sandbox is off'), 'an ordinary user has the sandbox');
  } finally {
    output([...apt, 'purge', 'beadwheel']);
  }
  const left = ['/opt/beadwheel', '/usr/share/applications/beadwheel.desktop'];
  check(!left.some(fs.existsSync), 'it is removed whole');
}

if (process.platform === 'win32') giveUp('This check runs on Linux and macOS.');
ensurePackages({ ...WINDOW_NEEDS, ...DISPLAY_NEEDS });
const scratch = fs.mkdtempSync(join(tmpdir(), 'beadwheel-installs-'));
try {
  say(`Packing, with Node ${output(['node', '--version'], scratch, env)}…`);
  const clone = join(scratch, 'clone');
  output(['git', 'clone', '--quiet', ROOT, clone]);
  output(INSTALL, clone, env);
  const tarball = output(['npm', 'pack', '--silent', '--pack-destination', scratch], clone, env);
  await checkInstall(join(scratch, tarball), join(scratch, 'from-tarball'));
  await checkInstall(`git+${pathToFileURL(clone)}`, join(scratch, 'from-git'));
  if (spawnSync('apt-get', ['--version']).error) say('There is no apt, so the .deb is not tried.');
  else await checkDeb(clone, join(scratch, 'from-deb'));
  say('The installs work.');
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
} finally {
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
