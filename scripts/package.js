// `npm run package [-- FOLDER]` packages the app for this system. `--unpacked` stops at the folder,
// and on Linux `--only=deb` makes that one package.
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import {
  ensureBuilt,
  ensureInstalled,
  giveUp,
  MANIFEST,
  output,
  ROOT,
  runTool,
  say,
} from './bootstrap.js';
import { ensureElectron } from './electron-runtime.js';
import { DEBIAN_ARCH, makeDeb } from './packaging/deb.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { unpacked: { type: 'boolean' }, only: { type: 'string' } },
});
const dist = resolve(ROOT, positionals[0] ?? 'dist');

/** @param {string[]} options */
function build(...options) {
  const command = ['electron-builder', '--config', 'electron-builder.config.js'];
  return runTool([...command, '--publish', 'never', ...options], {
    BEADWHEEL_DIST: dist,
    NO_UPDATE_NOTIFIER: '1',
    // A pull request is otherwise not signed at all. Signing ad hoc involves no secret.
    ...(!process.env.CSC_LINK && { CSC_FOR_PULL_REQUEST: 'true' }),
  });
}

/** With the runtime that the tests run on. Only the AppImage needs tools from the internet. */
function packageForLinux() {
  const runtime = ensureElectron(say) ?? giveUp('There is no Electron runtime to package.');
  const version = fs.readFileSync(join(runtime.folder, 'version'), 'utf8').trim().replace(/^v/, '');
  const electron = [`-c.electronDist=${runtime.folder}`, `-c.electronVersion=${version}`];
  if (!build('--linux', 'dir', ...electron)) giveUp('Packaging failed.');
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const app = join(dist, folder);
  say(`Made ${app}, with Electron ${version}.`);
  if (values.unpacked) return;

  const name = `Beadwheel-${MANIFEST.version}-linux-${process.arch}`;
  const makers = {
    archive() {
      const options = ['--owner=0', '--group=0', `--transform=s/^${folder}/${name}/`];
      output(['tar', ...options, '-czf', `${name}.tar.gz`, folder], dist);
    },
    deb: () => makeDeb(app, join(dist, `beadwheel_${MANIFEST.version}_${DEBIAN_ARCH}.deb`)),
    AppImage() {
      if (build('--linux', 'AppImage', '--prepackaged', app, ...electron)) return;
      throw new Error('electron-builder failed. It must be able to download its AppImage tools.');
    },
  };
  for (const [kind, make] of Object.entries(makers)) {
    if (values.only && kind !== values.only) continue;
    try {
      make();
      say(`Made the ${kind}.`);
    } catch (error) {
      say(`Made no ${kind}: ${error instanceof Error ? error.message : error}`);
      if (kind === 'archive' || values.only) process.exitCode = 1;
    }
  }
}

ensureInstalled();
ensureBuilt();
if (process.platform === 'linux') packageForLinux();
else if (!build(...(values.unpacked ? ['--dir'] : []))) giveUp('Packaging failed.');
say(`The packages are in ${dist}.`);
