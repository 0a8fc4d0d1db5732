// Bundles one entry of tests/bench and runs it, as for `npm run bench` and `npm run balance`.
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled, giveUp, OUT, runTool } from './bootstrap.js';
import { XVFB } from './system-packages.js';

const [entry = '', ...options] = process.argv.slice(2);
const folder = join(OUT, 'bench');

ensureInstalled();
ensureBuilt();
const bundled = runTool(['vite', 'build', '--config', 'tests/bench/vite.config.js'], {
  BENCH_FOLDER: folder,
});
if (!bundled) giveUp('The benchmarks could not be built.');

// Some benchmarks open the real window.
const needsDisplay =
  ['speed', 'kills'].includes(entry) && process.platform === 'linux' && !process.env.DISPLAY;
const display = needsDisplay ? XVFB : [];
const command = [...display, 'node', join(folder, `${entry}.js`), ...options];
process.exitCode = runTool(command, { NODE_ENV: 'production' }) ? 0 : 1;
