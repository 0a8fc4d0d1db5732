import { randomUUID } from 'node:crypto';
import type { Database, Statement } from 'better-sqlite3';
import type {
  Advance,
  Archive,
  Entry,
  Journal,
  MatchHeader,
  Patch,
  Seat,
  Snapshot,
} from '#shared/kernel';
import type { MatchSummary } from '#shared/protocol';
import { ContentStore } from './content-store';

/** The summary of a position, stored so that listing matches runs no rules. */
export type Progress = Pick<MatchSummary, 'inputs' | 'outcome' | 'standing'>;

export interface StoredMatch {
  journal: Journal;
  snapshot: Snapshot;
  content: unknown;
}

/** A match whose entries stay in the database until they are asked for. */
export interface ArchivedMatch extends Omit<StoredMatch, 'journal'> {
  journal: { header: MatchHeader; entries: Archive };
}

type SummaryRow = Omit<MatchSummary, 'outcome' | 'parent' | 'kept' | 'playtest'> & {
  kept: number;
  playtest: number;
  outcome: string;
  parent: string | null;
};

const SUMMARIES = `SELECT id, game, name, created_at AS createdAt, updated_at AS updatedAt,
  inputs, outcome, standing, kept, playtest, parent_id AS parent FROM matches`;

function toSummary({ parent, kept, playtest, ...row }: SummaryRow): MatchSummary {
  const outcome = JSON.parse(row.outcome) as MatchSummary['outcome'];
  return {
    ...row,
    outcome,
    ...(parent !== null && { parent }),
    ...(kept === 1 && { kept: true }),
    ...(playtest === 1 && { playtest: true }),
  };
}

/** Later than any stored time, so that "latest" and "oldest" hold if the clock goes back. */
export function nextTime(database: Database): number {
  const query = `SELECT (SELECT max(updated_at) FROM matches), max(opened_at) FROM shared_tables`;
  const times = database.prepare<[], (number | null)[]>(query).raw().get() ?? [];
  return Math.max(Date.now(), ...times.map((time) => (time ?? 0) + 1));
}

/** Matches: for each its journal, its latest snapshot and the content it began with. */
export class MatchStore {
  private readonly content: ContentStore;

  constructor(private readonly database: Database) {
    this.content = new ContentStore(database);
  }

  /** The most recently played first, without playtests. A negative limit is none. */
  list({ game, limit = -1 }: { game?: string; limit?: number } = {}): MatchSummary[] {
    const which = `WHERE NOT playtest ${game === undefined ? '' : 'AND game = @game'}`;
    return this.database
      .prepare<[object], SummaryRow>(`${SUMMARIES} ${which} ORDER BY updated_at DESC LIMIT @limit`)
      .all({ game, limit })
      .map(toSummary);
  }

  /** Their ids, the most recently played first. */
  playtests(): string[] {
    const query = 'SELECT id FROM matches WHERE playtest ORDER BY updated_at DESC';
    return this.database.prepare<[], string>(query).pluck().all();
  }

  /** The seats that have given an input. */
  seatsPlayed(id: string): Seat[] {
    const query = `SELECT DISTINCT json ->> 'seat' FROM entries
      WHERE match_id = ? AND json ->> 'kind' = 'input'`;
    return this.database.prepare<[string], Seat>(query).pluck().all(id);
  }

  summary(id: string): MatchSummary | null {
    const row = this.database.prepare<[string], SummaryRow>(`${SUMMARIES} WHERE id = ?`).get(id);
    return row ? toSummary(row) : null;
  }

  load(id: string): StoredMatch | null {
    const match = this.open(id);
    if (!match) return null;
    const { header, entries: archive } = match.journal;
    const entries = Array.from({ length: archive.length }, (_entry, index) => archive.read(index));
    return { ...match, journal: { header, entries } };
  }

  open(id: string): ArchivedMatch | null {
    const row = this.database
      .prepare<[string], Record<'header' | 'snapshot' | 'content_key', string>>(
        'SELECT header, snapshot, content_key FROM matches WHERE id = ?',
      )
      .get(id);
    if (!row) return null;
    return {
      journal: { header: JSON.parse(row.header) as MatchHeader, entries: this.archiveOf(id) },
      snapshot: JSON.parse(row.snapshot) as Snapshot,
      content: this.content.get(row.content_key),
    };
  }

