// `npm run package [-- FOLDER]` packages the app for Linux, with the runtime that the tests run on.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ensureBuilt, ensureInstalled, giveUp, ROOT, runTool, say } from './bootstrap.js';
import { ensureElectron } from './electron-runtime.js';

if (process.platform !== 'linux') giveUp('Packaging is set up for Linux only.');
ensureInstalled();
ensureBuilt();
const runtime = ensureElectron(say) ?? giveUp('There is no Electron runtime to package.');
const version = readFileSync(join(runtime.folder, 'version'), 'utf8').trim().replace(/^v/, '');
const output = resolve(ROOT, process.argv[2] ?? 'dist');

const packaged = runTool([
  ...['electron-builder', '--linux', 'dir', '--publish', 'never'],
  ...['--config', 'electron-builder.config.js'],
  `-c.electronDist=${runtime.folder}`,
  `-c.electronVersion=${version}`,
  `-c.directories.output=${output}`,
]);
if (!packaged) giveUp('Packaging failed.');
say(`Packaged with Electron ${version} in ${output}.`);
