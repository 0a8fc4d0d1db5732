// What Linux must have besides npm's packages, by the names that Debian gives them.
import { spawnSync } from 'node:child_process';
import { giveUp, say } from './bootstrap.js';
import { findChromium } from './chromium.js';

/** @typedef {Record<string, () => boolean>} Needs Each package, and how to tell it is there. */

/** @type {(command: string) => boolean} */
const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'ignore' }).status === 0;
/** @type {(name: string) => () => boolean} */
const library = (name) => () => succeeds(`PATH="$PATH:/sbin" ldconfig -p | grep -F ${name}`);
/** @type {(name: string) => () => boolean} */
const program = (name) => () => succeeds(`command -v ${name}`);

/** @type {Needs} */
export const WINDOW_NEEDS = {
  'libgtk-3-0': library('libgtk-3.so.0'),
  libnss3: library('libnss3.so'),
  libgbm1: library('libgbm.so.1'),
  libasound2: library('libasound.so.2'),
};

/** @type {Needs} */
export const DISPLAY_NEEDS = { xvfb: program('xvfb-run'), xauth: program('xauth') };

/** @type {Needs} */
export const TEST_NEEDS = {
  ...WINDOW_NEEDS,
  ...DISPLAY_NEEDS,
  'poppler-utils': program('pdftotext'),
  chromium: () => Boolean(findChromium()),
};

/** @type {Record<string, Needs>} */
export const PLATFORM_NEEDS = {
  browsers: {
    'webkit2gtk-driver': program('WebKitWebDriver'),
    'firefox-esr': program('firefox-esr'),
  },
  windows: { wine: program('wine'), wine64: () => succeeds('wine --version') },
};

/** Runs a command on a display of its own. */
export const XVFB = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2560x1440x24'];

/** @param {Needs} needs */
export function missingPackages(needs) {
  if (process.platform !== 'linux') return [];
  return Object.entries(needs).flatMap(([name, isThere]) => (isThere() ? [] : [name]));
}

/**
 * Newer releases have renamed some libraries.
 * @param {string[]} names
 */
function localNames(names) {
  return names
    .map((name) => (succeeds(`apt-cache show ${name}t64`) ? `${name}t64` : name))
    .join(' ');
}

/** @param {string[]} names */
export function installLine(names) {
  return `sudo apt-get install ${localNames(names)}`;
}

/**
 * Installs what is missing if it may, and otherwise stops with the line to run.
 * @param {Needs} needs
 */
export function ensurePackages(needs) {
  const missing = missingPackages(needs);
  if (missing.length === 0) return;
  if (process.getuid?.() === 0 && succeeds('command -v apt-get')) {
    say(`Installing system packages: ${missing.join(' ')}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    /** @type {(command: string) => unknown} */
    const apt = (command) =>
      spawnSync(`apt-get -qq ${command}`, {
        shell: true,
        env,
        stdio: ['ignore', 'ignore', 'inherit'],
      });
    apt('update');
    apt(`install -y --no-install-recommends ${localNames(missing)}`);
  }
  const left = missingPackages(needs);
  if (left.length > 0) {
    giveUp(`The tests need system packages. On Debian or Ubuntu, run:\n${installLine(left)}`);
  }
}
