import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import type { Storage } from '.';
import { HistoryStore } from './history-store';
import { DATABASE_NAME } from './locations';
import { StorageFailure } from './failure';
import { LibraryStore } from './library-store';
import { MatchStore } from './match-store';
import { MIGRATIONS } from './migrations';
import { PictureStore } from './picture-store';
import { PreferenceStore } from './preference-store';

export type Stores = Pick<
  Storage,
  'items' | 'texts' | 'synced' | 'history' | 'pictures' | 'preferences' | 'matches'
>;

/**
 * Reads without the lock and without migrating, so the app may be open. Undefined if the database
 * does not have the table yet.
 */
export function readStores<Result>(
  folder: string,
  name: string,
  read: (stores: Stores) => Result,
): Result | undefined {
  const file = join(folder, DATABASE_NAME);
  if (!existsSync(file)) return undefined;
  // Loaded only now, so that a folder without saves needs no native module.
  const Database = createRequire(import.meta.url)('better-sqlite3') as typeof Sqlite;
  const database = new Database(file, { readonly: true, timeout: 1000 });
  try {
    if (Number(database.pragma('user_version', { simple: true })) > MIGRATIONS.length) {
      throw new StorageFailure('it was saved by a newer Beadwheel');
    }
    const table = database.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?');
    if (!table.get(name)) return undefined;
    // One transaction, so that a save in the app is seen whole or not at all.
    return database.transaction(read)({
      items: new LibraryStore(database, 'library_items'),
      texts: new LibraryStore(database, 'library_texts'),
      synced: new LibraryStore(database, 'project_items'),
      history: new HistoryStore(database),
      pictures: new PictureStore(database),
      preferences: new PreferenceStore(database),
      matches: new MatchStore(database),
    });
  } finally {
    database.close();
  }
}

export function readPictures(folder: string, hashes: readonly string[]): Uint8Array[] {
  if (hashes.length === 0) return [];
  const read = ({ pictures }: Stores) => hashes.flatMap((hash) => pictures.get(hash) ?? []);
  return readStores(folder, 'pictures', read) ?? [];
}
