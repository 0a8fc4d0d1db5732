import type { FileDiagnostic } from '#shared/content/diagnostics';
import type { Entry, GameTypes, MatchHeader, Outcome, Prompt, Refusal, Seat } from '#shared/kernel';

export type { FileDiagnostic };

export interface MatchSummary {
  id: string;
  game: string;
  name: string;
  /** Milliseconds since 1970. */
  createdAt: number;
  updatedAt: number;
  inputs: number;
  outcome: Outcome | null;
  /** One line on where things stand, such as who is left. */
  standing: string;
  /** The campaign that it is a battle of. */
  parent?: string;
  /** It is a named save, not a game under way. */
  kept?: true;
  /** It is left out of the saves, and removed once there are enough newer playtests. */
  playtest?: true;
}

/** The current position, as seen by the seats that a device holds. */
export interface MatchUpdate<T extends GameTypes = GameTypes> {
  id: string;
  /** The number of journal entries so far. */
  length: number;
  /** The seats that the device holds. */
  seats: Seat[];
  view: T['view'];
  prompts: Prompt[];
  outcome: Outcome | null;
  /** The events of the latest entry. */
  events: T['event'][];
  /** Set when the latest entry is an undo: who asked for it. */
  undoneBy: Seat | null;
  /** For an undo: sentences on what was undone, and what that had revealed. */
  undone?: { what: string | null; revealed: string | null };
  /** For a game whose guests get content as it is revealed: it changes when their part does. */
  disclosure?: string;
  /** The seat that may undo now, or why none may. */
  undo: { seat: Seat } | Refusal;
}

export interface OpenedMatch<T extends GameTypes = GameTypes> {
  summary: MatchSummary;
  /** A guest gets neither the seed nor the hash. */
  header: Omit<MatchHeader<T>, 'seed' | 'contentHash'> & Partial<MatchHeader<T>>;
  /** The content that the match began with; for a guest, the part that its game gives out. */
  content: unknown;
  /** The events of the start and of each input not undone, for the log and for replays. */
  history: Entry<T>['events'][];
  /** How many entries precede `history`, if only the recent ones were requested. */
  earlier: number;
  update: MatchUpdate<T>;
}

/** Updates a device's history: keep its first `kept` entries, then append `history`. */
export interface MatchChanges extends Pick<OpenedMatch, 'history' | 'update'> {
  kept: number;
}

export type PlayResult<T extends GameTypes = GameTypes> =
  { accepted: true; update: MatchUpdate<T> } | { accepted: false; reason: string };

export interface ImportResult {
  matches: MatchSummary[];
  heroes: { id: string; build: { name: string } }[];
  /** With any error among them, nothing was imported. */
  problems: FileDiagnostic[];
}
