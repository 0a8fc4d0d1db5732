// `npm test` runs every stage; `npm test -- lint types` runs those named.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureBuilt, ensureInstalled, giveUp, OUT, runTool, say } from './bootstrap.js';
import { ensureElectron } from './electron-runtime.js';
import { ensurePackages, TEST_NEEDS } from './system-packages.js';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

const REPORT = join(OUT, `test-report-${process.pid}.json`);
const TOTAL_LINE = /^(\d+) passed, (\d+) failed, (\d+) skipped\n$/m;

/**
 * A check is no test, so it adds nothing when it passes.
 * @type {(...commands: string[]) => Tally}
 */
function check(...commands) {
  const failed = commands.filter((command) => !runTool(command.split(' '))).length;
  return { passed: 0, failed, skipped: 0 };
}

/**
 * A runner that fails with no failed test, as when a file does not load, counts as one failure.
 * @template Report
 * @param {string[]} command
 * @param {(report: Report) => Tally} read
 * @returns {Tally}
 */
function runTests(command, read) {
  const succeeded = runTool(command, { PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT });
  if (!fs.existsSync(REPORT)) return { passed: 0, failed: 1, skipped: 0 };
  const tally = read(JSON.parse(fs.readFileSync(REPORT, 'utf8')));
  fs.rmSync(REPORT);
  return { ...tally, failed: Math.max(tally.failed, succeeded ? 0 : 1) };
}

/** @param {Record<`num${'Total' | 'Passed' | 'Failed'}Tests`, number>} report */
function readVitest({ numTotalTests: all, numPassedTests: passed, numFailedTests: failed }) {
  return { passed, failed, skipped: all - passed - failed };
}

/** @param {{ stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> }} report */
function readPlaywright({ stats }) {
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}

/** @type {Record<string, () => Tally>} */
const STAGES = {
  format: () => check('prettier --check --log-level warn .'),
  lint: () => check('eslint --max-warnings 0 .'),
  // With a tsconfig it checks every file of that, not only the Svelte ones.
  types: () => check('svelte-check --tsconfig tsconfig.json --fail-on-warnings --output human'),
  imports: () => check('depcruise shared electron renderer scripts bin'),
  unused: () => check('knip --no-progress'),
  unit() {
    const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`];
    return runTests(['vitest', 'run', ...reporters], readVitest);
  },
  e2e() {
    if (!ensureElectron(say)) {
      say('There is no Electron runtime. Set ELECTRON_OVERRIDE_DIST_PATH to a folder with one.');
      return { passed: 0, failed: 1, skipped: 0 };
    }
    return runTests(['playwright', 'test', '--reporter=list,json'], readPlaywright);
  },
};

/**
 * Runs stages in a process of their own, and prints their output once that is asked for.
 * @param {string} name
 * @param {string[]} stages
 * @returns {() => Promise<Tally>}
 */
function startBeside(name, stages) {
  const log = join(OUT, `${name}.log`);
  fs.mkdirSync(OUT, { recursive: true });
  const output = fs.openSync(log, 'w');
  const script = fileURLToPath(import.meta.url);
  const ended = once(
    spawn(process.execPath, [script, ...stages], { stdio: ['ignore', output, output] }),
    'close',
  );
  say(`Running ${stages.join(', ')} beside the rest, with the output in ${log}.`);
  return async () => {
    const [status] = await ended;
    const printed = fs.readFileSync(log, 'utf8');
    const [, passed = 0, failed = 0, skipped = 0] = TOTAL_LINE.exec(printed) ?? [];
    console.log(printed.replace(TOTAL_LINE, '').trimEnd());
    return {
      passed: Number(passed),
      failed: Math.max(Number(failed), status === 0 ? 0 : 1),
      skipped: Number(skipped),
    };
  };
}

/** @type {(name: string) => Tally} */
function runHere(name) {
  say(`Stage ${name}…`);
  const began = Date.now();
  const tally = /** @type {() => Tally} */ (STAGES[name])();
  const seconds = Math.round((Date.now() - began) / 1000);
  say(`Stage ${name} ${tally.failed ? 'failed' : 'passed'} in ${seconds} s.`);
  return tally;
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(STAGES, name));
if (unknown)
  giveUp(`There is no stage “${unknown}”. Choose from: ${Object.keys(STAGES).join(' ')}`);

const chosen = Object.keys(STAGES).filter((name) => named.length === 0 || named.includes(name));
const tests = chosen.filter((name) => name === 'unit' || name === 'e2e');
const checks = chosen.filter((name) => name !== 'unit' && name !== 'e2e');
/** @type {Map<string, () => Tally | Promise<Tally>>} */
const work = new Map(chosen.map((name) => [name, () => runHere(name)]));
/** @type {(title: string, names: string[]) => void} */
const moveBeside = (title, names) => {
  for (const name of names) work.delete(name);
  work.set(title, startBeside(title, names));
};

ensureInstalled();
if (tests.length > 0) {
  // The checks need neither the build nor system packages, so they use the time that those take.
  if (checks.length > 0) moveBeside('checks', checks);
  ensureBuilt();
  ensurePackages(TEST_NEEDS);
}
if (tests.length > 1) {
  moveBeside('e2e', ['e2e']);
  // The tests in the window take longest, so the unit tests get only the time that they leave over.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

const total = { passed: 0, failed: 0, skipped: 0 };
const failedStages = [];
for (const [name, finish] of work) {
  const { passed, failed, skipped } = await finish();
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped;
  if (failed > 0) failedStages.push(name);
}
if (failedStages.length > 0) say(`Failed stages: ${failedStages.join(', ')}.`);
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exitCode = total.failed > 0 ? 1 : 0;
