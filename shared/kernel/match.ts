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
import { archiveOf, EntryLog, type Archive } from './entry-log';
import { diff, patched, type Patch } from './patch';

/** How many earlier positions are cached after an undo that needed a replay. */
const REWINDS_RECOVERED = 32;

/** One step that a match could take. Nothing has changed until it is committed. */
export interface Advance<T extends GameTypes = GameTypes> {
  index: number;
  entry: Entry<T>;
  snapshot: Snapshot<T>;
  /** For an input: the patch back to the previous snapshot. Storing it makes undo fast. */
  rewind?: Patch;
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
    readonly log: EntryLog<T>,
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
    return new Match(game, { ...header, freeUndo }, new EntryLog<T>(archiveOf([entry])), snapshot);
  }

  /** Resumes from a stored snapshot, which may come from older rules. */
  static resume<T extends GameTypes>(
    game: Game<T>,
    { header, entries }: { header: MatchHeader<T>; entries: Entry<T>[] | Archive },
    saved: Snapshot,
  ): Match<T> {
    const state = game.migrate(saved.state, saved.rulesVersion);
    const log = new EntryLog<T>(Array.isArray(entries) ? archiveOf(entries) : entries);
    return new Match(game, header, log, {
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

  /** Loads every entry. Use `log` to read only a few. */
  get journal(): Journal<T> {
    return { header: this.header, entries: this.log.all() };
  }

  play(seat: Seat, input: T['input']): Advance<T> | Refusal {
    const refusal = this.game.check(this.state, seat, input);
    if (refusal) return refusal;
    const { snapshot, events, revealed } = this.after(this.current, seat, input);
    const hash = fingerprint(snapshot);
    const entry: Entry<T> = { kind: 'input', seat, input, revealed, events, hash };
    const rewind = diff(snapshot, this.current) ?? {};
    return { index: this.log.length, entry, snapshot, rewind };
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
    const target = this.log.standing.at(-1) ?? 0;
    const rewind = this.log.rewindAt(target);
    const snapshot = rewind ? (patched(this.current, rewind) as Snapshot<T>) : this.rebuild();
    const entry: Entry<T> = { kind: 'undo', seat, target, events: [], hash: fingerprint(snapshot) };
    return { index: this.log.length, entry, snapshot };
  }

  commit(advance: Advance<T>): void {
    if (advance.index !== this.log.length) {
      throw new Error('This advance was made for an earlier position.');
    }
    this.log.add(advance.entry);
    if (advance.rewind) this.log.keepRewind(advance.index, advance.rewind);
    this.current = advance.snapshot;
  }

  private after(
    before: Snapshot<T>,
    seat: Seat,
    input: T['input'],
  ): { snapshot: Snapshot<T>; events: T['event'][]; revealed: boolean } {
    const events: T['event'][] = [];
    const emit = (event: T['event']): void => void events.push(event);
    const context = new SeededContext(this.header.seed, emit, before.streams);
    const state = this.game.clone(before.state);
    this.game.apply(state, seat, input, context);
    const snapshot = { rulesVersion: this.game.rulesVersion, state, streams: context.positions() };
    return { snapshot, events, revealed: context.revealed };
  }

  /** The position before the latest input, played from the start: for inputs without a rewind. */
  private rebuild(): Snapshot<T> {
    const { game, header, log } = this;
    const inputs = log.standing.slice(0, -1).flatMap((index) => {
      const entry = log.at(index);
      return entry.kind === 'input' ? { index, ...entry } : [];
    });
    const context = new SeededContext<T['event']>(header.seed, () => undefined);
    const state = game.start(header.setup, context);
    for (const { seat, input } of inputs.slice(0, -REWINDS_RECOVERED)) {
      game.apply(state, seat, input, context);
    }
    let snapshot = { rulesVersion: game.rulesVersion, state, streams: context.positions() };
    for (const { index, seat, input } of inputs.slice(-REWINDS_RECOVERED)) {
      const before = snapshot;
      ({ snapshot } = this.after(before, seat, input));
      log.keepRewind(index, diff(snapshot, before) ?? {});
    }
    return snapshot;
  }

  private latestStanding(): Entry<T> {
    return this.log.at(this.log.standing.at(-1) ?? 0);
  }
}

export function isRefusal(result: object): result is Refusal {
  return 'reason' in result;
}
