import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Afterwards the path holds either all of the old file or all of the new one. */
export function writeFileAtomically(path: string, data: string | Uint8Array): void {
  const partial = join(dirname(path), `.${randomUUID()}.partial`);
  try {
    writeFileSync(partial, data, { flush: true });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
