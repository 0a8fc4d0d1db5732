import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileProblem, type NamedBytes } from '../../shared/formats';
import { InputRefused } from './output';

const CAUSES = new Map([
  ['EACCES', 'there is no permission to write there'],
  ['EPERM', 'there is no permission to write there'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EEXIST', 'a file is in the way of its folder'],
  ['ENOTDIR', 'a file is in the way of its folder'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['EBUSY', 'another program has it locked'],
]);

/** Each file is written under a passing name, and none gets its own before all are on the disk. */
export function writeFiles(files: readonly NamedBytes[]): void {
  const staged: { partial: string; name: string }[] = [];
  try {
    for (const { name, bytes } of files) {
      explaining(name, () => {
        mkdirSync(dirname(name), { recursive: true });
        // Renaming onto a folder would fail midway, and onto a device would replace it.
        if (statSync(name, { throwIfNoEntry: false })?.isFile() === false) {
          throw new InputRefused([
            fileProblem(name, 'it cannot be written: it is not an ordinary file'),
          ]);
        }
        const partial = join(dirname(name), `.${randomUUID()}.partial`);
        staged.push({ partial, name });
        writeFileSync(partial, bytes, { flush: true });
      });
    }
    for (const { partial, name } of staged) explaining(name, () => renameSync(partial, name));
  } finally {
    for (const { partial } of staged) rmSync(partial, { force: true });
  }
}

function explaining(name: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    const cause = CAUSES.get(String(error.code)) ?? String(error.code);
    throw new InputRefused([fileProblem(name, `it cannot be written: ${cause}`)]);
  }
}
