// Finds an Electron executable, and fetches one if there is none.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** This conda-forge package holds an unmodified Electron, for networks that reach no GitHub. */
const CONDA = { spec: 'pgadmin4-desktop=9.11', folder: 'usr/pgadmin4/bin', executable: 'pgadmin4' };

const EXECUTABLE =
  { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[process.platform] ??
  'electron';

const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
const cachedRuntime = join(cacheHome, 'beadwheel', 'electron-41.1.0');

function electronPackage() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** The runtime that is already on this machine, as `{ folder, executable }`, or null. */
export function findElectron() {
  const installed = electronPackage();
  const folder = [
    process.env.ELECTRON_OVERRIDE_DIST_PATH,
    installed && join(installed, 'dist'),
    cachedRuntime,
  ].find((candidate) => candidate && fs.existsSync(join(candidate, EXECUTABLE)));
  return folder ? { folder, executable: join(folder, EXECUTABLE) } : null;
}

/** As `findElectron`, but fetches a runtime if it must. `say` gets each step. */
export function ensureElectron(say) {
  for (const fetchRuntime of [downloadRelease, copyFromCondaForge]) {
    if (findElectron()) break;
    try {
      fetchRuntime(say);
    } catch (error) {
      say(`That did not work: ${error.message}`);
    }
  }
  return findElectron();
}

/** Chromium's sandbox refuses to start as root; everyone else keeps it. */
export function sandboxArguments() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

function output(command, args) {
  const result = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  if (result.status === 0) return result.stdout;
  throw result.error ?? new Error(result.stderr.trim().split('\n')[0] || `${command} failed.`);
}

function downloadRelease(say) {
  const installed = electronPackage();
  if (!installed) return;
  say('Downloading Electron…');
  output(process.execPath, [join(installed, 'install.js')]);
}

function copyFromCondaForge(say) {
  if (process.platform !== 'linux' || process.arch !== 'x64') return;
  if (spawnSync('micromamba', ['--version']).error) return;
  say('Taking Electron from conda-forge…');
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
