import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backUpDaily, listBackups } from './backups';
import { connect } from './connection';
import { glanceAt, inspect, type Inspection } from './inspection';

/** Up to this size, reading every page and copying it delay a start too little to notice. */
const SMALL_BYTES = 4 * 2 ** 20;

/** How the process of a check-up ends when it has found damage. */
export const DAMAGED_STATUS = 65;

function sizeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.size;
}

export function isSmall(file: string): boolean {
  return (sizeOf(file) ?? 0) <= SMALL_BYTES;
}

/** Left by a check-up that found damage, so that the next start looks closely. */
function warningOf(file: string): string {
  return join(dirname(file), 'damage-found');
}

/** What a start may know of a database. A large one that needs no migration gets a glance. */
export function examine(file: string, latestVersion: number): Inspection {
  // SQLite takes an empty file for a new database; backups show that it once held saves.
  if (sizeOf(file) === 0 && listBackups(dirname(file)).length > 0) return { state: 'damaged' };
  if (!isSmall(file) && !existsSync(warningOf(file))) {
    const found = glanceAt(file);
    if (found.state !== 'sound' || found.version >= latestVersion) return found;
  }
  const found = inspect(file);
  if (found.state !== 'damaged') rmSync(warningOf(file), { force: true });
  return found;
}

/**
 * Reads every page of a database that another process is writing to, and then makes the day's
 * backup. Damaged saves are never copied, so they cannot push the sound backups out.
 */
export async function checkUp(file: string): Promise<Inspection> {
  const found = inspect(file);
  if (found.state === 'damaged') writeFileSync(warningOf(file), '');
  if (found.state !== 'sound') return found;
  using database = connect(file, { readonly: true });
  // Reading within one transaction, the backup need not begin again after each move that is saved.
  database.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
  await backUpDaily(database, dirname(file));
  return found;
}
