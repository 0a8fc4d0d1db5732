import type { Database } from 'better-sqlite3';

/** Takes a database from a version to the latest, or leaves it as it was. */
export function migrate(database: Database, from: number, migrations: readonly string[]): void {
  database.transaction(() => {
    for (const migration of migrations.slice(from)) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}
