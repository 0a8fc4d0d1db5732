import { SeededContext } from './context';
import { refuse, type Game, type GameTypes, type Refusal, type Seat } from './game';
import { fingerprint } from './hash';
import {
  JOURNAL_FORMAT,
  standingEntries,
  standingIndices,
  type Entry,
  type Journal,
  type MatchHeader,
  type Snapshot,
} from './journal';

/** One step that a match could take. Nothing has changed until it is committed. */
export interface Advance<T extends GameTypes = GameTypes> {
  index: number;
  entry: Entry<T>;
  snapshot: Snapshot<T>;
}

export type MatchOptions<T extends GameTypes = GameTypes> = Pick<
  MatchHeader<T>,
  'seed' | 'contentHash' | 'setup' | 'freeUndo'
>;

/**
 * A live match. `play` and `undo` work on a copy and return an advance; the caller stores it and
 * then commits it. So a refusal, an exception or a failed write leaves the match as it was.
 */
export class Match<T extends GameTypes = GameTypes> {
  private constructor(
    readonly game: Game<T>,
    readonly journal: Journal<T>,
    private current: Snapshot<T>,
  ) {}

  /** The set-up must have passed the game's `checkSetup`. */
  static start<T extends GameTypes>(game: Game<T>, options: MatchOptions<T>): Match<T> {
    const { seed, contentHash, setup, freeUndo } = options;
    const { id, rulesVersion } = game;
    const header = { format: JOURNAL_FORMAT, game: id, rulesVersion, seed, contentHash, setup };
    const events: T['event'][] = [];
    const context = new SeededContext<T['event']>(seed, (event) => events.push(event));
    const state = game.start(setup, context);
    const snapshot = { rulesVersion, state, streams: context.positions() };
    const entry: Entry<T> = { kind: 'start', events, hash: fingerprint(snapshot) };
    return new Match(game, { header: { ...header, freeUndo }, entries: [entry] }, snapshot);
  }

  /** Goes on from a stored snapshot, which may come from older rules. */
  static resume<T extends GameTypes>(
    game: Game<T>,
    journal: Journal<T>,
    saved: Snapshot,
  ): Match<T> {
    const state = game.migrate(saved.state, saved.rulesVersion);
    return new Match(game, journal, {
      rulesVersion: game.rulesVersion,
      state,
      streams: saved.streams,
    });
  }

  get snapshot(): Snapshot<T> {
    return this.current;
  }

  get state(): T['state'] {
    return this.current.state;
  }

  play(seat: Seat, input: T['input']): Advance<T> | Refusal {
    const refusal = this.game.check(this.state, seat, input);
    if (refusal) return refusal;
    const events: T['event'][] = [];
    const context = new SeededContext<T['event']>(
      this.journal.header.seed,
      (event) => events.push(event),
      this.current.streams,
    );
    const state = this.game.clone(this.state);
    this.game.apply(state, seat, input, context);
    const snapshot = { rulesVersion: this.game.rulesVersion, state, streams: context.positions() };
    const hash = fingerprint(snapshot);
    const entry: Entry<T> = {
      kind: 'input',
      seat,
      input,
      revealed: context.revealed,
      events,
      hash,
    };
    return { index: this.journal.entries.length, entry, snapshot };
  }

  /** The seat whose input an undo would take back, if there is one. */
  latestSeat(): Seat | null {
    const latest = standingEntries(this.journal.entries).at(-1);
    return latest?.kind === 'input' ? latest.seat : null;
  }

  checkUndo(seat: Seat): Refusal | null {
    const { header, entries } = this.journal;
    const latest = standingEntries(entries).at(-1);
    if (latest?.kind !== 'input') return refuse('There is nothing to undo.');
    if (header.rulesVersion !== this.game.rulesVersion) {
      return refuse('This match began under older rules, so it cannot be wound back.');
    }
    if (header.freeUndo) return null;
    if (latest.seat !== seat) return refuse('Someone else has played since.');
    if (latest.revealed) return refuse('Something was drawn or revealed, so that move stands.');
    return null;
  }

  undo(seat: Seat): Advance<T> | Refusal {
    const refusal = this.checkUndo(seat);
    if (refusal) return refusal;
    const { header, entries } = this.journal;
    const snapshot = rebuild(this.game, header, standingEntries(entries).slice(0, -1));
    const target = standingIndices(entries).at(-1) ?? 0;
    const entry: Entry<T> = { kind: 'undo', seat, target, events: [], hash: fingerprint(snapshot) };
    return { index: entries.length, entry, snapshot };
  }

  commit(advance: Advance<T>): void {
    if (advance.index !== this.journal.entries.length) {
      throw new Error('This advance was made for an earlier position.');
    }
    this.journal.entries.push(advance.entry);
    this.current = advance.snapshot;
  }
}

export function isRefusal<T extends GameTypes>(result: Advance<T> | Refusal): result is Refusal {
  return 'reason' in result;
}

/** Plays inputs that are known to be legal, in place and from the start. */
function rebuild<T extends GameTypes>(
  game: Game<T>,
  header: MatchHeader<T>,
  entries: Entry<T>[],
): Snapshot<T> {
  const context = new SeededContext<T['event']>(header.seed, () => undefined);
  const state = game.start(header.setup, context);
  for (const entry of entries) {
    if (entry.kind === 'input') game.apply(state, entry.seat, entry.input, context);
  }
  return { rulesVersion: game.rulesVersion, state, streams: context.positions() };
}
