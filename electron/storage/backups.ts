import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Backup } from '#shared/protocol/backups';
import { PartialFile } from './atomic-file';
import { connect } from './connection';

/** How many of each are kept. Backups made for a migration always stay. */
const KEPT = { daily: 7, 'before-restore': 3 };

/** Sorts by time, and is a legal file name everywhere. */
export function timestamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}

export function today(): string {
  return timestamp().replace(/T.*/, '');
}

/** Backups are numbered as they are made, since a clock can be wrong. The first release's count as 0. */
function serialOf(path: string): number {
  return Number(/Z-(\d+)-[^/\\]*$/.exec(path)?.[1] ?? 0);
}

function filesOfBackups(folder: string, ending: RegExp): string[] {
  const backups = join(folder, 'backups');
  if (!existsSync(backups)) return [];
  const names = readdirSync(backups).filter((name) => ending.test(name));
  names.sort((a, b) => serialOf(b) - serialOf(a) || (a < b ? 1 : -1));
  return names.map((name) => join(backups, name));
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
  const serial = serialOf(listBackups(folder)[0] ?? '') + 1;
  return join(folder, 'backups', `${timestamp()}-${serial}-${label}.sqlite`);
}

/** Copies without blocking play. The copy is a single self-contained file. */
export async function copyDatabase(database: Database, path: string): Promise<void> {
  using partial = new PartialFile(path);
  await database.backup(partial.path);
  using copy = connect(partial.path);
  copy.pragma('journal_mode = DELETE');
  copy.close();
  partial.putInPlace();
}

/** A blocking copy, for when no write may come between it and the next step. */
export function copyDatabaseSync(database: Database, path: string): void {
  using partial = new PartialFile(path);
  database.prepare('VACUUM INTO ?').run(partial.path);
  partial.putInPlace();
}

export function isBackupDue(folder: string): boolean {
  const [latest = ''] = filesOfBackups(folder, /-daily\.sqlite$/);
  return !basename(latest).startsWith(today());
}

export async function backUpDaily(database: Database, folder: string): Promise<void> {
  if (!isBackupDue(folder)) return;
  await copyDatabase(database, newBackupPath(folder, 'daily'));
  dropOldBackups(folder);
}

export function dropOldBackups(folder: string): void {
  const surplus = Object.entries(KEPT).flatMap(([label, kept]) =>
    filesOfBackups(folder, new RegExp(`-${label}\\.sqlite$`)).slice(kept),
  );
  for (const path of surplus) rmSync(path, { force: true });
}

/** Clears away what a killed process left half written. Call it while nothing is being backed up. */
export function dropUnfinishedBackups(folder: string): void {
  for (const path of filesOfBackups(folder, /\.partial/)) rmSync(path, { force: true });
}
