import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';

/** Each picture, stored once. They outlive their items, since saved fights may still show them. */
export class PictureStore {
  constructor(private readonly database: Database) {}

  /** Returns the SHA-256 of the bytes, by which content names the picture. */
  put(bytes: Uint8Array): string {
    const hash = createHash('sha256').update(bytes).digest('hex');
    this.database
      .prepare('INSERT OR IGNORE INTO pictures (hash, bytes) VALUES (?, ?)')
      .run(hash, Buffer.from(bytes));
    return hash;
  }

  get(hash: string): Buffer | null {
    const query = this.database.prepare<[string], Buffer>(
      'SELECT bytes FROM pictures WHERE hash = ?',
    );
    return query.pluck().get(hash) ?? null;
  }
}
