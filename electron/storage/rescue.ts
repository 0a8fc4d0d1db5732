import { basename, join } from 'node:path';
import type { Trouble } from '#shared/protocol/recovery';
import { describeBackup, listBackups } from './backups';
import { examine } from './check-up';
import { DATABASE_NAME } from './database-name';
import { isBusy, StorageFailure } from './failure';
import { lockFolder } from './folder-lock';
import { glanceAt } from './inspection';
import { MIGRATIONS } from './migrations';
import { asideFolderOf, isReadable, replaceDatabase } from './recovery';

export const APP_HOLDER = 'the Beadwheel app';

function kindOfTrouble(folder: string): Trouble['kind'] {
  try {
    lockFolder(folder, APP_HOLDER).release();
    const found = examine(join(folder, DATABASE_NAME), MIGRATIONS.length);
    if (found.state === 'damaged') return 'damaged';
    return found.state === 'sound' && !isReadable(found) ? 'newer' : 'other';
  } catch (error) {
    return error instanceof StorageFailure || isBusy(error) ? 'locked' : 'other';
  }
}

/** Works out what can be done about a data folder that would not open. */
export function diagnose(folder: string, message: string): Trouble {
  const kind = kindOfTrouble(folder);
  const candidates = kind === 'damaged' || kind === 'newer' ? listBackups(folder) : [];
  const backups = candidates.filter((path) => isReadable(glanceAt(path))).map(describeBackup);
  return { kind, message, folder, backups };
}

export function pathOfBackup({ folder }: Trouble, name: string): string {
  return join(folder, 'backups', basename(name));
}

/** Sets the unreadable saves aside. With a backup's path, that takes their place. */
export function rescue({ folder }: Trouble, backup: string | null): void {
  // The trouble may have passed while the user was thinking, and sound saves must stay.
  const kind = kindOfTrouble(folder);
  if (kind !== 'damaged' && kind !== 'newer') return;
  const lock = lockFolder(folder, APP_HOLDER);
  try {
    const file = join(folder, DATABASE_NAME);
    replaceDatabase(file, asideFolderOf(file, kind), backup);
  } finally {
    lock.release();
  }
}
