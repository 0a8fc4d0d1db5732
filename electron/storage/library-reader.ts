import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import type { Item, ItemValue } from '../../shared/editing';
import { DATABASE_NAME } from './database-name';
import { StorageFailure } from './failure';
import { LibraryStore } from './library-store';
import { MIGRATIONS } from './migrations';

/** Reads a folder's saved items without its lock and without migrating, so the app may be open. */
export function readLibrary(folder: string, game: string): Item[] {
  const file = join(folder, DATABASE_NAME);
  if (!existsSync(file)) return [];
  // Loaded only now, so that a folder without saves needs no native module.
  const Database = createRequire(import.meta.url)('better-sqlite3') as typeof Sqlite;
  const database = new Database(file, { readonly: true, timeout: 1000 });
  try {
    if (Number(database.pragma('user_version', { simple: true })) > MIGRATIONS.length) {
      throw new StorageFailure('it was saved by a newer Beadwheel');
    }
    const table = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'library_items'");
    if (!table.get()) return [];
    const kept = new LibraryStore<ItemValue>(database, 'library_items').list(game);
    return kept.map(({ kind, value }) => ({ kind, value }));
  } finally {
    database.close();
  }
}
