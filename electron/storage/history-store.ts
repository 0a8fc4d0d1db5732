import type { Database } from 'better-sqlite3';
import { keyText, type ItemKey, type ItemRef, type SavedItem } from '#shared/content/editing';
import { diff, patched, type Patch } from '#shared/kernel';
import type { Version } from '#shared/protocol';

/** Most revisions are patches to the one before. A whole one now and then keeps reading quick. */
const WHOLE_EVERY = 50;

/** One save or deletion of one item. Numbers rise through all games. */
export interface Revision extends ItemKey {
  number: number;
  savedAt: number;
}

type Row = ItemKey & { depth: number; json: string };

/** Each item's rows from its last whole one up to `:revision`. */
const chains = (which: string): string =>
  `SELECT kind, id, depth, json FROM revisions JOIN (
     SELECT game, kind, id, max(number) AS start, min(number) AS first FROM revisions
     WHERE ${which} AND depth = 0 AND number <= :revision GROUP BY kind, id
   ) USING (game, kind, id)
   WHERE number BETWEEN start AND :revision ORDER BY first, number`;

const AT_REF = 'game = :game AND kind = :kind AND id = :id';
const LATEST = Number.MAX_SAFE_INTEGER;

function applied(before: SavedItem | null, { depth, json }: Row): SavedItem | null {
  const stored: unknown = JSON.parse(json);
  return (depth === 0 ? stored : patched(before, stored as Patch | null)) as SavedItem | null;
}

/** Every save of the library, and the versions that have been named. */
export class HistoryStore {
  constructor(private readonly database: Database) {}

  /** Null records a deletion. */
  record({ game, kind, id }: ItemRef, saved: SavedItem | null): void {
    const chain = this.chain({ game, kind, id }, LATEST);
    const before = chain.length < WHOLE_EVERY ? chain.reduce(applied, null) : null;
    const isPatch = before !== null && saved !== null;
    this.database
      .prepare(
        'INSERT INTO revisions (game, kind, id, saved_at, depth, json) VALUES (?, ?, ?, ?, ?, ?)',
      )
      .run(
        ...[game, kind, id, Date.now()],
        isPatch ? chain.length : 0,
        JSON.stringify(isPatch ? diff(before, saved) : saved),
      );
  }

  /** The number of the latest revision, of one item if given. 0 stands for an empty library. */
  latest(ref?: ItemRef): number {
    const query = `SELECT max(number) FROM revisions ${ref ? `WHERE ${AT_REF}` : ''}`;
    const given = ref ? [{ game: ref.game, kind: ref.kind, id: ref.id }] : [];
    return (
      this.database
        .prepare<object[], number | null>(query)
        .pluck()
        .get(...given) ?? 0
    );
  }

  itemAt(ref: ItemRef, revision: number): SavedItem | null {
    return this.chain(ref, revision).reduce(applied, null);
  }

  /** The library as it was just after a revision. */
  itemsAt(game: string, revision: number): (SavedItem & { kind: string })[] {
    const rows = this.database
      .prepare<[object], Row>(chains('game = :game'))
      .all({ game, revision });
    return [...Map.groupBy(rows, keyText).values()].flatMap((chain) => {
      const saved = chain.reduce(applied, null);
      return saved ? { kind: chain[0]!.kind, ...saved } : [];
    });
  }

  /** The latest first. */
  list(game: string, key: ItemKey | undefined, limit: number): Revision[] {
    const query = `SELECT number, kind, id, saved_at AS savedAt FROM revisions
      WHERE ${key ? AT_REF : 'game = :game'} ORDER BY number DESC LIMIT :limit`;
    return this.database.prepare<[object], Revision>(query).all({ ...key, game, limit });
  }

  /** The latest first. */
  versions(game: string): Version[] {
    const query = `SELECT name, created_at AS createdAt, revision, hash FROM versions
      WHERE game = ? ORDER BY rowid DESC`;
    return this.database.prepare<[string], Version>(query).all(game);
  }

  addVersion(game: string, name: string, hash: string): void {
    this.database
      .prepare(
        'INSERT INTO versions (game, name, created_at, revision, hash) VALUES (?, ?, ?, ?, ?)',
      )
      .run(game, name, Date.now(), this.latest(), hash);
  }

  deleteVersion(game: string, name: string): void {
    this.database.prepare('DELETE FROM versions WHERE game = ? AND name = ?').run(game, name);
  }

  private chain({ game, kind, id }: ItemRef, revision: number): Row[] {
    return this.database.prepare<[object], Row>(chains(AT_REF)).all({ game, kind, id, revision });
  }
}
