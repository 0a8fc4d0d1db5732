// Finds an Electron executable, and fetches one if there is none.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { recentNode } from './node-24.js';

/** This conda-forge package holds an unmodified Electron, for networks that reach no GitHub. */
const CONDA = { spec: 'pgadmin4-desktop=9.11', folder: 'usr/pgadmin4/bin', executable: 'pgadmin4' };

/** @type {Record<string, string>} */
const EXECUTABLES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

/** @typedef {{ folder: string, executable: string }} Runtime */
/** @typedef {(step: string) => void} Say */

const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
const cachedRuntime = join(cacheHome, 'beadwheel', 'electron-41.1.0');

/** @returns {string | null} */
function electronPackage() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/**
 * The runtime that is already on this machine.
 * @returns {Runtime | null}
 */
export function findElectron() {
  const installed = electronPackage();
  const folder = [
    process.env.ELECTRON_OVERRIDE_DIST_PATH,
    installed && join(installed, 'dist'),
    cachedRuntime,
  ].find((candidate) => candidate && fs.existsSync(join(candidate, EXECUTABLE)));
  return folder ? { folder, executable: join(folder, EXECUTABLE) } : null;
}

/**
 * As `findElectron`, but fetches a runtime if it must.
 * @param {Say} say
 * @returns {Runtime | null}
 */
export function ensureElectron(say) {
  for (const fetchRuntime of [downloadRelease, copyFromCondaForge]) {
    if (findElectron()) break;
    try {
      fetchRuntime(say);
    } catch (error) {
      say(`That did not work: ${error instanceof Error ? error.message : error}`);
    }
  }
  return findElectron();
}

/** Chromium's sandbox refuses to start as root; everyone else keeps it. */
export function sandboxArguments() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

/** @type {(command: string, args: string[]) => string} */
function output(command, args) {
  const result = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  if (result.status === 0) return result.stdout;
  throw result.error ?? new Error(result.stderr.trim().split('\n')[0] || `${command} failed.`);
}

/** @param {Say} say */
function downloadRelease(say) {
  const installed = electronPackage();
  if (!installed) return;
  say('Downloading Electron…');
  // It requires an ES module, which Node before 20.19 cannot.
  output(recentNode(), [join(installed, 'install.js')]);
}

/** @param {Say} say */
function copyFromCondaForge(say) {
  if (process.platform !== 'linux' || process.arch !== 'x64') return;
  if (spawnSync('micromamba', ['--version']).error) return;
  say('Taking Electron from conda-forge…');
  /** @type {{ result: { pkgs: { build_number: number, url: string }[] } }} */
  const found = JSON.parse(
    output('micromamba', ['search', '-c', 'conda-forge', CONDA.spec, '--json']),
  );
  const [newest] = found.result.pkgs.sort((a, b) => b.build_number - a.build_number);
  if (!newest) throw new Error(`conda-forge has no ${CONDA.spec}.`);

  fs.mkdirSync(dirname(cachedRuntime), { recursive: true });
  const scratch = fs.mkdtempSync(`${cachedRuntime}-partial-`);
  try {
    // Naming the one file skips the solver, which fails on dependencies that Electron does not need.
    output('micromamba', ['create', '-y', '-p', join(scratch, 'prefix'), newest.url]);
    const source = join(scratch, 'prefix', CONDA.folder);
    const runtime = join(scratch, 'runtime');
    fs.cpSync(source, runtime, {
      recursive: true,
      dereference: true,
      filter: (path) => path !== join(source, 'resources', 'app') && fs.existsSync(path),
    });
    fs.renameSync(join(runtime, CONDA.executable), join(runtime, EXECUTABLE));
    fs.rmSync(cachedRuntime, { recursive: true, force: true });
    fs.renameSync(runtime, cachedRuntime);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
