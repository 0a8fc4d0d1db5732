import Database from 'better-sqlite3';

/** A connection for `using`: it closes when its scope ends. */
export function connect(path: string, options?: Database.Options): Database.Database & Disposable {
  const database = new Database(path, { timeout: 1000, ...options });
  return Object.assign(database, { [Symbol.dispose]: () => void database.close() });
}
