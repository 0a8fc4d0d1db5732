import { isRefusal, Match, playOut, type GameTypes } from '#shared/kernel';
import type { Experiment } from './experiment';
import { runSeed } from './study';

/** One run of a study as a match with its journal, exactly as the simulator played it. */
export function recordRun<T extends GameTypes>(
  experiment: Experiment<T>,
  { seed: studySeed, run, contentHash }: { seed: number; run: number; contentHash: string },
): Match<T> {
  const { game, maxInputs } = experiment;
  const seed = runSeed(studySeed, run);
  const trial = experiment.trial(seed, () => undefined);
  // A match is stored in the form that its schema gives, so it must begin from that form.
  const setup = game.schemas.setup.parse(trial.setup);
  const match = Match.start(game, { seed, contentHash, setup, freeUndo: false });
  playOut(game, {
    setup: trial.setup,
    seed,
    botFor: trial.botFor,
    maxInputs,
    onInput(seat, input) {
      const step = match.play(seat, game.schemas.input.parse(input));
      if (isRefusal(step)) throw new Error(`The match refused a simulated move: ${step.reason}`);
      match.commit(step);
    },
  });
  return match;
}
