import type { z } from 'zod';
import type { Bot, Game, GameModule, GameTypes, Refusal, Seat } from '#shared/kernel/game';

/**
 * Adds a whole number to one row of one table. Sums of whole numbers merge in any order, and keys
 * must come from a bounded set, so that a tally does not grow with its runs.
 */
export type Count = (table: string, key: string | number, amount?: number) => void;

/** One run of an experiment, and what is counted in it. */
export interface Trial<T extends GameTypes = GameTypes> {
  setup: T['setup'];
  botFor(seat: Seat): Bot<T>;
  onEvent?(event: T['event']): void;
  /** `ending` is the game's own word, or `stalled`. */
  onEnd?(state: T['state'], ending: string): void;
  /** Why a run was cut off, as a clause from a bounded set, if the game can tell. */
  whyStalled?(state: T['state']): string | undefined;
}

/** A validated plan, ready to be played any number of times. */
export interface Experiment<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** What the game is built over. A plan may have changed it. */
  readonly content: unknown;
  /** A run that needs more inputs than this is cut off. */
  readonly maxInputs: number;
  /** Must depend on the seed alone. */
  trial(seed: number, count: Count): Trial<T>;
  /** Static checks that need no runs, as plain data. */
  examine?(): unknown;
}

/** The part of a `SimulationSpec` that plays games. A plan says who plays what, as plain data. */
export interface Simulator<T extends GameTypes = GameTypes, Content = unknown, Plan = unknown> {
  readonly module: GameModule<T, Content>;
  readonly planSchema: z.ZodType<Plan>;
  prepare(content: Content, plan: Plan): Experiment<T> | Refusal;
}
