// electron-builder's own deb target downloads its tools. This needs only `dpkg-deb`.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { MANIFEST, output, ROOT } from '../bootstrap.js';
import { WINDOW_NEEDS } from '../system-packages.js';
import { OTHER_TYPES, OWN_TYPES } from './file-types.js';

const HOME = 'opt/beadwheel';
export const DEBIAN_ARCH = process.arch === 'x64' ? 'amd64' : process.arch;

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=Beadwheel
Comment=${MANIFEST.description}
Exec=/${HOME}/beadwheel %F
Icon=beadwheel
StartupWMClass=beadwheel
Categories=Game;BoardGame;
MimeType=${[...OWN_TYPES, ...OTHER_TYPES].map(({ mimeType }) => `${mimeType};`).join('')}
`;

const MIME_TYPES = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${OWN_TYPES.map(
  ({ ext, name, mimeType }) => `  <mime-type type="${mimeType}">
    <comment>${name}</comment>
    <icon name="beadwheel"/>
    ${ext.map((ending) => `<glob pattern="*.${ending}"/>`).join('')}
  </mime-type>`,
).join('\n')}
</mime-info>
`;

/** @param {string} kilobytes */
const control = (kilobytes) => `Package: beadwheel
Version: ${MANIFEST.version}
Architecture: ${DEBIAN_ARCH}
Maintainer: ${MANIFEST.author}
Section: games
Priority: optional
Installed-Size: ${kilobytes}
Depends: libc6 (>= 2.34), ${Object.keys(WINDOW_NEEDS)
  .map((name) => `${name}t64 | ${name}`)
  .join(', ')}
Recommends: xdg-utils
Description: ${MANIFEST.description}
`;

/** @type {(app: string, deb: string) => void} */
export function makeDeb(app, deb) {
  const root = fs.mkdtempSync(`${deb}-`);
  try {
    fs.cpSync(app, join(root, HOME), { recursive: true, verbatimSymlinks: true });
    const files = {
      'DEBIAN/control': control(output(['du', '-sk', app]).replace(/\s.*/, '')),
      'usr/share/applications/beadwheel.desktop': DESKTOP_ENTRY,
      'usr/share/mime/packages/beadwheel.xml': MIME_TYPES,
      'usr/share/icons/hicolor/512x512/apps/beadwheel.png': fs.readFileSync(
        join(ROOT, 'resources/icon.png'),
      ),
      'usr/share/doc/beadwheel/copyright': fs.readFileSync(join(ROOT, 'LICENSE')),
    };
    for (const [path, contents] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(root, path)), { recursive: true });
      fs.writeFileSync(join(root, path), contents);
    }
    fs.mkdirSync(join(root, 'usr/bin'));
    fs.symlinkSync(`/${HOME}/beadwheel`, join(root, 'usr/bin/beadwheel'));
    output(['chmod', '-R', 'u+w,go=rX', root]);
    // Chromium's sandbox needs this where users may not make namespaces, as on Ubuntu 24.04.
    fs.chmodSync(join(root, HOME, 'chrome-sandbox'), 0o4755);
    output(['dpkg-deb', '--root-owner-group', '-Zgzip', '-z6', '--build', root, deb]);
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}
