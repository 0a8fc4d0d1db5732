import { z } from 'zod';
import { changeContent } from '#shared/content/changes';
import { hashText32, noSuch, playOut, refuse, type Refusal } from '#shared/kernel';
import type { Experiment } from './experiment';
import type { ContentChange } from '#shared/content/changes';
import type { GameTypes } from '#shared/kernel';
import { findSimulator, SIMULATORS } from './simulators';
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

/** The seed of one run. It owes nothing to who plays the run, or when. */
export function runSeed(seed: number, index: number): number {
  // One odd step a run: no two runs of a study share a seed.
  return (hashText32(`study:${seed}`) + Math.imul(index, 0x9e3779b1)) >>> 0;
}

/** The content that a study is played with. */
export function changedContent(
  study: Pick<Study, 'game' | 'content' | 'changes'>,
): object | Refusal {
  const { game, content, changes = [] } = study;
  const schema = findSimulator(game)?.module.contentSchema;
  if (changes.length === 0) return content as object;
  if (!(schema instanceof z.ZodObject)) return refuse('This game has no values to change.');
  return changeContent(schema, content as object, changes);
}

/** Checks the plan against the content, and says what is wrong with it. */
export function prepareStudy(
  study: Pick<Study, 'game' | 'content' | 'plan' | 'changes'>,
): Experiment | Refusal {
  const simulator = findSimulator(study.game);
  if (!simulator) {
    const games = SIMULATORS.map(({ module }) => module.id);
    return refuse(`There is ${noSuch('game', study.game, games)}`);
  }
  const plan = simulator.planSchema.safeParse(study.plan);
  if (!plan.success) return refuse(`The plan is not valid. ${z.prettifyError(plan.error)}`);
  const content = changedContent(study);
  return 'reason' in content ? content : simulator.prepare(content, plan.data);
}

/** Plays `count` runs from index `first` on. `onRun` hears of each before it begins. */
export function playRuns<T extends GameTypes>(
  experiment: Experiment<T>,
  { seed: studySeed, first, count }: { seed: number; first: number; count: number },
  onRun?: (index: number) => void,
): Tally {
  const { game, maxInputs } = experiment;
  const ledger = new TallyBuilder();
  for (let index = first; index < first + count; index++) {
    onRun?.(index);
    const seed = runSeed(studySeed, index);
    const trial = experiment.trial(seed, ledger.count);
    const { setup, botFor, onEvent } = trial;
    const state = playOut(game, { setup, seed, botFor, maxInputs, onEvent });
    const { ending, winners } = game.outcome(state) ?? { ending: STALLED, winners: [] };
    if (ending === STALLED) {
      const reason =
        trial.whyStalled?.(state) ?? `there was no result after ${maxInputs} decisions`;
      ledger.count(STALLED, reason);
    }
    trial.onEnd?.(state, ending);
    ledger.addRun(index, ending, winners.length > 0 && winners.includes(game.seats(setup)[0]!));
  }
  return ledger.tally();
}
