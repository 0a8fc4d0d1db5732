import type { Database } from 'better-sqlite3';
import type { PlayedResult } from '#shared/protocol';

type Row = Omit<PlayedResult, 'won'> & { won: number };

/** How the games that people played ended. A result outlives its match. */
export class ResultStore {
  constructor(private readonly database: Database) {}

  /** The latest first. */
  list(game: string): PlayedResult[] {
    const query = `SELECT id, played_at AS playedAt, hash, match_id AS matchId, scenario, players,
      won, note FROM results WHERE game = ? ORDER BY id DESC`;
    const rows = this.database.prepare<[string], Row>(query).all(game);
    return rows.map((row) => ({ ...row, won: row.won === 1 }));
  }

  add(game: string, result: Omit<PlayedResult, 'id' | 'playedAt'>): void {
    this.database
      .prepare(
        `INSERT OR REPLACE INTO results (game, played_at, hash, match_id, scenario, players, won, note)
         VALUES (:game, :now, :hash, :matchId, :scenario, :players, :won, :note)`,
      )
      .run({ ...result, game, now: Date.now(), won: Number(result.won) });
  }

  delete(id: number): void {
    this.database.prepare('DELETE FROM results WHERE id = ?').run(id);
  }

  deleteOfMatch(matchId: string): void {
    this.database.prepare('DELETE FROM results WHERE match_id = ?').run(matchId);
  }
}
