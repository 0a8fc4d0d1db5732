import type { Database } from 'better-sqlite3';
import type { ItemKey, ItemRef } from '#shared/content/editing';

export interface Kept<Value> extends ItemKey {
  value: Value;
  updatedAt: number;
}

type Row = Omit<Kept<never>, 'value'> & { json: string };

const AT_REF = 'WHERE game = :game AND kind = :kind AND id = :id';

/** An item as the library and the project folder last agreed on it, by each side's fingerprint. */
export interface Synced {
  file: string;
  folder: string;
  library: string;
}

/** The user's items, or something about each of them, by game, kind and id. */
export class LibraryStore<Value> {
  private readonly rows: string;

  constructor(
    private readonly database: Database,
    private readonly table: 'library_items' | 'drafts' | 'library_texts' | 'project_items',
  ) {
    this.rows = `SELECT kind, id, json, updated_at AS updatedAt FROM ${table}`;
  }

  /** In the order they were added, so editing one does not move it. */
  list(game: string): Kept<Value>[] {
    return this.database
      .prepare<[string], Row>(`${this.rows} WHERE game = ? ORDER BY rowid`)
      .all(game)
      .map(({ json, ...row }) => ({ ...row, value: JSON.parse(json) as Value }));
  }

  find(ref: ItemRef): Value | null {
    return this.kept(ref)?.value ?? null;
  }

  kept({ game, kind, id }: ItemRef): Kept<Value> | undefined {
    const query = this.database.prepare<[ItemRef], Row>(`${this.rows} ${AT_REF}`);
    const row = query.get({ game, kind, id });
    return row && { kind, id, updatedAt: row.updatedAt, value: JSON.parse(row.json) as Value };
  }

  put({ game, kind, id }: ItemRef, value: Value): void {
    this.database
      .prepare(
        `INSERT INTO ${this.table} (game, kind, id, updated_at, json) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET updated_at = excluded.updated_at, json = excluded.json`,
      )
      .run(game, kind, id, Date.now(), JSON.stringify(value));
  }

  clear(): void {
    this.database.exec(`DELETE FROM ${this.table}`);
  }

  delete({ game, kind, id }: ItemRef): void {
    this.database.prepare(`DELETE FROM ${this.table} ${AT_REF}`).run({ game, kind, id });
  }
}
