import { basename, join } from 'node:path';
import type { OpenFailure } from '#shared/protocol/recovery';
import { describeBackup, listBackups } from './backups';
import { examine } from './health-check';
import { DATABASE_NAME } from './locations';
import { isBusy, StorageFailure } from './failure';
import { lockFolder } from './folder-lock';
import { inspectHeader } from './inspection';
import { MIGRATIONS } from './migrations';
import { asideFolderOf, isReadable, replaceDatabase } from './recovery';

export const APP_HOLDER = 'the Beadwheel app';

function kindOfFailure(folder: string): OpenFailure['kind'] {
  try {
    lockFolder(folder, APP_HOLDER).release();
    const found = examine(join(folder, DATABASE_NAME), MIGRATIONS.length);
    if (found.state === 'damaged') return 'damaged';
    return found.state === 'valid' && !isReadable(found) ? 'newer' : 'other';
  } catch (error) {
    return error instanceof StorageFailure || isBusy(error) ? 'locked' : 'other';
  }
}

/** Works out what can be done about a data folder that would not open. */
export function diagnose(folder: string, message: string): OpenFailure {
  const kind = kindOfFailure(folder);
  const candidates = kind === 'damaged' || kind === 'newer' ? listBackups(folder) : [];
  const backups = candidates.filter((path) => isReadable(inspectHeader(path))).map(describeBackup);
  return { kind, message, folder, backups };
}

export function pathOfBackup({ folder }: OpenFailure, name: string): string {
  return join(folder, 'backups', basename(name));
}

/** Sets the unreadable saves aside. With a backup's path, that takes their place. */
export function rescue({ folder }: OpenFailure, backup: string | null): void {
  // The failure may have been temporary, and valid saves must not be replaced.
  const kind = kindOfFailure(folder);
  if (kind !== 'damaged' && kind !== 'newer') return;
  const lock = lockFolder(folder, APP_HOLDER);
  try {
    const file = join(folder, DATABASE_NAME);
    replaceDatabase(file, asideFolderOf(file, kind), backup);
  } finally {
    lock.release();
  }
}
