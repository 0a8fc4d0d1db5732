import { existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeFileAtomically } from './atomic-file';
import { listBackups, timestamp } from './backups';
import { StorageFailure } from './failure';
import { inspect } from './inspection';

export interface Damage {
  file: string;
  /** The folder that the damaged file moves to. */
  asideFolder: string;
  /** The latest sound backup. */
  backup: { path: string; madeAt: Date } | null;
}

export type Recovery = 'restore' | 'start-empty' | 'stop';
export type ChooseRecovery = (damage: Damage) => Recovery | Promise<Recovery>;

/** Sets a damaged database aside and, if that is the choice, puts a backup in its place. */
export async function recover(file: string, choose: ChooseRecovery): Promise<void> {
  const folder = dirname(file);
  const asideFolder = join(folder, `damaged-${timestamp()}`);
  const path = listBackups(folder).find((backup) => inspect(backup).state === 'sound');
  const backup = path ? { path, madeAt: statSync(path).mtime } : null;

  const choice = await choose({ file, asideFolder, backup });
  if (choice === 'stop') throw new StorageFailure(`${file} is damaged and was left as it is.`);

  mkdirSync(asideFolder);
  // The log goes first: it must never be applied to a restored file.
  for (const part of [`${file}-wal`, `${file}-shm`, file].filter(existsSync)) {
    renameSync(part, join(asideFolder, basename(part)));
  }
  if (choice === 'restore' && backup) writeFileAtomically(file, readFileSync(backup.path));
}
