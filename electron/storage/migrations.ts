import type { Database } from 'better-sqlite3';

/**
 * Migration N takes the database from version N - 1 to N. Add to the end of the list; a
 * migration that has been released never changes.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE content (
     key  TEXT PRIMARY KEY,
     json TEXT NOT NULL
   ) STRICT;

   CREATE TABLE matches (
     id          TEXT PRIMARY KEY,
     game        TEXT NOT NULL,
     name        TEXT NOT NULL,
     created_at  INTEGER NOT NULL,
     updated_at  INTEGER NOT NULL,
     inputs      INTEGER NOT NULL,
     outcome     TEXT NOT NULL,
     standing    TEXT NOT NULL,
     content_key TEXT NOT NULL REFERENCES content (key),
     header      TEXT NOT NULL,
     snapshot    TEXT NOT NULL
   ) STRICT;
   CREATE INDEX matches_by_time ON matches (updated_at);
   CREATE INDEX matches_by_content ON matches (content_key);

   CREATE TABLE entries (
     match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
     position INTEGER NOT NULL,
     input_id TEXT,
     json     TEXT NOT NULL,
     PRIMARY KEY (match_id, position),
     UNIQUE (match_id, input_id)
   ) STRICT;

   CREATE TABLE heroes (
     id         TEXT PRIMARY KEY,
     updated_at INTEGER NOT NULL,
     build      TEXT NOT NULL
   ) STRICT;

   CREATE TABLE preferences (
     name TEXT PRIMARY KEY,
     json TEXT NOT NULL
   ) STRICT;`,

  `CREATE TABLE library_items (
     game       TEXT NOT NULL,
     kind       TEXT NOT NULL,
     id         TEXT NOT NULL,
     updated_at INTEGER NOT NULL,
     json       TEXT NOT NULL,
     PRIMARY KEY (game, kind, id)
   ) STRICT;

   CREATE TABLE drafts (
     game       TEXT NOT NULL,
     kind       TEXT NOT NULL,
     id         TEXT NOT NULL,
     updated_at INTEGER NOT NULL,
     json       TEXT NOT NULL,
     PRIMARY KEY (game, kind, id)
   ) STRICT;

   CREATE TABLE pictures (
     hash  TEXT PRIMARY KEY,
     bytes BLOB NOT NULL
   ) STRICT;`,

  `ALTER TABLE matches ADD COLUMN parent_id TEXT REFERENCES matches (id) ON DELETE CASCADE;
   CREATE INDEX matches_by_parent ON matches (parent_id);`,

  `ALTER TABLE matches ADD COLUMN kept INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX matches_by_game ON matches (game, updated_at);
   CREATE INDEX undo_entries ON entries (match_id, position) WHERE json ->> 'kind' = 'undo';

   CREATE TABLE shared_tables (
     number    INTEGER PRIMARY KEY AUTOINCREMENT,
     match_id  TEXT NOT NULL UNIQUE REFERENCES matches (id) ON DELETE CASCADE,
     is_open   INTEGER NOT NULL,
     opened_at INTEGER NOT NULL,
     password  TEXT
   ) STRICT;

   CREATE TABLE guests (
     id           INTEGER PRIMARY KEY AUTOINCREMENT,
     device       TEXT NOT NULL UNIQUE,
     table_number INTEGER NOT NULL REFERENCES shared_tables (number) ON DELETE CASCADE,
     name         TEXT NOT NULL
   ) STRICT;
   CREATE INDEX guests_by_table ON guests (table_number);

   CREATE TABLE claims (
     table_number INTEGER NOT NULL REFERENCES shared_tables (number) ON DELETE CASCADE,
     seat         TEXT NOT NULL,
     guest_id     INTEGER REFERENCES guests (id) ON DELETE CASCADE,
     PRIMARY KEY (table_number, seat)
   ) STRICT;`,

  `ALTER TABLE entries ADD COLUMN rewind TEXT;
   ALTER TABLE matches ADD COLUMN playtest INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX playtests ON matches (updated_at) WHERE playtest;
   ALTER TABLE content ADD COLUMN game TEXT;
   ALTER TABLE content ADD COLUMN base_key TEXT REFERENCES content (key);
   CREATE INDEX content_by_base ON content (base_key, game);

   CREATE TABLE news (
     id     INTEGER PRIMARY KEY AUTOINCREMENT,
     device TEXT NOT NULL,
     text   TEXT NOT NULL
   ) STRICT;`,

  `CREATE TABLE revisions (
     number   INTEGER PRIMARY KEY,
     game     TEXT NOT NULL,
     kind     TEXT NOT NULL,
     id       TEXT NOT NULL,
     saved_at INTEGER NOT NULL,
     depth    INTEGER NOT NULL,
     json     TEXT NOT NULL
   ) STRICT;
   CREATE INDEX revisions_by_item ON revisions (game, kind, id, number, depth);
   INSERT INTO revisions (game, kind, id, saved_at, depth, json)
     SELECT game, kind, id, updated_at, 0, '{"value":' || json || '}' FROM library_items
     ORDER BY rowid;

   CREATE TABLE versions (
     game       TEXT NOT NULL,
     name       TEXT NOT NULL,
     created_at INTEGER NOT NULL,
     revision   INTEGER NOT NULL,
     hash       TEXT NOT NULL,
     PRIMARY KEY (game, name)
   ) STRICT;

   CREATE TABLE results (
     id        INTEGER PRIMARY KEY,
     game      TEXT NOT NULL,
     played_at INTEGER NOT NULL,
     hash      TEXT NOT NULL,
     match_id  TEXT UNIQUE,
     picks     TEXT NOT NULL,
     won       INTEGER NOT NULL,
     note      TEXT NOT NULL
   ) STRICT;

   CREATE TABLE library_texts (
     game       TEXT NOT NULL,
     kind       TEXT NOT NULL,
     id         TEXT NOT NULL,
     updated_at INTEGER NOT NULL,
     json       TEXT NOT NULL,
     PRIMARY KEY (game, kind, id)
   ) STRICT;

   CREATE TABLE project_items (
     game       TEXT NOT NULL,
     kind       TEXT NOT NULL,
     id         TEXT NOT NULL,
     updated_at INTEGER NOT NULL,
     json       TEXT NOT NULL,
     PRIMARY KEY (game, kind, id)
   ) STRICT;

   ALTER TABLE pictures ADD COLUMN name TEXT;
   ALTER TABLE shared_tables ADD COLUMN guests_lead INTEGER NOT NULL DEFAULT 1;`,
];

/** Takes a database from a version to the latest, or leaves it as it was. */
export function migrate(database: Database, from: number, migrations: readonly string[]): void {
  database.transaction(() => {
    for (const migration of migrations.slice(from)) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}
