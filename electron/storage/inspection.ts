import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { isDamage } from './failure';

export type Inspection =
  { state: 'empty' } | { state: 'damaged' } | { state: 'sound'; version: number };

/** Looks at a database file without changing it. */
export function inspect(path: string): Inspection {
  if (!existsSync(path)) return { state: 'empty' };
  const database = new Database(path, { readonly: true, timeout: 1000 });
  try {
    if (database.pragma('quick_check(1)', { simple: true }) !== 'ok') return { state: 'damaged' };
    const version = database.pragma('user_version', { simple: true }) as number;
    if (version > 0) return { state: 'sound', version };
    const isForeign = database.prepare('SELECT 1 FROM sqlite_schema').get() !== undefined;
    return { state: isForeign ? 'damaged' : 'empty' };
  } catch (error) {
    if (isDamage(error)) return { state: 'damaged' };
    throw error;
  } finally {
    database.close();
  }
}