  add(name: string, match: StoredMatch, progress: Progress): MatchSummary {
    const { header, entries } = match.journal;
    const id = randomUUID();
    const now = nextTime(this.database);
    this.database.transaction(() => {
      this.database
        .prepare(
          `INSERT INTO matches (id, game, name, created_at, updated_at, inputs, outcome, standing,
             content_key, header, snapshot)
           VALUES (@id, @game, @name, @now, @now, @inputs, @outcome, @standing,
             @contentKey, @header, @snapshot)`,
        )
        .run({
          ...positionColumns(match.snapshot, progress),
          id,
          name,
          now,
          game: header.game,
          contentKey: this.content.put(header.game, match.content),
          header: JSON.stringify(header),
        });
      entries.forEach((entry, index) => this.addEntry(id, null, { index, entry }));
    })();
    return { id, game: header.game, name, createdAt: now, updatedAt: now, ...progress };
  }

  /** Writes an entry and the snapshot after it in one transaction. */
  advance(id: string, inputId: string, advance: Advance, progress: Progress): void {
    this.database.transaction(() => {
      this.addEntry(id, inputId, advance);
      this.database
        .prepare(
          `UPDATE matches SET updated_at = @now, inputs = @inputs, outcome = @outcome,
             standing = @standing, snapshot = @snapshot WHERE id = @id`,
        )
        .run({ ...positionColumns(advance.snapshot, progress), id, now: nextTime(this.database) });
    })();
  }

  /** So that undo is as quick in a copy as in its original. */
  copyRewinds(from: string, to: string): void {
    const update = `UPDATE entries SET rewind = original.rewind FROM entries AS original
      WHERE original.match_id = ? AND entries.match_id = ? AND original.position = entries.position`;
    this.database.prepare(update).run(from, to);
  }

  hasInput(id: string, inputId: string): boolean {
    const query = this.database.prepare(
      'SELECT 1 FROM entries WHERE match_id = ? AND input_id = ?',
    );
    return query.get(id, inputId) !== undefined;
  }

  /** Sets a match's parent. Deleting the parent deletes it too. */
  adopt(id: string, parent: string): void {
    this.database.prepare('UPDATE matches SET parent_id = ? WHERE id = ?').run(parent, id);
  }

  markKept(id: string): void {
    this.database.prepare('UPDATE matches SET kept = 1 WHERE id = ?').run(id);
  }

  markPlaytest(id: string, isPlaytest: boolean): void {
    this.database.prepare('UPDATE matches SET playtest = ? WHERE id = ?').run(+isPlaytest, id);
  }

  rename(id: string, name: string): void {
    this.database.prepare('UPDATE matches SET name = ? WHERE id = ?').run(name, id);
  }

  delete(id: string): void {
    this.database.transaction(() => {
      const wasPlaytest = this.summary(id)?.playtest ?? false;
      this.database.prepare('DELETE FROM matches WHERE id = ?').run(id);
      this.content.dropUnused(wasPlaytest);
    })();
  }

  private archiveOf(id: string): Archive {
    const select = <Value>(column: string, condition = ''): Statement<unknown[], Value> =>
      this.database
        .prepare<unknown[], Value>(`SELECT ${column} FROM entries WHERE match_id = ? ${condition}`)
        .pluck();
    const entryAt = select<string>('json', 'AND position = ?');
    const rewindAt = select<string | null>('rewind', 'AND position = ?');
    return {
      length: select<number>('max(position) + 1').get(id) ?? 0,
      undos: select<number>('position', "AND json ->> 'kind' = 'undo'").all(id),
      read: (index) => JSON.parse(entryAt.get(id, index) ?? '') as Entry,
      rewind: (index) =>
        (JSON.parse(rewindAt.get(id, index) ?? 'null') as Patch | null) ?? undefined,
    };
  }

  private addEntry(id: string, inputId: string | null, step: Omit<Advance, 'snapshot'>): void {
    const { index, entry, rewind } = step;
    this.database
      .prepare(
        'INSERT INTO entries (match_id, position, input_id, json, rewind) VALUES (?, ?, ?, ?, ?)',
      )
      .run(id, index, inputId, JSON.stringify(entry), rewind ? JSON.stringify(rewind) : null);
  }
}

function positionColumns(snapshot: Snapshot, progress: Progress): Record<string, string | number> {
  return {
    ...progress,
    outcome: JSON.stringify(progress.outcome),
    snapshot: JSON.stringify(snapshot),
  };
}
