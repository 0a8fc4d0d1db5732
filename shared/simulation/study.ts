import { z } from 'zod';
import { changeContent, type ContentChange } from '#shared/content/changes';
import { hashText32, playOut, refuse, type GameTypes, type Refusal } from '#shared/kernel';
import type { Experiment, Simulator } from './experiment';
import { TallyBuilder, STALLED, type Tally } from './tally';

export const MAX_RUNS = 10_000_000;

/** Many games, as plain data. `content` must have passed its game's schema. */
export interface Study<Content = unknown, Plan = unknown> {
  game: string;
  content: Content;
  plan: Plan;
  /** Values to try in place of the content's own. */
  changes?: readonly ContentChange[];
  runs: number;
  seed: number;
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

/** Plays `count` runs from index `first` on. `onRun` is called before each. */
export function playRuns<T extends GameTypes>(
  experiment: Experiment<T>,
  { seed: studySeed, first, count }: { seed: number; first: number; count: number },
  onRun?: (index: number) => void,
): Tally {
  const { game, maxInputs } = experiment;
  const builder = new TallyBuilder();
  for (let index = first; index < first + count; index++) {
    onRun?.(index);
    const seed = runSeed(studySeed, index);
    const trial = experiment.trial(seed, builder.count);
    const { setup, botFor, onEvent } = trial;
    const state = playOut(game, { setup, seed, botFor, maxInputs, onEvent });
    const { ending, winners } = game.outcome(state) ?? { ending: STALLED, winners: [] };
    if (ending === STALLED) {
      const reason =
        trial.whyStalled?.(state) ?? `there was no result after ${maxInputs} decisions`;
      builder.count(STALLED, reason);
    }
    trial.onEnd?.(state, ending);
    builder.addRun(index, ending, winners.length > 0 && winners.includes(game.seats(setup)[0]!));
  }
  return builder.tally();
}
