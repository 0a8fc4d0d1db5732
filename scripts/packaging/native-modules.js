// npm installs native modules for this machine only, and a package may be meant for another.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { output, packagesIn, ROOT } from '../bootstrap.js';

/** Each has a package for every system, called `FAMILY-SYSTEM`. */
const FAMILIES = ['@myriaddreamin/typst-ts-node-compiler', '@resvg/resvg-js'];
/** @type {Record<string, string>} */
const C_LIBRARIES = { linux: '-gnu', win32: '-msvc', darwin: '' };

/** @type {(platform: string, arch: string) => string[]} */
function nativePackagesFor(platform, arch) {
  return FAMILIES.map((family) => `${family}-${platform}-${arch}${C_LIBRARIES[platform]}`);
}

/** @type {(name: string, folder: string) => void} */
function fetchAsLocked(name, folder) {
  const locked = packagesIn('package-lock.json')[`node_modules/${name}`];
  if (!locked) throw new Error(`There is no ${name}, so printing would not work there.`);
  const scratch = fs.mkdtempSync(join(tmpdir(), 'beadwheel-native-'));
  try {
    const file = output(['npm', 'pack', '--silent', `${name}@${locked.version}`], scratch);
    const hash = createHash('sha512').update(fs.readFileSync(join(scratch, file)));
    if (`sha512-${hash.digest('base64')}` !== locked.integrity) {
      throw new Error(`${name} is not what the lock file says.`);
    }
    output(['tar', '-xzf', file], scratch);
    fs.cpSync(join(scratch, 'package'), folder, { recursive: true });
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * Leaves a packaged `node_modules` with the native code of one system, and of no other.
 * @type {(modules: string, platform: string, arch: string) => void}
 */
export function fitNativeModules(modules, platform, arch) {
  const patterns = [...FAMILIES.map((family) => `${family}-*`), 'better-sqlite3/prebuilds'];
  for (const path of fs.globSync(patterns, { cwd: modules })) {
    fs.rmSync(join(modules, path), { recursive: true });
  }
  const sqlite = `better-sqlite3/prebuilds/${platform}-${arch}.node`;
  fs.cpSync(join(ROOT, 'node_modules', sqlite), join(modules, sqlite));
  for (const name of nativePackagesFor(platform, arch)) {
    const installed = join(ROOT, 'node_modules', name);
    if (fs.existsSync(installed)) fs.cpSync(installed, join(modules, name), { recursive: true });
    else fetchAsLocked(name, join(modules, name));
  }
}
