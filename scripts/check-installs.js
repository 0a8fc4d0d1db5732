// `npm run check:installs` installs the last commit as users do, from a tarball and from a git URL,
// and tries the `beadwheel` command of each. Start it under Node 20 to check the oldest Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { giveUp, output, ROOT, say } from './bootstrap.js';

const RUNS = 20;
const PATIENCE_MS = 180_000;
const INSTALL = ['npm', 'install', '--no-audit', '--no-fund', '--loglevel=error'];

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

/** @type {(beadwheel: string, data: string) => Promise<void>} */
async function checkWindow(beadwheel, data) {
  const display = process.platform === 'linux' && !process.env.DISPLAY ? ['xvfb-run', '-a'] : [];
  const [program = '', ...args] = [...display, beadwheel, '--data', data];
  const app = spawn(program, args, { env, stdio: 'ignore', detached: true });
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

  check(ask('simulate', 'battle', `--runs=${RUNS}`).runs === RUNS, 'it simulates');
  ask('export', 'battle', '--out=set', '--components=wheel', '--format=pdf,png');
  const pdf = fs.readFileSync(join(folder, 'set', 'wheel.pdf'), 'latin1');
  check(pdf.startsWith('%PDF'), 'it exports');
  await checkWindow(beadwheel, data);
}

if (process.platform === 'win32') giveUp('This check runs on Linux and macOS.');
const scratch = fs.mkdtempSync(join(tmpdir(), 'beadwheel-installs-'));
try {
  say(`Packing, with Node ${output(['node', '--version'], scratch, env)}…`);
  const clone = join(scratch, 'clone');
  output(['git', 'clone', '--quiet', ROOT, clone]);
  output(INSTALL, clone, env);
  const tarball = output(['npm', 'pack', '--silent', '--pack-destination', scratch], clone, env);
  await checkInstall(join(scratch, tarball), join(scratch, 'from-tarball'));
  await checkInstall(`git+${pathToFileURL(clone)}`, join(scratch, 'from-git'));
  say('Both installs work.');
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
} finally {
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
