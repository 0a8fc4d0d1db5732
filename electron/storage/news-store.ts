import type { Database } from 'better-sqlite3';
import type { News } from '#shared/protocol';

/** Limits the news stored for devices that never reconnect. */
const MOST_KEPT = 1000;

/** Messages for guests, stored until their devices confirm them. */
export class NewsStore {
  constructor(private readonly database: Database) {}

  /** The oldest first. */
  list(device: string): News[] {
    const query = 'SELECT id, text FROM news WHERE device = ? ORDER BY id';
    return this.database.prepare<[string], News>(query).all(device);
  }

  add(device: string, text: string): void {
    const insert = this.database.prepare('INSERT INTO news (device, text) VALUES (?, ?)');
    const id = Number(insert.run(device, text).lastInsertRowid);
    this.database.prepare('DELETE FROM news WHERE id <= ?').run(id - MOST_KEPT);
  }

  dropUpTo(device: string, id: number): void {
    this.database.prepare('DELETE FROM news WHERE device = ? AND id <= ?').run(device, id);
  }
}
