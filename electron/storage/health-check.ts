import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backUpDaily, listBackups } from './backups';
import { connect } from './connection';
import { inspectHeader, inspect, type Inspection } from './inspection';

/** Up to this size, a full check and a backup do not noticeably delay start-up. */
const SMALL_BYTES = 4 * 2 ** 20;

/** The exit status of the maintenance process when it finds damage. */
export const DAMAGED_STATUS = 65;

function sizeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.size;
}

export function isSmall(file: string): boolean {
  return (sizeOf(file) ?? 0) <= SMALL_BYTES;
}

/** A marker file, written when damage is found, that forces a full check at the next start. */
function damageMarkerOf(file: string): string {
  return join(dirname(file), 'damage-found');
}

/** The check at start-up. For a large database that needs no migration, only the header is read. */
export function examine(file: string, latestVersion: number): Inspection {
  // SQLite takes an empty file for a new database; backups show that it once held saves.
  if (sizeOf(file) === 0 && listBackups(dirname(file)).length > 0) return { state: 'damaged' };
  if (!isSmall(file) && !existsSync(damageMarkerOf(file))) {
    const found = inspectHeader(file);
    if (found.state !== 'valid' || found.version >= latestVersion) return found;
  }
  const found = inspect(file);
  if (found.state !== 'damaged') rmSync(damageMarkerOf(file), { force: true });
  return found;
}

/**
 * Reads every page of a database that another process is writing to, and then makes the day's
 * backup. Damaged saves are never copied, so they cannot push the valid backups out.
 */
export async function checkHealth(file: string): Promise<Inspection> {
  const found = inspect(file);
  if (found.state === 'damaged') writeFileSync(damageMarkerOf(file), '');
  if (found.state !== 'valid') return found;
  using database = connect(file, { readonly: true });
  // Reading within one transaction, the backup need not begin again after each move that is saved.
  database.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
  await backUpDaily(database, dirname(file));
  return found;
}
