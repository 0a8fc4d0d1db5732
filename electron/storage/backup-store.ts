import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { BACKUP_EXTENSION, LOG_ENDING, type Backup } from '#shared/protocol/backups';
import { PartialFile } from './atomic-file';
import {
  copyDatabase,
  copyDatabaseSync,
  describeBackup,
  dropOldBackups,
  listBackups,
  newBackupPath,
  today,
} from './backups';
import { StorageFailure } from './failure';
import { copyWritable, prepareBackup, replaceRows } from './restore';

/** Backs up and restores a database that is open. */
export class BackupStore {
  private readonly folder: string;

  constructor(private readonly database: Database) {
    this.folder = dirname(database.name);
  }

  list(): Backup[] {
    return listBackups(this.folder).map(describeBackup);
  }

  suggestName(): string {
    return `Beadwheel ${today()}.${BACKUP_EXTENSION}`;
  }

  /** The bytes that the saves take up, which a backup does not exceed. */
  size(): number {
    const query = `SELECT (page_count - freelist_count) * page_size
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
    return this.database.prepare(query).pluck().get() as number;
  }

  saveTo(path: string): Promise<void> {
    return copyDatabase(this.database, path);
  }

  toBytes(): Buffer {
    using copy = this.workingCopy();
    copyDatabaseSync(this.database, copy.path);
    return readFileSync(copy.path);
  }

  restoreNamed(name: string): void {
    const path = listBackups(this.folder).find((backup) => basename(backup) === name);
    if (!path) throw new StorageFailure('That backup is no longer there.');
    this.restoreFile(path);
  }

  restoreFile(path: string): void {
    this.restore(path, (copy) => copyWritable(path, copy));
  }

  restoreBytes(name: string, bytes: Uint8Array, log?: Uint8Array): void {
    this.restore(name, (copy) => {
      writeFileSync(copy, bytes);
      if (log) writeFileSync(copy + LOG_ENDING, log);
    });
  }

  /** The saves that are replaced become a backup themselves, so a restore can be taken back. */
  private restore(name: string, writeCopy: (path: string) => void): void {
    using copy = this.workingCopy();
    writeCopy(copy.path);
    prepareBackup(copy.path, name);
    copyDatabaseSync(this.database, newBackupPath(this.folder, 'before-restore'));
    replaceRows(this.database, copy.path);
    dropOldBackups(this.folder);
  }

  private workingCopy(): PartialFile {
    return new PartialFile(newBackupPath(this.folder, 'working'));
  }
}
