import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { isBusy, StorageFailure } from './failure';

export interface FolderLock {
  /** Sets the holder's name, which is shown to a process that is refused the lock. */
  describe(holder: string): void;
  release(): void;
}

/**
 * Makes this process the folder's one writer. The lock is an open transaction on an empty
 * database, so the operating system releases it however the process ends.
 */
export function lockFolder(folder: string, holder: string): FolderLock {
  const note = join(folder, 'writer.txt');
  const lock = new Database(join(folder, 'writer.lock'), { timeout: 250 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new StorageFailure(
      `${folder} is in use by ${readHolder(note)}. Close that first, or choose another folder with --data.`,
    );
  }
  const describe = (text: string): void => {
    try {
      writeFileSync(note, `${text} (process ${process.pid})`);
    } catch {
      // The note is optional: a full disk must not prevent opening the saves.
    }
  };
  describe(holder);
  return { describe, release: () => void lock.close() };
}

function readHolder(note: string): string {
  try {
    return readFileSync(note, 'utf8');
  } catch {
    return 'another Beadwheel';
  }
}
