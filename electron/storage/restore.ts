import { chmodSync, copyFileSync, existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Database } from 'better-sqlite3';
import { LOG_ENDING } from '#shared/protocol/backups';
import { connect } from './connection';
import { StorageFailure } from './failure';
import { inspect } from './inspection';
import { migrate, MIGRATIONS } from './migrations';

const UNFIT = 'is damaged, or is not a Beadwheel backup';

function tablesOf(database: Database): string[] {
  const query = `SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`;
  return database.prepare<[], string>(query).pluck().all();
}

function columnsOf(database: Database): string {
  const columns = database.prepare('SELECT name FROM pragma_table_info(?)').pluck();
  return JSON.stringify(
    tablesOf(database)
      .sort()
      .map((table) => [table, columns.all(table)]),
  );
}

function columnsAt(version: number): string {
  using database = connect(':memory:');
  migrate(database, 0, MIGRATIONS.slice(0, version));
  return columnsOf(database);
}

/** Migrates a temporary copy of a backup. Throws if it cannot be restored. */
export function prepareBackup(copy: string, name: string): void {
  const refuse = (why: string): StorageFailure =>
    new StorageFailure(`“${basename(name)}” ${why}. Your saves have not been changed.`);
  if (name.endsWith(LOG_ENDING)) {
    throw refuse(
      `is only the log of “${basename(name, LOG_ENDING)}”, and cannot be restored alone`,
    );
  }
  const found = inspect(copy);
  if (found.state === 'empty' && statSync(copy).size > 0) {
    throw refuse(
      `holds no saves. They may be in “${basename(name)}${LOG_ENDING}”, which must come with it`,
    );
  }
  if (found.state !== 'valid') throw refuse(UNFIT);
  if (found.version > MIGRATIONS.length) throw refuse('was made by a newer Beadwheel');
  using database = connect(copy);
  if (columnsOf(database) !== columnsAt(found.version)) throw refuse(UNFIT);
  database.pragma('journal_mode = DELETE');
  migrate(database, found.version, MIGRATIONS);
}

/**
 * Replaces every row with those of a prepared backup. It is one transaction, so a crash or a full
 * disk leaves the saves as they were. The owner token stays, so open pages keep their access.
 */
export function replaceRows(database: Database, backup: string): void {
  database.prepare('ATTACH ? AS backup').run(backup);
  try {
    database.transaction(() => {
      database.pragma('defer_foreign_keys = ON');
      const replaced = (table: string): string =>
        table === 'preferences' ? `WHERE name != 'owner-token'` : '';
      const tables = tablesOf(database);
      for (const table of tables) database.exec(`DELETE FROM main.${table} ${replaced(table)}`);
      for (const table of tables) {
        database.exec(
          `INSERT INTO main.${table} SELECT * FROM backup.${table} NOT INDEXED ${replaced(table)}`,
        );
      }
    })();
  } finally {
    database.exec('DETACH backup');
  }
  // The log has grown to the size of the saves.
  database.pragma('wal_checkpoint(TRUNCATE)');
}

/**
 * A backup may come from a disc or a share where nothing can be written. One that was copied from a
 * data folder by hand has its latest saves in the log beside it.
 */
export function copyWritable(backup: string, copy: string): void {
  for (const ending of existsSync(backup + LOG_ENDING) ? ['', LOG_ENDING] : ['']) {
    copyFileSync(backup + ending, copy + ending);
    chmodSync(copy + ending, 0o600);
  }
}
