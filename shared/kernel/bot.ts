import { SeededContext } from './context';
import type { Bot, Game, GameTypes, Seat } from './game';
import { Random } from './random';

export function randomBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  return {
    choose: (view, seat, random) => game.randomInput(game.imagine(view, random), seat, random),
  };
}

export interface Playout<T extends GameTypes = GameTypes> {
  setup: T['setup'];
  seed: number;
  botFor: (seat: Seat) => Bot<T>;
  /** A game that needs more inputs than this is cut off, and has no outcome. */
  maxInputs: number;
  onEvent?: (event: T['event']) => void;
  /** Called before the input is applied. */
  onInput?: (seat: Seat, input: T['input']) => void;
}

/** Plays a whole game, mutating one state. A match with the same seed and inputs ends the same. */
export function playOut<T extends GameTypes>(game: Game<T>, playout: Playout<T>): T['state'] {
  const { setup, seed, botFor, maxInputs, onEvent = (): void => undefined, onInput } = playout;
  const context = new SeededContext(seed, onEvent);
  const random = Random.named(seed, 'bots');
  const state = game.start(setup, context);
  for (let inputs = 0; inputs < maxInputs; inputs++) {
    const seat = game.prompts(state)[0]?.seat;
    if (seat === undefined) break;
    const input = botFor(seat).choose(game.view(state, [seat]), seat, random);
    const refusal = game.check(state, seat, input);
    if (refusal) throw new Error(`A bot chose ${JSON.stringify(input)}: ${refusal.reason}`);
    onInput?.(seat, input);
    game.apply(state, seat, input, context);
  }
  return state;
}
