import type { Database } from 'better-sqlite3';

export type PreferenceName =
  'settings' | 'owner-token' | 'sharing' | 'sharing-port' | 'project' | 'trophies';

/** Small named values. Whoever reads one checks its shape. */
export class PreferenceStore {
  constructor(private readonly database: Database) {}

  get(name: PreferenceName): unknown {
    const query = this.database.prepare<[string], string>(
      'SELECT json FROM preferences WHERE name = ?',
    );
    const json = query.pluck().get(name);
    return json === undefined ? undefined : JSON.parse(json);
  }

  set(name: PreferenceName, value: unknown): void {
    this.database
      .prepare('INSERT OR REPLACE INTO preferences (name, json) VALUES (?, ?)')
      .run(name, JSON.stringify(value));
  }
}
