import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PartialFile } from './atomic-file';
import { listBackups, timestamp } from './backups';
import { StorageFailure } from './failure';
import { inspect, type Inspection } from './inspection';
import { MIGRATIONS } from './migrations';
import { copyWritable, prepareBackup } from './restore';

export interface Damage {
  file: string;
  /** The folder that the damaged file moves to. */
  asideFolder: string;
  /** The latest valid backup. */
  backup: { path: string; madeAt: Date } | null;
}

export type Recovery = 'restore' | 'start-empty' | 'stop';
export type ChooseRecovery = (damage: Damage) => Recovery | Promise<Recovery>;

export function isReadable(found: Inspection): boolean {
  return found.state === 'valid' && found.version <= MIGRATIONS.length;
}

export function asideFolderOf(file: string, reason: 'damaged' | 'newer'): string {
  return join(dirname(file), `${reason}-${timestamp()}`);
}

/** Moves a closed database aside, and puts a backup or nothing in its place. */
export function replaceDatabase(file: string, asideFolder: string, backup: string | null): void {
  using copy = new PartialFile(file);
  if (backup) {
    copyWritable(backup, copy.path);
    prepareBackup(copy.path, backup);
  }
  mkdirSync(asideFolder);
  // The log goes first: it must never be applied to a restored file.
  for (const part of [`${file}-wal`, `${file}-shm`, file].filter(existsSync)) {
    renameSync(part, join(asideFolder, basename(part)));
  }
  if (backup) copy.putInPlace();
}

/** Asks what to do about a damaged database, and does it. */
export async function recover(file: string, choose: ChooseRecovery): Promise<void> {
  const asideFolder = asideFolderOf(file, 'damaged');
  const path = listBackups(dirname(file)).find((backup) => isReadable(inspect(backup)));
  const backup = path ? { path, madeAt: statSync(path).mtime } : null;

  const choice = await choose({ file, asideFolder, backup });
  if (choice === 'stop') throw new StorageFailure(`${file} is damaged and was left as it is.`);
  replaceDatabase(file, asideFolder, choice === 'restore' ? (path ?? null) : null);
}
