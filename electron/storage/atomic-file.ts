import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A file on its way to a path. Unless it is put in place, it goes when its scope ends. */
export class PartialFile {
  readonly path: string;

  constructor(private readonly target: string) {
    this.path = join(dirname(target), `.${randomUUID()}.partial`);
  }

  putInPlace(): void {
    const descriptor = openSync(this.path, 'r+');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(this.path, this.target);
  }

  [Symbol.dispose](): void {
    // SQLite keeps files beside one that it works on.
    for (const ending of ['', '-journal', '-wal', '-shm']) {
      rmSync(this.path + ending, { force: true });
    }
  }
}

/** Afterwards the path holds either all of the old file or all of the new one. */
export function writeFileAtomically(path: string, data: string | Uint8Array): void {
  using partial = new PartialFile(path);
  writeFileSync(partial.path, data);
  partial.putInPlace();
}
