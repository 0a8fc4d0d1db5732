// Typst's binary needs Microsoft's C++ runtime, which a clean Windows lacks.
import fs from 'node:fs';
import { dirname, join } from 'node:path';

const RUNTIME_DLL = /\b(vcruntime|msvcp)140\w*\.dll/gi;

/**
 * Visual Studio's redistributable files, the newest first, then those that Windows has installed.
 * @param {string} arch
 */
function runtimeFolders(arch) {
  const { BEADWHEEL_VC_RUNTIME, ProgramFiles, SystemRoot } = process.env;
  if (BEADWHEEL_VC_RUNTIME) return [BEADWHEEL_VC_RUNTIME];
  if (!ProgramFiles || !SystemRoot) return [];
  const pattern = `Microsoft Visual Studio/*/*/VC/Redist/MSVC/*/${arch}/Microsoft.VC*.CRT`;
  const redistributable = fs.globSync(pattern, { cwd: ProgramFiles }).sort().reverse();
  return [
    ...redistributable.map((folder) => join(ProgramFiles, folder)),
    ...(arch === process.arch ? [join(SystemRoot, 'System32')] : []),
  ];
}

/**
 * Puts the runtime beside each native module that names it, where Windows looks first.
 * @type {(modules: string, arch: string) => void}
 */
export function addWindowsRuntime(modules, arch) {
  const folders = runtimeFolders(arch);
  for (const path of fs.globSync('**/*.node', { cwd: modules })) {
    const names = fs.readFileSync(join(modules, path), 'latin1').match(RUNTIME_DLL) ?? [];
    for (const dll of new Set(names.map((name) => name.toLowerCase()))) {
      const source = folders.map((folder) => join(folder, dll)).find(fs.existsSync);
      if (!source) {
        throw new Error(
          `${path} needs ${dll}. Install the Microsoft Visual C++ Redistributable, or name a folder with its files in BEADWHEEL_VC_RUNTIME.`,
        );
      }
      fs.copyFileSync(source, join(modules, dirname(path), dll));
    }
  }
}
