import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileError, type NamedBytes } from '#shared/content';
import { PartialFile } from '#electron/storage/atomic-file';
import { InputRefused } from './output';

const CAUSES = new Map([
  ['EACCES', 'there is no permission to write there'],
  ['EPERM', 'there is no permission to write there'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your share of the disk is full'],
  ['EFBIG', 'the file is larger than this disk or system allows'],
  ['EIO', 'the disk reported a fault'],
  ['ENOENT', 'its folder is not there, and cannot be made'],
  ['ELOOP', 'its path has a link that leads back to itself'],
  ['EEXIST', 'a file is in the way of its folder'],
  ['ENOTDIR', 'a file is in the way of its folder'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['EBUSY', 'another program has it locked'],
]);

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes files under temporary names, and renames them once all are on the disk. */
export class StagedFiles {
  private readonly partials = new Map<string, PartialFile>();
  private isDisposed = false;

  constructor() {
    for (const signal of SIGNALS) process.on(signal, this.abandon);
  }

  add({ name, bytes }: NamedBytes): void {
    if (this.isDisposed) return;
    explaining(name, () => {
      mkdirSync(dirname(name), { recursive: true });
      // Renaming onto a folder would fail midway, and onto a device would replace it.
      if (statSync(name, { throwIfNoEntry: false })?.isFile() === false) {
        throw new InputRefused([
          fileError(name, 'it cannot be written: it is not an ordinary file'),
        ]);
      }
      const partial = this.partials.get(name) ?? new PartialFile(name);
      this.partials.set(name, partial);
      writeFileSync(partial.path, bytes, { flush: true });
    });
  }

  putInPlace(): void {
    for (const [name, partial] of this.partials) explaining(name, () => partial.putInPlace());
  }

  [Symbol.dispose](): void {
    this.isDisposed = true;
    for (const signal of SIGNALS) process.off(signal, this.abandon);
    for (const partial of this.partials.values()) partial[Symbol.dispose]();
  }

  /** Clears up, and lets the signal end the process as it would have. */
  private readonly abandon = (signal: NodeJS.Signals): void => {
    this[Symbol.dispose]();
    process.kill(process.pid, signal);
  };
}

export function writeFiles(files: readonly NamedBytes[]): void {
  using staged = new StagedFiles();
  for (const file of files) staged.add(file);
  staged.putInPlace();
}

function explaining(name: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    const cause = CAUSES.get(String(error.code)) ?? error.message;
    throw new InputRefused([fileError(name, `it cannot be written: ${cause}`)]);
  }
}
