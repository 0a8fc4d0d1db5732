import { battleBots, planScenario } from '#shared/games/battle';
import { playOut, SeededContext } from '#shared/kernel';

const FIGHTS_A_SCENARIO = 8;
export const ignore = () => undefined;

export function record(rules, setup, seed) {
  const bot = battleBots.tactical(rules);
  const inputs = [];
  const onInput = (seat, input) => inputs.push({ seat, input });
  const end = playOut(rules, { setup, seed, botFor: () => bot, maxInputs: 1000, onInput });
  return { setup, seed, inputs, end };
}

export function recordAll(rules, all) {
  return all.flatMap(({ id }) => {
    const setup = planScenario(rules.lookup, id);
    return Array.from({ length: FIGHTS_A_SCENARIO }, (_, seed) => record(rules, setup, seed));
  });
}

/** Checks and applies the inputs of a recorded fight, changing one state in place. */
export const replayerFor =
  (rules, onEvent = ignore) =>
  ({ setup, seed, inputs }) => {
    const context = new SeededContext(seed, onEvent);
    const state = rules.start(setup, context);
    for (const { seat, input } of inputs) {
      if (rules.check(state, seat, input)) throw new Error('A recorded input was refused.');
      rules.apply(state, seat, input, context);
    }
    return state;
  };
