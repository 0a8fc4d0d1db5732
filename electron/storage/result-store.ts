import type { Database } from 'better-sqlite3';
import type { PlayedResult } from '#shared/protocol';

type Row = Omit<PlayedResult, 'won' | 'picks'> & { won: number; picks: string };

/** How the games that people played ended. A result outlives its match. */
export class ResultStore {
  constructor(private readonly database: Database) {}

  /** The latest first. */
  list(game: string): PlayedResult[] {
    const query = `SELECT id, played_at AS playedAt, hash, match_id AS matchId, picks, won, note
      FROM results WHERE game = ? ORDER BY id DESC`;
    const rows = this.database.prepare<[string], Row>(query).all(game);
    return rows.map((row) => ({ ...row, won: row.won === 1, picks: JSON.parse(row.picks) }));
  }

  add(game: string, result: Omit<PlayedResult, 'id' | 'playedAt'>): void {
    this.database
      .prepare(
        `INSERT OR REPLACE INTO results (game, played_at, hash, match_id, picks, won, note)
         VALUES (:game, :now, :hash, :matchId, :picks, :won, :note)`,
      )
      .run({
        ...result,
        game,
        now: Date.now(),
        won: Number(result.won),
        picks: JSON.stringify(result.picks),
      });
  }

  delete(id: number): void {
    this.database.prepare('DELETE FROM results WHERE id = ?').run(id);
  }

  deleteOfMatch(matchId: string): void {
    this.database.prepare('DELETE FROM results WHERE match_id = ?').run(matchId);
  }
}
