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
  types: () => check('tsc', 'svelte-check --fail-on-warnings --output human'),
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
 * Runs a stage in a process of its own, and prints its output once that is asked for.
 * @param {string} name
 * @returns {() => Promise<Tally>}
 */
function startBeside(name) {
  const log = join(OUT, `${name}.log`);
  const output = fs.openSync(log, 'w');
  const script = fileURLToPath(import.meta.url);
  const ended = once(
    spawn(process.execPath, [script, name], { stdio: ['ignore', output, output] }),
    'close',
  );
  // What this process starts from now on takes only the time that the stage leaves over.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  say(`Stage ${name} runs beside the others, and writes to ${log}.`);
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

/** @type {(name: string, stage: () => Tally) => Tally} */
function runHere(name, stage) {
  say(`Stage ${name}…`);
  const began = Date.now();
  const tally = stage();
  const seconds = Math.round((Date.now() - began) / 1000);
  say(`Stage ${name} ${tally.failed ? 'failed' : 'passed'} in ${seconds} s.`);
  return tally;
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(STAGES, name));
if (unknown)
  giveUp(`There is no stage “${unknown}”. Choose from: ${Object.keys(STAGES).join(' ')}`);

const chosen = Object.entries(STAGES).filter(
  ([name]) => named.length === 0 || named.includes(name),
);
/** @type {(wanted: string) => boolean} */
const isChosen = (wanted) => chosen.some(([name]) => name === wanted);

ensureInstalled();
if (isChosen('unit') || isChosen('e2e')) {
  ensureBuilt();
  ensurePackages(TEST_NEEDS);
}
// The tests in the window take longest and leave a core idle, which the other stages can use.
const awaitWindows = isChosen('e2e') && chosen.length > 1 ? startBeside('e2e') : null;

const total = { passed: 0, failed: 0, skipped: 0 };
const failedStages = [];
for (const [name, stage] of chosen) {
  const { passed, failed, skipped } =
    name === 'e2e' && awaitWindows ? await awaitWindows() : runHere(name, stage);
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped;
  if (failed > 0) failedStages.push(name);
}
if (failedStages.length > 0) say(`Failed stages: ${failedStages.join(', ')}.`);
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exitCode = total.failed > 0 ? 1 : 0;
