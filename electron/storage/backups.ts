import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';

const DAILY_BACKUPS_KEPT = 7;

/** Sorts by time, and is a legal file name everywhere. */
export function timestamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}

/** Newest first. */
export function listBackups(folder: string): string[] {
  const backups = join(folder, 'backups');
  if (!existsSync(backups)) return [];
  const names = readdirSync(backups).filter((name) => name.endsWith('.sqlite'));
  return names.sort((a, b) => (a < b ? 1 : -1)).map((name) => join(backups, name));
}

export async function backUp(database: Database, folder: string, label: string): Promise<void> {
  mkdirSync(join(folder, 'backups'), { recursive: true });
  const path = join(folder, 'backups', `${timestamp()}-${label}.sqlite`);
  const partial = `${path}.partial`;
  try {
    await database.backup(partial);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** One a day, of which the latest few are kept. Backups made for a migration always stay. */
export async function backUpDaily(database: Database, folder: string): Promise<void> {
  const daily = listBackups(folder).filter((path) => path.endsWith('-daily.sqlite'));
  const [today = ''] = timestamp().split('T');
  if (daily[0]?.startsWith(join(folder, 'backups', today))) return;
  await backUp(database, folder, 'daily');
  for (const old of daily.slice(DAILY_BACKUPS_KEPT - 1)) rmSync(old);
}
