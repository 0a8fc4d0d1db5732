import { statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { backUp, backUpDaily, listBackups } from './backups';
import { DATABASE_NAME } from './database-name';
import { StorageFailure } from './failure';
import { inspect } from './inspection';
import { MIGRATIONS } from './migrations';
import { recover, type ChooseRecovery } from './recovery';

export { DATABASE_NAME };

/** Opens the folder's database for writing, sound and up to date. The caller holds the lock. */
export async function openDatabase(
  folder: string,
  chooseRecovery: ChooseRecovery,
  migrations = MIGRATIONS,
): Promise<Database.Database> {
  const file = join(folder, DATABASE_NAME);
  let found = wasTruncated(file, folder) ? ({ state: 'damaged' } as const) : inspect(file);
  if (found.state === 'damaged') {
    await recover(file, chooseRecovery);
    found = inspect(file);
  }
  const version = found.state === 'sound' ? found.version : 0;
  if (version > migrations.length) {
    throw new StorageFailure(
      `${file} was saved by a newer Beadwheel and has not been changed. Update Beadwheel, or choose another folder with --data.`,
    );
  }

  const database = new Database(file, { timeout: 1000 });
  try {
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    if (version === migrations.length) {
      await backUpDaily(database, folder).catch((error: Error) =>
        console.error(`Today's backup could not be made: ${error.message}`),
      );
    } else {
      if (version > 0) await backUp(database, folder, `version-${version}`);
      migrate(database, version, migrations);
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** SQLite takes an empty file for a new database; backups show that it once held saves. */
function wasTruncated(file: string, folder: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.size === 0 && listBackups(folder).length > 0;
}

function migrate(database: Database.Database, from: number, migrations: readonly string[]): void {
  database.transaction(() => {
    for (const migration of migrations.slice(from)) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}
