import { SvelteSet } from 'svelte/reactivity';
import type { GameTypes, Outcome, Prompt, Seat } from '#shared/kernel';
import { describeUndo } from '#shared/protocol';
import type {
  MatchChanges,
  MatchSummary,
  MatchUpdate,
  OpenedMatch,
  PlayResult,
} from '#shared/protocol';
import { host } from '#renderer/transport';
import { subscribe } from '#renderer/transport/listeners';
import { attempt, confirmReopening, toast } from '#renderer/ui';

type StepListener<T extends GameTypes> = (events: T['event'][], view: T['view']) => void;

export interface SessionOptions {
  /** No seat's secrets are fetched until `show` asks for them. */
  blind?: boolean;
  /** Only this many entries of the history are fetched, until `showEarlier` asks for all. */
  recent?: number;
}

/** After missing more entries than this, the screen jumps to the position without animating. */
const MOST_STEPS_SHOWN = 24;

/** One open match of any game, as this device may see and play it. */
export class MatchSession<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly header: OpenedMatch<T>['header'];
  /** A guest's may grow as the game reveals more of it. */
  content: unknown;
  readonly isGuest = host.isGuest;
  summary: MatchSummary;
  /** The events of the start and of each input that has not been undone. */
  history: T['event'][][];
  /** How many entries come before `history`. */
  earlier: number;
  /** The inputs that the host has yet to answer. */
  pending = $state.raw<{ seat: Seat; input: T['input'] }[]>([]);
  /** Why the latest input or undo was refused, if it was. */
  refusal = $state<string | null>(null);
  connected = $state(true);

  #latest: MatchUpdate<T>;
  /** The seats whose secrets are shown; null for all held seats. */
  #narrowed: Seat[] | null;
  #disclosure: string | undefined;
  #recent: number | undefined;
  #requests = $state(0);
  #work = Promise.resolve();
  readonly #events = $derived.by(() => this.history.flat());
  readonly #stepListeners = new SvelteSet<StepListener<T>>();
  readonly #jumpListeners = new SvelteSet<() => void>();

  static async open<T extends GameTypes>(
    id: string,
    game: string,
    { blind, recent }: SessionOptions = {},
  ): Promise<MatchSession<T>> {
    const opened = await host.call('matches.open', { id, recent, seats: blind ? [] : undefined });
    if (opened.header.game !== game) throw new Error('It is a match of another game.');
    return new MatchSession(opened as OpenedMatch<T>, { blind, recent });
  }

  constructor(opened: OpenedMatch<T>, { blind, recent }: SessionOptions = {}) {
    this.id = opened.summary.id;
    this.header = opened.header;
    this.content = $state.raw(opened.content);
    this.#disclosure = opened.update.disclosure;
    this.summary = $state.raw(opened.summary);
    this.history = $state.raw(opened.history);
    this.earlier = $state(opened.earlier);
    this.#recent = recent;
    this.#latest = $state.raw(opened.update);
    this.#narrowed = $state.raw(blind ? [] : null);
  }

  get view(): T['view'] {
    return this.#latest.view;
  }

  get prompts(): Prompt[] {
    return this.#latest.prompts;
  }

  get myPrompts(): Prompt[] {
    return this.prompts.filter(({ seat }) => this.holds(seat));
  }

  get outcome(): Outcome | null {
    return this.#latest.outcome;
  }

  /** The number of journal entries, undos included. It only grows. */
  get length(): number {
    return this.#latest.length;
  }

  get events(): T['event'][] {
    return this.#events;
  }

  /** The seats that this device holds. */
  get seats(): Seat[] {
    return this.#latest.seats;
  }

  /** The seats whose secrets are in `view` and `history`. */
  get shown(): Seat[] {
    return this.seats.filter((seat) => this.#narrowed?.includes(seat) ?? true);
  }

  /** An input or an undo awaits its answer. */
  get busy(): boolean {
    return this.#requests > 0;
  }

  get undoneBy(): Seat | null {
    return this.#latest.undoneBy;
  }

  get whyNotUndo(): string | null {
    return 'reason' in this.#latest.undo ? this.#latest.undo.reason : null;
  }

  holds(seat: Seat): boolean {
    return this.seats.includes(seat);
  }

  /** Shows the secrets of only some held seats, for a device that players pass around. */
  show(seats: Seat[] | null): Promise<void> {
    return this.#inTurn(() => this.#catchUp(0, seats));
  }

  showEarlier(): Promise<void> {
    this.#recent = undefined;
    return this.#inTurn(() => this.#catchUp(0));
  }

  /** Resolves to whether the input was accepted, once `view` is updated. A refusal is shown. */
  async play(seat: Seat, input: T['input']): Promise<boolean> {
    const move = { seat, input };
    const request = { ...move, id: this.id, inputId: host.newInputId() };
    this.pending = [...this.pending, move];
    const isDone = await this.#ask('make that move', () => host.call('matches.play', request));
    this.pending = this.pending.filter((other) => other !== move);
    return isDone;
  }

  /** Asks for confirmation if the undo would reopen a finished match. */
  async undo(isResult = this.outcome !== null): Promise<boolean> {
    if (isResult && this.whyNotUndo === null && !(await confirmReopening())) return false;
    return this.#ask('undo', async () => {
      const { id, undo, length } = this.#latest;
      if ('reason' in undo) return { accepted: false, ...undo };
      return host.call('matches.undo', { id, ...undo, length, inputId: host.newInputId() });
    });
  }

  /** A new match with the same content, to which an open table moves. Returns its id. */
  async rematch(setup: T['setup'] = this.header.setup, name = this.summary.name): Promise<string> {
    const { game, freeUndo } = this.header;
    const request = { game, setup, freeUndo, name, contentOf: this.id };
    return (await host.call('matches.create', request)).id;
  }

  copy(name: string, kept = false): Promise<MatchSummary> {
    return host.call('matches.copy', { id: this.id, name, kept });
  }

  async rename(name: string): Promise<void> {
    this.summary = await host.call('matches.rename', { id: this.id, name });
  }

  /** Calls the listener for each new entry, in order, until the returned function is called. */
  onStep(listener: StepListener<T>): () => void {
    return subscribe(this.#stepListeners, listener);
  }

  /**
   * Calls the listener when the history is rewritten or skips ahead, which must not be animated.
   */
  onJump(listener: () => void): () => void {
    return subscribe(this.#jumpListeners, listener);
  }

  /** Stays in sync with other devices until the returned function is called. */
  follow(): () => void {
    const catchUp = (): void => void this.#inTurn(() => this.#catchUp(this.length));
    const stopNotices = host.onNotice((notice) => {
      if (notice.type !== 'match' || notice.update.id !== this.id) return;
      const { by, update } = notice;
      if (by && update.undone)
        toast(describeUndo(by, update), update.undone.revealed ? 'warning' : 'info');
      void this.#receive(update);
    });
    const stopConnection = host.onConnection((connected) => {
      this.connected = connected;
      if (connected) catchUp();
    });
    // Somebody may have played since the match was read.
    catchUp();
    return () => {
      stopNotices();
      stopConnection();
    };
  }

  async #ask(what: string, call: () => Promise<PlayResult>): Promise<boolean> {
    this.#requests += 1;
    const result = await attempt(what, call);
    if (result?.accepted) await this.#receive(result.update);
    else if (result) toast(result.reason, 'warning');
    this.refusal = result && !result.accepted ? result.reason : null;
    this.#requests -= 1;
    return result?.accepted ?? false;
  }

  /** Updates are processed in a queue, since one may have to fetch earlier entries. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#work = this.#work.then(() => attempt('follow the match', work));
    return this.#work;
  }

  /** An update comes twice to its sender: as the answer and as a notice. */
  #receive(update: MatchUpdate): Promise<void> {
    return this.#inTurn(async () => {
      if (update.length < this.length) return;
      if (!this.#hasSeats(update)) return this.#catchUp(0);
      if (update.length === this.length) return;
      const isNext = update.length === this.length + 1 && update.undoneBy === null;
      if (!isNext || this.#narrowed) return this.#catchUp(this.length);
      await this.#fetchDisclosed(update);
      this.#take({ kept: this.earlier + this.history.length, history: [update.events], update });
    });
  }

  async #catchUp(since: number, narrowed = this.#narrowed): Promise<void> {
    const recent = since === 0 ? this.#recent : undefined;
    const request = { id: this.id, since, recent, seats: narrowed ?? undefined };
    const changes = await host.call('matches.changes.get', request);
    // The seats changed, so the whole history must be fetched again for the new seats.
    if (since > 0 && !this.#hasSeats(changes.update)) return this.#catchUp(0, narrowed);
    if (since === changes.update.length) return;
    await this.#fetchDisclosed(changes.update);
    // A seat that returns from another device starts with its secrets hidden.
    this.#narrowed = narrowed && narrowed.filter((seat) => changes.update.seats.includes(seat));
    this.#take(changes, since === 0);
  }

  async #fetchDisclosed({ disclosure }: MatchUpdate): Promise<void> {
    if (!this.isGuest || disclosure === this.#disclosure) return;
    const opened = await host.call('matches.open', { id: this.id, recent: 0, seats: [] });
    this.content = opened.content;
    this.#disclosure = opened.update.disclosure;
  }

  #hasSeats({ seats }: MatchUpdate): boolean {
    return seats.length === this.seats.length && seats.every((seat) => this.holds(seat));
  }

  #take({ kept, history, update }: MatchChanges, isAfresh = false): void {
    const known = isAfresh ? 0 : Math.max(0, kept - this.earlier);
    const goesOn = !isAfresh && kept === this.earlier + this.history.length;
    const isStepwise = goesOn && history.length <= MOST_STEPS_SHOWN;
    this.history = [...this.history.slice(0, known), ...history];
    this.earlier = kept - known;
    this.#latest = update as MatchUpdate<T>;
    if (!isStepwise) return [...this.#jumpListeners].forEach((listener) => listener());
    for (const events of history) {
      for (const listener of [...this.#stepListeners]) listener(events, this.view);
    }
  }
}
