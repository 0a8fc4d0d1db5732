import { clamp, sumOf } from '#shared/kernel';

/** A share of runs, from 0 to 1, with its 95% interval. */
export interface Estimate {
  runs: number;
  wins: number;
  rate: number;
  interval: [low: number, high: number];
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** Wilson's score interval, which is accurate for few runs and for rates near 0 or 1. */
export function estimateOf(counts: Pick<Estimate, 'wins' | 'runs'>): Estimate {
  return estimateWithin(Z, counts);
}

/** With an interval of `z` standard deviations, to be surer where many rates are compared. */
export function estimateWithin(
  z: number,
  { wins, runs }: Pick<Estimate, 'wins' | 'runs'>,
): Estimate {
  if (runs === 0) return { runs, wins, rate: 0, interval: [0, 1] };
  const rate = wins / runs;
  const weight = runs + z * z;
  const centre = (wins + (z * z) / 2) / weight;
  const margin = (z * Math.sqrt(wins * (1 - rate) + (z * z) / 4)) / weight;
  const interval: Estimate['interval'] = [
    wins === 0 ? 0 : centre - margin,
    wins === runs ? 1 : centre + margin,
  ];
  return { runs, wins, rate, interval };
}

/** An estimate as exports and the command line write it. */
export function estimateDocument({ runs, wins, rate, interval }: Estimate): object {
  return { runs, wins, win_rate: rate, interval };
}

export interface Difference {
  /** The second rate less the first. */
  change: number;
  interval: [low: number, high: number];
  /** The interval leaves out 0, so chance is an unlikely cause. */
  clear: boolean;
}

export function describeChance({ change, clear }: Difference): string {
  if (change === 0) return 'No difference shows.';
  return clear ? 'That is more than chance.' : 'That may be chance.';
}

/** Newcombe's interval, built from the two Wilson intervals. */
export function differenceOf(first: Estimate, second: Estimate): Difference {
  const change = second.rate - first.rate;
  const [firstLow, firstHigh] = first.interval;
  const [secondLow, secondHigh] = second.interval;
  const low = change - Math.hypot(second.rate - secondLow, firstHigh - first.rate);
  const high = change + Math.hypot(secondHigh - second.rate, first.rate - firstLow);
  return { change, interval: [low, high], clear: low > 0 || high < 0 };
}

/** Runs that two versions played on the same seeds, and how many only one of them won. */
export interface Pairs {
  runs: number;
  gained: number;
  lost: number;
}

/** Bonett and Price's interval. Runs that end alike add no noise, so it needs far fewer runs. */
export function pairedDifferenceOf({ runs, gained, lost }: Pairs): Difference {
  const [up, down] = [(gained + 1) / (runs + 2), (lost + 1) / (runs + 2)];
  const margin = Z * Math.sqrt((up + down - (up - down) ** 2) / (runs + 2));
  const [low, high] = [clamp(up - down - margin, -1, 1), clamp(up - down + margin, -1, 1)];
  const change = runs > 0 ? (gained - lost) / runs : 0;
  return { change, interval: [low, high], clear: low > 0 || high < 0 };
}

/**
 * Whether gains and losses are too lopsided for chance, as one of `among` comparisons. It bets on
 * each differing run by the ones before it. If none of the comparisons has a real effect, the odds
 * that any bet ever grows this much are under 5% (Ville's inequality), however often one looks.
 */
export function isBeyondChance({ gained, lost }: Pairs, among: number): boolean {
  let growth = 0;
  for (let run = 0; run < gained + lost; run++) {
    const alike = run < gained ? run : run - gained;
    growth += Math.log((2 * alike + 1) / (run + 1));
  }
  return growth >= Math.log(20 * among);
}

/** A change of rate in points, with its sign. */
export function signedPoints(change: number, decimals = 1): string {
  return (change * 100)
    .toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: decimals })
    .replace('-', '−');
}

/** How many runs had each value, lowest value first. */
export type Histogram = [value: number, runs: number][];

/** Adds up tables whose keys are numbers. */
export function histogramOf(...tables: ReadonlyMap<string, number>[]): Histogram {
  const sums = new Map<number, number>();
  for (const [key, runs] of tables.flatMap((rows) => [...rows])) {
    sums.set(Number(key), (sums.get(Number(key)) ?? 0) + runs);
  }
  return [...sums].sort(([a], [b]) => a - b);
}

/** The value at this index of the sorted runs, counted from 0. */
function valueAt(histogram: Histogram, place: number): number {
  let passed = 0;
  for (const [value, runs] of histogram) {
    passed += runs;
    if (place < passed) return value;
  }
  return 0;
}

export function medianOf(histogram: Histogram): number {
  const middle = (sumOf(histogram, ([, runs]) => runs) - 1) / 2;
  return (valueAt(histogram, Math.floor(middle)) + valueAt(histogram, Math.ceil(middle))) / 2;
}
