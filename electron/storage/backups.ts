import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Backup } from '../../shared/protocol/backups';
import { PartialFile } from './atomic-file';
import { connect } from './connection';

/** How many of each are kept. Backups made for a migration always stay. */
const KEPT = { daily: 7, 'before-restore': 3 };
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** Sorts by time, and is a legal file name everywhere. */
export function timestamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}

export function today(): string {
  return timestamp().replace(/T.*/, '');
}

function filesOfBackups(folder: string, ending: RegExp): string[] {
  const backups = join(folder, 'backups');
  if (!existsSync(backups)) return [];
  const names = readdirSync(backups).filter((name) => ending.test(name));
  return names.sort((a, b) => (a < b ? 1 : -1)).map((name) => join(backups, name));
}

/** Newest first. */
export function listBackups(folder: string): string[] {
  return filesOfBackups(folder, /\.sqlite$/);
}

export function describeBackup(path: string): Backup {
  const name = basename(path);
  const { mtimeMs: madeAt, size: bytes } = statSync(path);
  const occasion = (['daily', 'before-restore'] as const).find((label) => name.includes(label));
  return { name, madeAt, occasion: occasion ?? 'before-update', bytes };
}

export function newBackupPath(folder: string, label: string): string {
  mkdirSync(join(folder, 'backups'), { recursive: true });
  return join(folder, 'backups', `${timestamp()}-${label}.sqlite`);
}

/** Play goes on meanwhile. The copy is one file that needs no other. */
export async function copyDatabase(database: Database, path: string): Promise<void> {
  using partial = new PartialFile(path);
  await database.backup(partial.path);
  using copy = connect(partial.path);
  copy.pragma('journal_mode = DELETE');
  copy.close();
  partial.putInPlace();
}

/** For when nothing may happen between the copy and what follows it. */
export function copyDatabaseAtOnce(database: Database, path: string): void {
  using partial = new PartialFile(path);
  database.prepare('VACUUM INTO ?').run(partial.path);
  partial.putInPlace();
}

export function isBackupDue(folder: string): boolean {
  return !filesOfBackups(folder, /-daily\.sqlite$/).some((path) =>
    basename(path).startsWith(today()),
  );
}

export async function backUpDaily(database: Database, folder: string): Promise<void> {
  if (!isBackupDue(folder)) return;
  await copyDatabase(database, newBackupPath(folder, 'daily'));
  dropOldBackups(folder);
}

/** Also clears away what a killed process left half written. */
export function dropOldBackups(folder: string): void {
  const surplus = Object.entries(KEPT).flatMap(([label, kept]) =>
    filesOfBackups(folder, new RegExp(`-${label}\\.sqlite$`)).slice(kept),
  );
  const abandoned = filesOfBackups(folder, /\.partial/).filter(
    (path) => Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS,
  );
  for (const path of [...surplus, ...abandoned]) rmSync(path, { force: true });
}
