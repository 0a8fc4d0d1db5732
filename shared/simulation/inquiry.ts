import type { Estimate, Histogram } from './statistics';
import type { Tally } from './tally';

export type Value = string | number | boolean;

export interface Choice {
  value: Value;
  name: string;
}

/** One thing that a plan decides: a field of the Balance screen, and a flag of `simulate`. */
export interface PlanField {
  /** `players`, `bot` and `scenario` have flags of their own; `--set KEY=VALUE` sets any. */
  key: string;
  name: string;
  choices: Choice[];
  initial: Value;
}

/** A value for each field, by key. */
export type Picks = Readonly<Record<string, Value>>;

/** Where a value stands in the content: in the item `id` of the list `kind`, down `path`. */
export interface Place {
  kind: string;
  id: string;
  path: (string | number)[];
}

/** A value of the content that can be swept, compared and tuned. */
export type Dial = { group: string; name: string; place: Place } & (
  { least: number; most: number; step?: number } | { choices: Choice[] }
);

/** A share of runs that a designer wants to move. */
export interface Measure extends Estimate {
  id: string;
  name: string;
  /** The rates that the design aims between. */
  aim?: [low: number, high: number];
}

export type Chart = { id: string; title: string; note?: string } & (
  | {
      /** Few as columns, many as a list; `even` is the rate to hold them against. */
      type: 'rates';
      rates: (Estimate & { name: string })[];
      even?: number;
    }
  | { type: 'spread'; axis: string; counts: Histogram }
  | { type: 'amounts'; amounts: { name: string; note?: string; value: number }[] }
);

/** What a game says in order to appear on the Balance screen and in `beadwheel simulate`. */
export interface Inquiry<Content = unknown> {
  game: string;
  /** What one run is called: "game", "adventure". */
  noun: string;
  /** The laboratory's endings, in words. */
  endings: Record<string, { name: string; lost?: boolean }>;
  /** Later fields may depend on earlier picks. A key may yet be missing from `picks`. */
  fields(content: Content, picks: Picks): PlanField[];
  /** A plan for the game's laboratory. */
  planOf(picks: Picks): unknown;
  dials(content: Content): Dial[];
  /** The first is the headline. The same ids whatever the tally. */
  measures(tally: Tally, content: Content, picks: Picks): [Measure, ...Measure[]];
  charts(tally: Tally, content: Content, picks: Picks): Chart[];
  /** Keys of its own in `simulate --json`. */
  document?(tally: Tally, content: Content, picks: Picks): object;
}
