import type { z } from 'zod';
import type { Bot, Game, GameModule, GameTypes, Refusal, Seat } from '#shared/kernel/game';

/**
 * Adds a whole number to one row of one table. Sums of whole numbers merge in any order, and keys
 * must come from a bounded set, so that a tally does not grow with its runs.
 */
export type Count = (table: string, key: string | number, amount?: number) => void;

/** How a defeat began. Each part must come from a bounded set. */
export interface Downfall {
  /** Who fell first. Null if nobody did. */
  who: string | null;
  /** What felled them. */
  cause: string;
  phase?: number;
  place?: string;
}

/** One run of an experiment, and what is counted in it. */
export interface Trial<T extends GameTypes = GameTypes> {
  setup: T['setup'];
  botFor(seat: Seat): Bot<T>;
  onEvent?(event: T['event']): void;
  /** `ending` is the game's own word, or `stalled`. */
  onEnd?(state: T['state'], ending: string): void;
  /** Why a run was cut off, as a clause from a bounded set, if the game can tell. */
  whyStalled?(state: T['state']): string | undefined;
  /** In a detailed trial: how the run was lost, if it was. */
  downfall?(state: T['state']): Downfall | undefined;
}

/** A trial with a second collector beside its own. */
export function withDetails<T extends GameTypes>(
  trial: Trial<T>,
  details: Pick<Trial<T>, 'onEvent' | 'onEnd' | 'downfall'>,
): Trial<T> {
  return {
    ...trial,
    downfall: details.downfall,
    onEvent: (event) => [trial, details].forEach((one) => one.onEvent?.(event)),
    onEnd: (state, ending) => [trial, details].forEach((one) => one.onEnd?.(state, ending)),
  };
}

/** A validated plan, ready to be played any number of times. */
export interface Experiment<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** What the game is built over. A plan may have changed it. */
  readonly content: unknown;
  /** A run that needs more inputs than this is cut off. */
  readonly maxInputs: number;
  /** Must depend on the seed alone. A `detailed` trial also counts what explains its ending. */
  trial(seed: number, count: Count, detailed?: boolean): Trial<T>;
  /** Counts 0 for each row that is listed even if no run has it. */
  listRows?(count: Count): void;
  /** Static checks that need no runs, as plain data. */
  examine?(): unknown;
}

/** The part of a `SimulationSpec` that plays games. A plan says who plays what, as plain data. */
export interface Simulator<T extends GameTypes = GameTypes, Content = unknown, Plan = unknown> {
  readonly module: GameModule<T, Content>;
  readonly planSchema: z.ZodType<Plan>;
  prepare(content: Content, plan: Plan): Experiment<T> | Refusal;
}
