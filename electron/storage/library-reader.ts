import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import type { Item, ItemValue } from '#shared/content/editing';
import { DATABASE_NAME } from './locations';
import { StorageFailure } from './failure';
import { LibraryStore } from './library-store';
import { MIGRATIONS } from './migrations';
import { PictureStore } from './picture-store';

/** Reads a table without its lock and without migrating, so the app may be open. */
function readFrom<Row>(
  folder: string,
  name: string,
  read: (database: Sqlite.Database) => Row[],
): Row[] {
  const file = join(folder, DATABASE_NAME);
  if (!existsSync(file)) return [];
  // Loaded only now, so that a folder without saves needs no native module.
  const Database = createRequire(import.meta.url)('better-sqlite3') as typeof Sqlite;
  const database = new Database(file, { readonly: true, timeout: 1000 });
  try {
    if (Number(database.pragma('user_version', { simple: true })) > MIGRATIONS.length) {
      throw new StorageFailure('it was saved by a newer Beadwheel');
    }
    const table = database.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?');
    return table.get(name) ? read(database) : [];
  } finally {
    database.close();
  }
}

export function readLibrary(folder: string, game: string): Item[] {
  return readFrom(folder, 'library_items', (database) => {
    const kept = new LibraryStore<ItemValue>(database, 'library_items').list(game);
    return kept.map(({ kind, value }) => ({ kind, value }));
  });
}

export function readPictures(folder: string, hashes: readonly string[]): Uint8Array[] {
  if (hashes.length === 0) return [];
  return readFrom(folder, 'pictures', (database) =>
    hashes.flatMap((hash) => new PictureStore(database).get(hash) ?? []),
  );
}
