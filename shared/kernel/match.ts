import { SeededContext } from './context';
import { refuse, type Game, type GameTypes, type Refusal, type Seat } from './game';
import { fingerprint } from './hash';
import {
  JOURNAL_FORMAT,
  type Entry,
  type Journal,
  type MatchHeader,
  type Snapshot,
} from './journal';
import { archiveOf, Ledger, type Archive } from './ledger';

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
    readonly header: MatchHeader<T>,
    readonly ledger: Ledger<T>,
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
    return new Match(game, { ...header, freeUndo }, new Ledger<T>(archiveOf([entry])), snapshot);
  }

  /** Goes on from a stored snapshot, which may come from older rules. */
  static resume<T extends GameTypes>(
    game: Game<T>,
    { header, entries }: { header: MatchHeader<T>; entries: Entry<T>[] | Archive },
    saved: Snapshot,
  ): Match<T> {
    const state = game.migrate(saved.state, saved.rulesVersion);
    const ledger = new Ledger<T>(Array.isArray(entries) ? archiveOf(entries) : entries);
    return new Match(game, header, ledger, {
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

  /** Reads every entry. For a few of them, ask the ledger. */
  get journal(): Journal<T> {
    return { header: this.header, entries: this.ledger.all() };
  }

  play(seat: Seat, input: T['input']): Advance<T> | Refusal {
    const refusal = this.game.check(this.state, seat, input);
    if (refusal) return refusal;
    const events: T['event'][] = [];
    const context = new SeededContext<T['event']>(
      this.header.seed,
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
    return { index: this.ledger.length, entry, snapshot };
  }

  /** The seat whose input an undo would take back, if there is one. */
  latestSeat(): Seat | null {
    const latest = this.latestStanding();
    return latest.kind === 'input' ? latest.seat : null;
  }

  checkUndo(seat: Seat): Refusal | null {
    const { header } = this;
    const latest = this.latestStanding();
    if (latest.kind !== 'input') return refuse('There is nothing to undo.');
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
    const { standing } = this.ledger;
    const before = standing.slice(0, -1).map((index) => this.ledger.at(index));
    const snapshot = rebuild(this.game, this.header, before);
    const target = standing.at(-1) ?? 0;
    const entry: Entry<T> = { kind: 'undo', seat, target, events: [], hash: fingerprint(snapshot) };
    return { index: this.ledger.length, entry, snapshot };
  }

  commit(advance: Advance<T>): void {
    if (advance.index !== this.ledger.length) {
      throw new Error('This advance was made for an earlier position.');
    }
    this.ledger.add(advance.entry);
    this.current = advance.snapshot;
  }

  private latestStanding(): Entry<T> {
    return this.ledger.at(this.ledger.standing.at(-1) ?? 0);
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
