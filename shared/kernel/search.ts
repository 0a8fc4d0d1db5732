import type { Bot, Context, Game, GameTypes, Seat } from './game';
import { canonicalJson } from './hash';
import { sumOf } from './numbers';
import { Random } from './random';

export interface Candidate<T extends GameTypes = GameTypes> {
  input: T['input'];
  /** A guess at its value before any playout. Only its difference from the others counts. */
  prior?: number;
}

/** What a game may tell the search about one decision. It needs none of it. */
export interface SearchHelp<T extends GameTypes = GameTypes> {
  /** Legal inputs, of which the first wins a tie. By default a sample of random ones. */
  candidates?: Candidate<T>[];
  /** The most playouts for this decision. */
  playouts?: number;
  /** Plays every seat in a playout. By default they play at random. */
  policy?: Bot<T>;
  /** A likelier state than the game's own `imagine` gives. */
  imagine?: (random: Random) => T['state'];
  /** Ends a playout before the game is over. */
  isFarEnough?: (state: T['state']) => boolean;
  /** What the end of a playout is worth to the seat. By default its share of the win. */
  value?: (state: T['state']) => number;
  /** About how much the values of two candidates differ by luck, in one playout each. */
  noise?: number;
  /** A gain in value that is too small to search for. */
  tolerance?: number;
}

const DEFAULTS = { playouts: 400, noise: 0.5, tolerance: 0.01 };
const SAMPLED_INPUTS = 32;
/** Ends a playout in which nobody makes progress. */
const MOST_INPUTS = 300;
/** A prior counts for as much as this many playouts. */
const PRIOR_WEIGHT = 2;
/** A candidate stays in the race while it is within this many standard errors of a gain. */
const DOUBT = 1;

/** Irrational steps that spread each draw evenly over the futures, and unlike the next draws. */
const STEPS = [(1 + Math.sqrt(5)) / 2, ...[2, 3, 7, 11, 13, 19, 23, 29].map(Math.sqrt)];

/**
 * Each future turns the same random numbers by its own amount. A few futures then hold the likely
 * draws in nearly their true shares, which independent seeds would not.
 */
class SpreadRandom extends Random {
  private draws = 0;

  constructor(
    position: number,
    private readonly future: number,
  ) {
    super(position);
  }

  override fraction(): number {
    return (super.fraction() + this.future * STEPS[this.draws++ % STEPS.length]!) % 1;
  }
}

/** The imagined futures of one decision. They come from the view and the bot's own stream alone. */
export class Futures<T extends GameTypes> {
  private readonly seed: number;
  private readonly positions = new Map<string, number>();
  private readonly starts: T['state'][] = [];

  constructor(
    private readonly game: Game<T>,
    private readonly view: T['view'],
    private readonly seat: Seat,
    random: Random,
    private readonly help: SearchHelp<T>,
  ) {
    this.seed = random.below(2 ** 32);
  }

  /** Where an input leads in one future. Every input meets the same secrets and draws there. */
  playOut(first: T['input'], future: number): T['state'] {
    const { game, help } = this;
    const context = this.contextOf(future);
    const choices = context.random('imagined choices');
    const { imagine = (secrets) => game.imagine(this.view, secrets) } = help;
    const state = game.clone((this.starts[future] ??= imagine(context.random('imagined secrets'))));
    game.apply(state, this.seat, first, context);
    for (let inputs = 0; inputs < MOST_INPUTS && !help.isFarEnough?.(state); inputs++) {
      const seat = game.prompts(state)[0]?.seat;
      if (seat === undefined) break;
      const input = help.policy
        ? help.policy.choose(game.view(state, [seat]), seat, choices)
        : game.randomInput(state, seat, choices);
      game.apply(state, seat, input, context);
    }
    return state;
  }

  private contextOf(future: number): Context<T['event']> {
    const streams = new Map<string, Random>();
    const random = (name: string): Random => {
      let stream = streams.get(name);
      if (stream) return stream;
      const position = this.positions.get(name) ?? Random.named(this.seed, name).position;
      this.positions.set(name, position);
      streams.set(name, (stream = new SpreadRandom(position, future)));
      return stream;
    };
    return { random, emit: () => undefined, markRevealed: () => undefined };
  }
}

interface Runner<T extends GameTypes> extends Candidate<T> {
  /** One for each future so far. */
  values: number[];
}

function scoreOf({ prior = 0, values }: Runner<GameTypes>): number {
  const total = sumOf(values, (value) => value);
  return (total + PRIOR_WEIGHT * prior) / (values.length + PRIOR_WEIGHT);
}

/** The most that a candidate could plausibly gain over the leader, compared future by future. */
function hopeOf(runner: Runner<GameTypes>, leader: Runner<GameTypes>, noise: number): number {
  const lead = scoreOf(runner) - scoreOf(leader);
  let squares = PRIOR_WEIGHT * noise ** 2;
  runner.values.forEach((value, at) => (squares += (value - leader.values[at]! - lead) ** 2));
  return lead + (DOUBT * Math.sqrt(squares)) / (runner.values.length + PRIOR_WEIGHT);
}

function sampledCandidates<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  seat: Seat,
  random: Random,
): Candidate<T>[] {
  const state = game.imagine(view, random);
  const inputs = Array.from({ length: SAMPLED_INPUTS }, () =>
    game.randomInput(state, seat, random),
  );
  return [...new Map(inputs.map((input) => [canonicalJson(input), { input }])).values()];
}

function shareOfWin<T extends GameTypes>(game: Game<T>, state: T['state'], seat: Seat): number {
  const winners = game.outcome(state)?.winners ?? [];
  return winners.includes(seat) ? 1 / winners.length : 0;
}

/**
 * Races the candidates through the same futures by the real rules, and drops each as soon as it
 * has no hope of beating the leader. A plain choice therefore costs no playout at all.
 */
export function search<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  seat: Seat,
  random: Random,
  help: SearchHelp<T> = {},
): T['input'] {
  const { playouts, noise, tolerance } = { ...DEFAULTS, ...help };
  const { value = (state) => shareOfWin(game, state, seat) } = help;
  const candidates = help.candidates ?? sampledCandidates(game, view, seat, random);
  const futures = new Futures(game, view, seat, random, help);
  let runners = candidates.map((candidate): Runner<T> => ({ ...candidate, values: [] }));
  for (let future = 0, left = playouts; ; future++) {
    const leader = runners.reduce((best, one) => (scoreOf(one) > scoreOf(best) ? one : best));
    runners = runners.filter((one) => one === leader || hopeOf(one, leader, noise) > tolerance);
    left -= runners.length;
    if (runners.length === 1 || left < 0) return leader.input;
    for (const { input, values } of runners) values.push(value(futures.playOut(input, future)));
  }
}

/** Its budget is counted in playouts, so it plays the same on any machine. */
export function expertBot<T extends GameTypes>(
  game: Game<T>,
  helpFor?: (view: T['view'], seat: Seat, random: Random) => SearchHelp<T>,
): Bot<T> {
  return {
    isSlow: true,
    choose: (view, seat, random) => search(game, view, seat, random, helpFor?.(view, seat, random)),
  };
}
