import { clamp } from '#shared/kernel';
import type { Comparison } from './comparison';
import { isBeyondChance } from './statistics';

/** The half-width of interval at which a comparison needs no more runs. */
const PRECISION = 0.03;

/** Runs that the first look at every lever may take in all. */
const FIRST_LOOK = 1400;
/** Every lever gets this many runs, whatever the budget, and every removal twice as many. */
const LEAST_RUNS = 32;
/** How many levers go on to how many runs, one step after another until one is clear. */
const LONG_SPRINTS = [
  [3, 200],
  [2, 400],
] as const;
const GROWTH = 1.7;
/** Runs after those, as a multiple of the question's own. */
const BUDGET = 16;
/** Levers that cannot be among this many strongest are dropped. */
const PLACES = 10;
/** Taking a mechanic away may cost most of the rate, and then this share of it is precise enough. */
const LOOSENESS = 1 / 8;

/** About how many games an explanation plays. Most end sooner. */
export function effortOf(comparisons: number, runs: number): number {
  return runs + Math.min(comparisons * runs, 1.3 * comparisons * LEAST_RUNS + BUDGET * runs);
}

/** Some comparisons to play on, until each has had `upTo` runs. */
export interface Heat {
  comparisons: Comparison[];
  upTo: number;
}

function marginOf({ difference: { interval } }: Comparison): number {
  return (interval[1] - interval[0]) / 2;
}

/** The least and the most that the size of its effect may be. */
function sizesOf({
  difference: {
    interval: [low, high],
  },
}: Comparison): [number, number] {
  return [Math.max(0, low, -high), Math.max(-low, high)];
}

function byPromise(comparisons: Comparison[]): Comparison[] {
  const promise = ({ gained, lost }: Comparison): number =>
    Math.abs(gained - lost) / Math.sqrt(gained + lost + 1);
  return comparisons.toSorted((a, b) => promise(b) - promise(a));
}

/** Plays the most promising on ahead of the rest, so that something is clear early. */
function sprint(comparisons: Comparison[], best: number, upTo: number): Heat {
  return { comparisons: byPromise(comparisons).slice(0, best), upTo };
}

/** The first heats. Each must be played before the next is asked for. */
export function* openingHeats(levers: Comparison[], among: number): Generator<Heat> {
  yield { comparisons: levers, upTo: clamp(Math.floor(FIRST_LOOK / levers.length), 4, 16) };
  yield sprint(levers, 16, LEAST_RUNS);
  yield sprint(levers, 8, 3 * LEAST_RUNS);
  // Where nearly every run ends alike, even the strongest lever is small and needs more runs.
  for (const [best, upTo] of LONG_SPRINTS) {
    if (levers.some((one) => isBeyondChance(one, among))) return;
    yield sprint(levers, best, upTo);
  }
}

/** The remaining heats, which give runs only to the comparisons that still need them. */
export function* closingHeats(
  levers: Comparison[],
  removals: Comparison[],
  runs: number,
): Generator<Heat> {
  const among = levers.length + removals.length;
  const needsRuns = (one: Comparison, precision: number): boolean =>
    one.refusal === undefined &&
    (marginOf(one) > precision || (one.difference.clear && !isBeyondChance(one, among)));

  yield { comparisons: removals, upTo: LEAST_RUNS / 2 };
  yield sprint(removals, 12, 3 * LEAST_RUNS);
  yield { comparisons: levers, upTo: LEAST_RUNS / 2 };
  yield sprint(levers, 20, 3 * LEAST_RUNS);
  yield { comparisons: removals, upTo: 2 * LEAST_RUNS };
  yield { comparisons: levers, upTo: LEAST_RUNS };

  const stages = [];
  for (let upTo = LEAST_RUNS; upTo < runs;)
    stages.push((upTo = Math.min(runs, Math.round(upTo * GROWTH))));
  let budget = BUDGET * runs;
  for (const [stage, upTo] of stages.entries()) {
    const bar = levers.map((one) => sizesOf(one)[0]).sort((a, b) => b - a)[PLACES - 1] ?? 0;
    const open = [
      ...removals.filter((one) => needsRuns(one, Math.max(PRECISION, LOOSENESS * sizesOf(one)[0]))),
      ...levers.filter((one) => needsRuns(one, PRECISION) && sizesOf(one)[1] > bar),
    ];
    // The heats share the budget evenly, so each has fewer comparisons than the one before.
    let share = budget / (stages.length - stage);
    const comparisons = byPromise(open).filter(({ played }) => {
      const cost = upTo - played;
      if (cost <= 0 || cost > share) return false;
      [share, budget] = [share - cost, budget - cost];
      return true;
    });
    if (comparisons.length > 0) yield { comparisons, upTo };
  }
}
