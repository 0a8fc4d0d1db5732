import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';

/** Every column that can name a picture, the small ones first. A match's state comes from these. */
const USERS = [
  'SELECT json FROM library_items',
  'SELECT json FROM drafts',
  'SELECT build FROM heroes',
  'SELECT json FROM revisions',
  'SELECT json FROM content',
  'SELECT header FROM matches',
];

/** Each picture, stored once. They outlive their items while history or a match shows them. */
export class PictureStore {
  /** Stored during this run: an editor may be about to use them. */
  private readonly fresh = new Set<string>();

  constructor(private readonly database: Database) {}

  /** Returns the SHA-256 of the bytes, by which content names the picture. */
  put(bytes: Uint8Array, fileName: string | null = null): string {
    const hash = createHash('sha256').update(bytes).digest('hex');
    this.database
      .prepare('INSERT OR IGNORE INTO pictures (hash, bytes, name) VALUES (?, ?, ?)')
      .run(hash, Buffer.from(bytes), fileName);
    this.fresh.add(hash);
    return hash;
  }

  get(hash: string): Buffer | null {
    return this.select<Buffer>('bytes', hash);
  }

  /** The name of the file that it came from, if that is known. */
  nameOf(hash: string): string | null {
    return this.select<string>('name', hash);
  }

  has(hash: string): boolean {
    return this.select('1', hash) !== null;
  }

  dropUnused(): void {
    const texts = (query: string) => this.database.prepare<[], string>(query).pluck();
    const unused = new Set(texts('SELECT hash FROM pictures').all());
    for (const hash of this.fresh) unused.delete(hash);
    for (const query of USERS) {
      if (unused.size === 0) return;
      for (const text of texts(query).iterate()) {
        for (const [hash] of text.matchAll(/[0-9a-f]{64}/gi)) unused.delete(hash.toLowerCase());
      }
    }
    this.database
      .prepare('DELETE FROM pictures WHERE hash IN (SELECT value FROM json_each(?))')
      .run(JSON.stringify([...unused]));
  }

  private select<Value>(column: string, hash: string): Value | null {
    const query = `SELECT ${column} FROM pictures WHERE hash = ?`;
    return this.database.prepare<[string], Value>(query).pluck().get(hash) ?? null;
  }
}
