import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** The folder of `package.json`: a checkout, an installed package or the packaged archive. */
export function packageRoot(): string {
  let folder = import.meta.dirname;
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return folder;
}

/** The shipped, read-only content. */
export function shippedDataDir(): string {
  return join(packageRoot(), 'data');
}

/** A path inside the build that is running, such as `builtFile('renderer')`. */
export function builtFile(...path: string[]): string {
  return join(import.meta.dirname, '..', ...path);
}

/** What to give `new Worker` for `electron/workers/NAME.worker.ts`. */
export function workerFile(name: string): string {
  return builtFile('main', `${name}.worker.js`);
}

/** Where saves go, for the app and the command line alike: `--data`, the environment, the default. */
export function dataFolder(option?: string): string {
  return resolve(option || process.env.BEADWHEEL_DATA || defaultDataFolder());
}

function defaultDataFolder(): string {
  switch (process.platform) {
    case 'win32':
      return join(process.env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Beadwheel');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'Beadwheel');
    default:
      return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'beadwheel');
  }
}

export function packageVersion(): string {
  const manifest = readFileSync(join(packageRoot(), 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

export const DATABASE_NAME = 'beadwheel.sqlite';
