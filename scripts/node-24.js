import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const isRecentNode = Number.parseInt(process.versions.node, 10) >= 24;

/**
 * This Node if it is recent enough, else the one that the `node` package installed.
 * @returns {string}
 */
export function recentNode() {
  if (isRecentNode) return process.execPath;
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'));
    const executable = join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
    if (existsSync(executable)) return executable;
  } catch {
    // Not installed: it is an optional dependency.
  }
  console.error(
    `Beadwheel needs Node 24, and this is ${process.version}. Install Node 24, or install Beadwheel again with optional packages and install scripts allowed.`,
  );
  process.exit(1);
}
