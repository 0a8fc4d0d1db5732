import type { Count } from './experiment';

/** The ending of a run that was cut off, and the table that counts the reasons. */
export const STALLED = 'stalled';

/** The table of a detailed study that counts each mechanic's uses, and the stages reached. */
export const USED = 'used mechanics';

/** The table of a detailed study that counts each `Downfall`, as JSON. */
export const DOWNFALLS = 'downfalls';

/** How many runs of each ending are kept as examples. */
export const SAMPLES = 12;

/** The totals of some runs, as plain data. It does not depend on how the runs were split. */
export interface Tally {
  runs: number;
  /** Runs that the first seat won. */
  wins: number;
  outcomes: Record<string, number>;
  /** The lowest run indices with each ending. */
  samples: Record<string, number[]>;
  /** What the game counted: see `rowsOf`. */
  tables: Record<string, Record<string, number>>;
  /** For some tables, the lowest run index that added to each row. */
  examples?: Record<string, Record<string, number>>;
}

/** Keys come from people's content and may be any word, so rows are read through a map. */
export function rowsOf(tally: Tally, table: string): Map<string, number> {
  return new Map(Object.entries(Object.hasOwn(tally.tables, table) ? tally.tables[table]! : {}));
}

export function exampleOf(tally: Tally, table: string, key: string | number): number | undefined {
  return tally.examples?.[table]?.[key];
}

function sortedTables(tables: Map<string, Map<string, number>>): Tally['tables'] {
  return sorted([...tables].map(([table, rows]) => [table, sorted(rows)]));
}

function sorted<Value>(entries: Iterable<[string, Value]>): Record<string, Value> {
  return Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Adds up runs and other tallies. */
export class TallyBuilder {
  runs = 0;
  private wins = 0;
  private readonly outcomes = new Map<string, number>();
  private readonly samples = new Map<string, number[]>();
  private readonly tables = new Map<string, Map<string, number>>();
  private readonly examples = new Map<string, Map<string, number>>();

  /** The endings that are listed even if no run has them. */
  constructor(endings: readonly string[] = []) {
    for (const ending of [...endings, STALLED]) this.addEnding(ending, 0, []);
  }

  readonly count: Count = (table, key, amount = 1) => {
    let rows = this.tables.get(table);
    if (!rows) this.tables.set(table, (rows = new Map()));
    const row = String(key);
    rows.set(row, (rows.get(row) ?? 0) + amount);
  };

  /** Counts one, and keeps the run as an example of the row. */
  cite(table: string, key: string | number, run: number): void {
    this.count(table, key);
    this.addExample(table, String(key), run);
  }

  addRun(index: number, ending: string, won: boolean): void {
    this.runs++;
    if (won) this.wins++;
    this.addEnding(ending, 1, [index]);
  }

  add(tally: Tally): void {
    this.runs += tally.runs;
    this.wins += tally.wins;
    for (const [ending, runs] of Object.entries(tally.outcomes)) {
      this.addEnding(ending, runs, tally.samples[ending] ?? []);
    }
    for (const [table, rows] of Object.entries(tally.tables)) {
      for (const [key, amount] of Object.entries(rows)) this.count(table, key, amount);
    }
    for (const [table, rows] of Object.entries(tally.examples ?? {})) {
      for (const [key, run] of Object.entries(rows)) this.addExample(table, key, run);
    }
  }

  tally(): Tally {
    const { runs, wins, outcomes, samples, tables, examples } = this;
    return {
      runs,
      wins,
      outcomes: sorted(outcomes),
      samples: sorted(samples),
      tables: sortedTables(tables),
      ...(examples.size > 0 && { examples: sortedTables(examples) }),
    };
  }

  private addExample(table: string, key: string, run: number): void {
    const rows = this.examples.get(table) ?? new Map<string, number>();
    this.examples.set(table, rows.set(key, Math.min(run, rows.get(key) ?? run)));
  }

  private addEnding(ending: string, runs: number, indices: readonly number[]): void {
    this.outcomes.set(ending, (this.outcomes.get(ending) ?? 0) + runs);
    const known = [...(this.samples.get(ending) ?? []), ...indices];
    this.samples.set(ending, known.sort((a, b) => a - b).slice(0, SAMPLES));
  }
}

export function mergeTallies(tallies: readonly Tally[]): Tally {
  const builder = new TallyBuilder();
  for (const tally of tallies) builder.add(tally);
  return builder.tally();
}
