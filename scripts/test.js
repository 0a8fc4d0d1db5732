// `npm test` runs every stage; `npm test -- lint types` runs those named.
import fs from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled, giveUp, OUT, runTool, say } from './bootstrap.js';
import { ensureElectron } from './electron-runtime.js';
import { ensureTestPackages } from './system-packages.js';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

const REPORT = join(OUT, 'test-report.json');
const XVFB = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2560x1440x24'];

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
  fs.rmSync(REPORT, { force: true });
  const succeeded = runTool(command, { PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT });
  if (!fs.existsSync(REPORT)) return { passed: 0, failed: 1, skipped: 0 };
  const tally = read(JSON.parse(fs.readFileSync(REPORT, 'utf8')));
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
    ensureBuilt();
    const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`];
    return runTests(['vitest', 'run', ...reporters], readVitest);
  },
  e2e() {
    ensureBuilt();
    ensureTestPackages();
    if (!ensureElectron(say)) {
      say('There is no Electron runtime. Set ELECTRON_OVERRIDE_DIST_PATH to a folder with one.');
      return { passed: 0, failed: 1, skipped: 0 };
    }
    const display = process.platform === 'linux' ? XVFB : [];
    return runTests([...display, 'playwright', 'test', '--reporter=list,json'], readPlaywright);
  },
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(STAGES, name));
if (unknown)
  giveUp(`There is no stage “${unknown}”. Choose from: ${Object.keys(STAGES).join(' ')}`);

ensureInstalled();
const total = { passed: 0, failed: 0, skipped: 0 };
const failedStages = [];
for (const [name, stage] of Object.entries(STAGES)) {
  if (named.length > 0 && !named.includes(name)) continue;
  say(`Stage ${name}…`);
  const began = Date.now();
  const { passed, failed, skipped } = stage();
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped;
  if (failed > 0) failedStages.push(name);
  say(
    `Stage ${name} ${failed ? 'failed' : 'passed'} in ${Math.round((Date.now() - began) / 1000)} s.`,
  );
}
if (total.skipped > 0) say(`Skipped tests: ${total.skipped}.`);
if (failedStages.length > 0) say(`Failed stages: ${failedStages.join(', ')}.`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
