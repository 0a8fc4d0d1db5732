// Does what a checkout still lacks. It runs before anything is installed, on Node 20.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { recentNode } from './node-24.js';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../..');
export const OUT = resolve(ROOT, process.env.BEADWHEEL_OUT ?? 'out');
/** @type {Record<'version' | 'description' | 'author', string>} */
export const MANIFEST = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));

const BUILD_STAMP = join(OUT, 'build-stamp');
const SOURCES = [
  ...['electron', 'renderer', 'shared', 'data', 'resources', 'scripts'],
  ...['electron.vite.config.ts', 'svelte.config.js', 'package.json', 'package-lock.json'],
];

/** @param {string} step */
export function say(step) {
  console.error(`beadwheel: ${step}`);
}

/** @type {(reason: string) => never} */
export const giveUp = (reason) => {
  say(reason);
  process.exit(1);
};

/**
 * On Windows npm and the commands that it installs are batch files, which only a shell can start.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
function spawnCommand(command, options) {
  const [program = '', ...args] = command;
  if (process.platform !== 'win32') return spawnSync(program, args, options);
  // A batch file whose bare name is quoted no longer finds its own folder.
  const words = command.map((word) =>
    /^[\w.:/\\@-]+$/.test(word) ? word : `"${word.replace(/\\+$/, '$&$&')}"`,
  );
  return spawnSync(words.join(' '), { ...options, shell: true });
}

/**
 * Runs a program with Node 24 and the installed tools on its path, and says whether it succeeded.
 * @param {string[]} command
 * @param {Record<string, string>} [variables]
 */
export function runTool(command, variables = {}) {
  const tools = [dirname(recentNode()), join(ROOT, 'node_modules', '.bin')];
  const env = { ...process.env, ...variables, PATH: [...tools, process.env.PATH].join(delimiter) };
  const result = spawnCommand(command, { cwd: ROOT, env, stdio: 'inherit' });
  if (result.error) say(result.error.message);
  return result.status === 0;
}

/**
 * Runs a program and returns what it printed. Throws if it fails.
 * @param {string[]} command
 */
export function output(command, cwd = ROOT, env = process.env) {
  const result = spawnCommand(command, { cwd, env });
  if (result.status === 0) return String(result.stdout).trim();
  throw result.error ?? new Error(`${command[0]} failed. ${String(result.stderr).trim()}`);
}

/** @typedef {{ version?: string, optional?: boolean, integrity?: string }} Locked */

/** @type {(lockFile: string) => Record<string, Locked>} */
export function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')).packages : {};
}

export function ensureInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isComplete = Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version,
  );
  if (isComplete) return;
  const isFirst = Object.keys(installed).length === 0;
  say(isFirst ? 'Installing packages. This takes a minute, once…' : 'Updating packages…');
  // Warnings are about the Node that runs npm, which the app does not use.
  const flags = '--include=dev --include=optional --no-audit --no-fund --loglevel=error';
  const command = `npm ${isFirst ? 'ci' : 'install --no-save'} ${flags}`;
  if (spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).status !== 0) {
    giveUp('The packages could not be installed. Check your connection, and try again.');
  }
}

/**
 * A folder's own time counts too: it shows that a file was removed.
 * @type {(path: string) => number}
 */
function lastChange(path) {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  const children = stats?.isDirectory() ? fs.readdirSync(path) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...children.map((name) => lastChange(join(path, name))));
}

export function ensureBuilt() {
  const newest = String(Math.max(...SOURCES.map((source) => lastChange(join(ROOT, source)))));
  const isWhole = ['main', 'preload', 'renderer'].every((part) => fs.existsSync(join(OUT, part)));
  if (isWhole && fs.existsSync(BUILD_STAMP) && fs.readFileSync(BUILD_STAMP, 'utf8') === newest)
    return;
  say('Building…');
  fs.rmSync(BUILD_STAMP, { force: true });
  if (!runTool(['electron-vite', 'build', '--logLevel', 'warn'])) giveUp('The build failed.');
  if (!runTool(['node', join(OUT, 'main', 'compile-data.js')])) giveUp('The data has problems.');
  fs.writeFileSync(BUILD_STAMP, newest);
}
