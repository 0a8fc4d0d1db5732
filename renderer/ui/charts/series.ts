import { percent } from '#shared/kernel/words';
import type { Estimate } from '#shared/simulation/statistics';

/** `colour` is any CSS colour. */
export interface Series {
  name: string;
  colour: string;
}

export interface RateSeries extends Series {
  /** One for each step of the chart; null where there is none yet. */
  estimates: (Estimate | null)[];
}

export interface CountSeries extends Series {
  counts: [value: number, runs: number][];
}

export interface Bar {
  name: string;
  note?: string;
  /** One for each series. */
  values: number[];
}

export function describeInterval({ interval: [low, high] }: Estimate, decimals = 0): string {
  return `${(low * 100).toFixed(decimals)} to ${percent(high, decimals)}`;
}

export function describeEstimate(estimate: Estimate, decimals = 1): string {
  const runs = estimate.runs.toLocaleString('en');
  return `${percent(estimate.rate, decimals)} of ${runs} runs (95% interval ${describeInterval(estimate, 1)})`;
}
