import { z } from 'zod';
import type { StreamPositions } from './context';
import type { GameTypes, Seat } from './game';

export const JOURNAL_FORMAT = 1;

/** Everything that determines a match before its first input. */
export interface MatchHeader<T extends GameTypes = GameTypes> {
  format: number;
  game: string;
  rulesVersion: number;
  seed: number;
  contentHash: string;
  setup: T['setup'];
  /** Anyone may undo anything. */
  freeUndo: boolean;
}

interface Result<T extends GameTypes> {
  events: T['event'][];
  /** The fingerprint of the snapshot after this entry. */
  hash: string;
}

export interface StartEntry<T extends GameTypes = GameTypes> extends Result<T> {
  kind: 'start';
}

export interface InputEntry<T extends GameTypes = GameTypes> extends Result<T> {
  kind: 'input';
  seat: Seat;
  input: T['input'];
  /** Something was drawn or shown, so only free undo can take it back. */
  revealed: boolean;
}

export interface UndoEntry<T extends GameTypes = GameTypes> extends Result<T> {
  kind: 'undo';
  seat: Seat;
  /** The index of the entry that is taken back. */
  target: number;
}

export type Entry<T extends GameTypes = GameTypes> = StartEntry<T> | InputEntry<T> | UndoEntry<T>;

/** Entry 0 is the start. Entries are only ever added. */
export interface Journal<T extends GameTypes = GameTypes> {
  header: MatchHeader<T>;
  entries: Entry<T>[];
}

/** Everything needed to resume a match. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  rulesVersion: number;
  state: T['state'];
  streams: StreamPositions;
}

const result = { events: z.array(z.unknown()), hash: z.string() };

/** The shape of a stored journal. Its set-up and inputs are checked by their own game. */
export const journalSchema: z.ZodType<Journal> = z.object({
  header: z.object({
    format: z.int().min(1),
    game: z.string(),
    rulesVersion: z.int().min(1),
    seed: z.int(),
    contentHash: z.string(),
    setup: z.unknown(),
    freeUndo: z.boolean(),
  }),
  entries: z
    .array(
      z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('start'), ...result }),
        z.object({
          kind: z.literal('input'),
          seat: z.string(),
          input: z.unknown(),
          revealed: z.boolean(),
          ...result,
        }),
        z.object({ kind: z.literal('undo'), seat: z.string(), target: z.int().min(1), ...result }),
      ]),
    )
    .min(1),
});

/** The indices of the start and of each input that has not been undone, oldest first. */
function standingIndices(entries: readonly Entry[]): number[] {
  const standing: number[] = [];
  entries.forEach((entry, index) => {
    if (entry.kind === 'undo') standing.pop();
    else standing.push(index);
  });
  return standing;
}

/** The entries for a replay, without undos and undone inputs. */
export function standingEntries<T extends GameTypes>(entries: readonly Entry<T>[]): Entry<T>[] {
  return standingIndices(entries).flatMap((index) => entries[index] ?? []);
}
