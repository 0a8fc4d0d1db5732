import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { diff, patched, type Patch } from '#shared/kernel';

/** Content that differs from its game's last whole copy by more than this is stored whole. */
const LARGEST_PATCH_SHARE = 0.25;

interface Row {
  key: string;
  json: string;
  /** With a base, `json` is a patch to that row, which is whole. */
  base: string | null;
}

const ROWS = 'SELECT key, json, base_key AS base FROM content';

/** Each version of a game's content, stored once however many matches began with it. */
export class ContentStore {
  constructor(private readonly database: Database) {}

  /** The key is worked out here, so no imported file can claim the key of other content. */
  put(game: string, content: unknown): string {
    const json = JSON.stringify(content);
    const key = createHash('sha256').update(json).digest('hex');
    if (this.database.prepare('SELECT 1 FROM content WHERE key = ?').get(key)) return key;
    const base = this.select('WHERE game = ? AND base_key IS NULL ORDER BY rowid DESC', game);
    const patch = base ? JSON.stringify(diff(JSON.parse(base.json), content)) : json;
    const isPatch = base && patch.length <= json.length * LARGEST_PATCH_SHARE;
    this.database
      .prepare('INSERT INTO content (key, game, json, base_key) VALUES (?, ?, ?, ?)')
      .run(key, game, isPatch ? patch : json, isPatch ? base.key : null);
    return key;
  }

  get(key: string): unknown {
    const { json, base } = this.select('WHERE key = ?', key)!;
    const stored: unknown = JSON.parse(json);
    return base === null ? stored : patched(this.get(base), stored as Patch | null);
  }

  /** With `keepsLatest`, each game's last whole copy stays for the next match to build on. */
  dropUnused(keepsLatest: boolean): void {
    const unused = 'DELETE FROM content WHERE key NOT IN (SELECT content_key FROM matches)';
    const latest = 'SELECT max(rowid) FROM content WHERE base_key IS NULL GROUP BY game';
    this.database.exec(
      `${unused} AND base_key IS NOT NULL;
       ${unused} AND key NOT IN (SELECT base_key FROM content WHERE base_key IS NOT NULL)
         ${keepsLatest ? `AND rowid NOT IN (${latest})` : ''}`,
    );
  }

  private select(clause: string, value: string): Row | undefined {
    return this.database.prepare<[string], Row>(`${ROWS} ${clause}`).get(value);
  }
}
