import { existsSync } from 'node:fs';
import { connect } from './connection';
import { isDamage } from './failure';

export type Inspection =
  { state: 'empty' } | { state: 'damaged' } | { state: 'valid'; version: number };

function look(path: string, readsEveryPage: boolean): Inspection {
  if (!existsSync(path)) return { state: 'empty' };
  try {
    using database = connect(path, { readonly: true });
    if (readsEveryPage && database.pragma('quick_check(1)', { simple: true }) !== 'ok') {
      return { state: 'damaged' };
    }
    const tables = database.prepare('SELECT name FROM sqlite_schema').pluck().all();
    const version = database.pragma('user_version', { simple: true }) as number;
    if (version > 0 && tables.includes('matches')) return { state: 'valid', version };
    return { state: tables.length > 0 ? 'damaged' : 'empty' };
  } catch (error) {
    if (isDamage(error)) return { state: 'damaged' };
    throw error;
  }
}

/** Reads all of a database file, without changing it. */
export function inspect(path: string): Inspection {
  return look(path, true);
}

/** Reads only its header and schema, which takes no longer for a large file. */
export function inspectHeader(path: string): Inspection {
  return look(path, false);
}
