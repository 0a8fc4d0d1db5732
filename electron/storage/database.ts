import { join } from 'node:path';
import Database from 'better-sqlite3';
import { backUpDaily, copyDatabase, dropUnfinishedBackups, newBackupPath } from './backups';
import { examine, isSmall } from './health-check';
import { DATABASE_NAME } from './locations';
import { StorageFailure } from './failure';
import { migrate, MIGRATIONS } from './migrations';
import { recover, type ChooseRecovery } from './recovery';

/** Opens, checks and migrates the folder's database. The caller holds the lock. */
export async function openDatabase(
  folder: string,
  chooseRecovery: ChooseRecovery,
  migrations = MIGRATIONS,
): Promise<Database.Database> {
  const file = join(folder, DATABASE_NAME);
  dropUnfinishedBackups(folder);
  let found = examine(file, migrations.length);
  if (found.state === 'damaged') {
    await recover(file, chooseRecovery);
    found = examine(file, migrations.length);
  }
  const version = found.state === 'valid' ? found.version : 0;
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
    if (version < migrations.length) {
      if (version > 0) await copyDatabase(database, newBackupPath(folder, `version-${version}`));
      migrate(database, version, migrations);
    } else if (isSmall(file)) {
      // A large database is backed up by `startMaintenance`, in the background.
      await backUpDaily(database, folder).catch((error: Error) =>
        console.error(`Today's backup could not be made: ${error.message}`),
      );
    }
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
