import { z } from 'zod';
import { changeContent, type ContentChange } from '#shared/content/changes';
import { hashText32, playOut, refuse, type GameTypes, type Refusal } from '#shared/kernel';
import type { Experiment, Simulator, Trial } from './experiment';
import type { Picks } from './parameters';
import { DOWNFALLS, TallyBuilder, STALLED, type Tally } from './tally';

export const MAX_RUNS = 10_000_000;

/** An item that takes the place of the content's own of the same id. */
export interface Replacement {
  kind: string;
  value: { id: string };
}

/** Another version of a study. What it leaves out stays as in the study. */
export interface Variant extends Partial<Pick<Study, 'content' | 'plan' | 'changes'>> {
  items?: Replacement[];
  /** A row of `USED`. It cannot affect a run without that row, so such a run is not played again. */
  needs?: string;
}

/** Many games, as plain data. `content` must have passed its game's schema. */
export interface Study<Content = unknown, Plan = unknown> {
  game: string;
  content: Content;
  plan: Plan;
  /** Values to try in place of the content's own. */
  changes?: readonly ContentChange[];
  runs: number;
  seed: number;
  /** The number of its first run; 0 by default. */
  first?: number;
  detailed?: boolean;
  /** Each plays the same seeds, and the tally counts only how their results differ: see `pairs.ts`. */
  variants?: Variant[];
  /** The rate that variants are compared by, if not the first seat's wins. */
  measure?: { id: string; picks: Picks };
}

/** Plays studies side by side, on a pool or through the host. */
export type Play = (
  subject: Pick<Study, 'game' | 'content'>,
  studies: Omit<Study, 'game' | 'content'>[],
) => Promise<Tally[]>;

export interface RunRange extends Pick<Study, 'seed' | 'detailed'> {
  first: number;
  count: number;
}

/** The seed of one run, independent of which worker plays it and when. */
export function runSeed(seed: number, index: number): number {
  // One odd step a run: no two runs of a study share a seed.
  return (hashText32(`study:${seed}`) + Math.imul(index, 0x9e3779b1)) >>> 0;
}

/** The content that a study is played with. */
export function changedContent(
  { module }: Simulator,
  { content, changes = [] }: Pick<Study, 'content' | 'changes'>,
): object | Refusal {
  const schema = module.contentSchema;
  if (changes.length === 0) return content as object;
  if (!(schema instanceof z.ZodObject)) return refuse('This game has no values to change.');
  return changeContent(schema, content as object, changes);
}

/** Checks the plan against the content, and says what is wrong with it. */
export function prepareStudy(
  simulator: Simulator,
  study: Pick<Study, 'content' | 'plan' | 'changes'>,
): Experiment | Refusal {
  const plan = simulator.planSchema.safeParse(study.plan);
  if (!plan.success) return refuse(`The plan is not valid. ${z.prettifyError(plan.error)}`);
  const content = changedContent(simulator, study);
  return 'reason' in content ? content : simulator.prepare(content, plan.data);
}

/** Plays one trial to its end, or until it is cut off. */
export function playTrial<T extends GameTypes>(
  { game, maxInputs }: Experiment<T>,
  { setup, botFor, onEvent }: Trial<T>,
  seed: number,
): { state: T['state']; ending: string; won: boolean } {
  const state = playOut(game, { setup, seed, botFor, maxInputs, onEvent });
  const { ending, winners } = game.outcome(state) ?? { ending: STALLED, winners: [] };
  return { state, ending, won: winners.length > 0 && winners.includes(game.seats(setup)[0]!) };
}

/** Plays `count` runs from index `first` on. `onRun` is called before each. */
export function playRuns<T extends GameTypes>(
  experiment: Experiment<T>,
  { seed: studySeed, first, count, detailed }: RunRange,
  onRun?: (index: number) => void,
): Tally {
  const builder = new TallyBuilder();
  experiment.listRows?.(builder.count);
  for (let index = first; index < first + count; index++) {
    onRun?.(index);
    const seed = runSeed(studySeed, index);
    const trial = experiment.trial(seed, builder.count, detailed);
    const { state, ending, won } = playTrial(experiment, trial, seed);
    if (ending === STALLED) {
      const reason =
        trial.whyStalled?.(state) ?? `there was no result after ${experiment.maxInputs} decisions`;
      builder.count(STALLED, reason);
    }
    trial.onEnd?.(state, ending);
    const downfall = detailed && trial.downfall?.(state);
    if (downfall) builder.cite(DOWNFALLS, JSON.stringify(downfall), index);
    builder.addRun(index, ending, won);
  }
  return builder.tally();
}
