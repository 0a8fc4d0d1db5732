import type { z } from 'zod';
import type { Random } from './random';

/** Someone who decides: a hero, a player. One device may hold several seats, or none. */
export type Seat = string;

/** Who must decide what, now. Several prompts at once are simultaneous decisions. */
export interface Prompt {
  seat: Seat;
  kind: string;
}

/** Why an input is not allowed, in words a player can read. */
export interface Refusal {
  reason: string;
}

export interface Outcome {
  /** The game's own word for this ending, such as `victory`. */
  ending: string;
  winners: Seat[];
}

/** What rules may use besides their state. */
export interface Context<Event> {
  /** Drawing from a stream counts as a reveal. */
  random(stream: string): Random;
  emit(event: Event): void;
  /** Records that a secret was shown, so the input cannot be undone. */
  markRevealed(): void;
}

/** The data types of one game. Each is plain, acyclic JSON. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  input: unknown;
  event: unknown;
  view: unknown;
}

/** Decides for a seat from that seat's view alone. It keeps no memory between decisions. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** It takes long enough to be kept off a thread that people wait on. */
  readonly isSlow?: boolean;
  choose(view: T['view'], seat: Seat, random: Random): T['input'];
}

/** Parts of a stored picture, with all the rest blank. */
export interface Cutout {
  /** Stands where a picture's hash would. It must change when the outlines do. */
  name: string;
  picture: string;
  /** Polygons, in percent of the picture's width and height. */
  outlines: (readonly (readonly [number, number])[])[];
}

/** A game's rules for seats and hidden information at a shared table. */
export interface Seating<T extends GameTypes = GameTypes> {
  /** A seat without secrets that every device holds. */
  readonly commonSeat?: Seat;
  /** A seat that stays with the host and is never offered to guests. */
  readonly hostSeat?: Seat;
  /** The inputs that guests make only with the host's leave. `words` complete “Guests may…”. */
  readonly leading?: { words: string; covers(input: T['input']): boolean };
  /** How a seat is shown to those who choose one, from a spectator's view. */
  describe?(view: T['view'], seat: Seat): { name: string; icon?: string | null };
  /** The host plays such a seat itself, and no device holds it. */
  botFor?(setup: T['setup'], seat: Seat): Bot<T> | null;
  /** The content that guests may see, given a spectator's view. By default none. */
  guestContent?(setup: T['setup'], view: T['view']): unknown;
  /** Pictures that `guestContent` names in place of those that guests may see only in part. */
  guestCutouts?(view: T['view']): Cutout[];
  /** The parts of a view that `guestContent` depends on. Guests refetch when they change. */
  disclosed?(view: T['view']): unknown;
  /** The set-up with hidden information removed, for guests. By default they get none. */
  guestSetup?(setup: T['setup']): T['setup'];
  /** Describes the undone input and what it revealed, from the events that a spectator saw. */
  describeUndone?(events: T['event'][]): { what: string | null; revealed: string | null };
}

/** A deterministic function from a seed and a list of inputs to a state. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Increase it when the same inputs could give a different state or events. */
  readonly rulesVersion: number;
  readonly schemas: { setup: z.ZodType<T['setup']>; input: z.ZodType<T['input']> };
  readonly seating?: Seating<T>;
  checkSetup(setup: T['setup']): Refusal | null;
  seats(setup: T['setup']): Seat[];
  start(setup: T['setup'], context: Context<T['event']>): T['state'];
  prompts(state: T['state']): Prompt[];
  check(state: T['state'], seat: Seat, input: T['input']): Refusal | null;
  /** Mutates `state`. The input must have passed `check`. */
  apply(state: T['state'], seat: Seat, input: T['input'], context: Context<T['event']>): void;
  /** What a device that holds these seats may see. Shares nothing mutable with `state`. */
  view(state: T['state'], seats: readonly Seat[]): T['view'];
  viewEvent(event: T['event'], seats: readonly Seat[]): T['event'] | null;
  outcome(state: T['state']): Outcome | null;
  /** One line for the list of saves, from a spectator's view. */
  describeStanding?(view: T['view'], outcome: Outcome | null): string;
  /** A state consistent with the view, with hidden information filled in at random. */
  imagine(view: T['view'], random: Random): T['state'];
  /** A legal answer to the seat's prompt. */
  randomInput(state: T['state'], seat: Seat, random: Random): T['input'];
  clone(state: T['state']): T['state'];
  /** Brings a stored state of these or older rules up to date. */
  migrate(saved: unknown, rulesVersion: number): T['state'];
}

/** Builds a `Game` from content. */
export interface GameModule<T extends GameTypes = GameTypes, Content = unknown> {
  readonly id: string;
  readonly rulesVersion: number;
  /** Also reads content stored by earlier releases. */
  readonly contentSchema: z.ZodType<Content>;
  create(content: Content): Game<T>;
}

export function refuse(reason: string): Refusal {
  return { reason };
}

/** `migrate` for a game whose stored state has had one shape so far. `what` names a match of it. */
export function unchangedUpTo<State>(
  known: number,
  what: string,
): (saved: unknown, rulesVersion: number) => State {
  return (saved, rulesVersion) => {
    if (rulesVersion > known) {
      throw new Error(`This ${what} was saved by a newer Beadwheel. Update to open it.`);
    }
    return saved as State;
  };
}
