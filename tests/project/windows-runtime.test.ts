import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addWindowsRuntime } from '#scripts/packaging/windows-runtime.js';
import { scratchFolder } from '#tests/support/hosts';

test('a Windows package gets the C++ runtime that its modules name, or is not made', () => {
  const scratch = scratchFolder();
  scratch.write('modules/typst/typst.node', '\0KERNEL32.dll\0VCRUNTIME140.dll\0');
  scratch.write('modules/sqlite/sqlite.node', '\0KERNEL32.dll\0');
  vi.stubEnv('ProgramFiles', scratch.path('programs'));
  vi.stubEnv('SystemRoot', scratch.path('windows'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const add = () => addWindowsRuntime(scratch.path('modules'), 'x64');
  expect(add).toThrow(/typst\.node needs vcruntime140\.dll\. Install/);

  const redistributable = 'Microsoft Visual Studio/2022/Community/VC/Redist/MSVC/14.44.35112';
  scratch.write(`programs/${redistributable}/x64/Microsoft.VC143.CRT/vcruntime140.dll`, '');
  add();
  const filesOf = (name) =>
    globSync(`modules/${name}/*`, { cwd: scratch.root }).map((path) => basename(path));
  expect(filesOf('typst').sort()).toEqual(['typst.node', 'vcruntime140.dll']);
  expect(filesOf('sqlite')).toEqual(['sqlite.node']);
});
