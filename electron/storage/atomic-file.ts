import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  globSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const swept = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes what a killed process left in a folder. */
function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  for (const name of globSync('.beadwheel-*.partial*', { cwd: folder })) {
    if (!isRunning(Number(name.split('-')[1]))) rmSync(join(folder, name), { force: true });
  }
}

/** A temporary file for an atomic write. Deleted at the end of its scope unless committed. */
export class PartialFile {
  readonly path: string;

  constructor(private readonly target: string) {
    sweep(dirname(target));
    this.path = join(dirname(target), `.beadwheel-${process.pid}-${randomUUID()}.partial`);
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
