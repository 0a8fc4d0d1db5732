import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';

/** Each version of a game's content, stored once however many matches began with it. */
export class ContentStore {
  constructor(private readonly database: Database) {}

  /** The key is worked out here, so no imported file can claim the key of other content. */
  put(content: unknown): string {
    const json = JSON.stringify(content);
    const key = createHash('sha256').update(json).digest('hex');
    this.database.prepare('INSERT OR IGNORE INTO content (key, json) VALUES (?, ?)').run(key, json);
    return key;
  }

  get(key: string): unknown {
    const json = this.database.prepare('SELECT json FROM content WHERE key = ?').pluck().get(key);
    return JSON.parse(json as string);
  }

  dropUnused(): void {
    this.database.exec('DELETE FROM content WHERE key NOT IN (SELECT content_key FROM matches)');
  }
}
