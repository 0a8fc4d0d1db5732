import { clamp } from '#shared/kernel';
import type { Estimate } from './statistics';

export interface Probe extends Estimate {
  value: number;
}

export interface Tuning {
  /**
   * `between`: the rate jumps over the target from one whole number to the next.
   * `out-of-reach`: every value tried lies on the same side of it.
   */
  verdict: 'reached' | 'between' | 'out-of-reach';
  /** The nearest to the target. */
  best: Probe;
  /** By value. */
  probes: Probe[];
}

export interface TuningRequest {
  from: number;
  to: number;
  /** Of equally good values, the nearest to this one is taken. */
  current: number;
  target: number;
  estimate(values: number[]): Promise<Estimate[]>;
}

/** A rate this near to the target hits it, and so does one whose interval holds the target. */
const TOLERANCE = 0.025;
const FIRST_PROBES = 5;

/** Whole numbers from one end to the other, no more than `most`, in equal steps but the last. */
export function spreadValues(from: number, to: number, most: number): number[] {
  const step = Math.max(1, Math.ceil((to - from) / (most - 1)));
  const values = [];
  for (let value = from; value < to; value += step) values.push(value);
  return [...values, to];
}

/**
 * Finds the whole number whose win rate is nearest to a target. It first looks across the whole
 * range, since a rate need not only rise or only fall, and then halves a step that crosses it.
 */
export async function tuneToTarget(request: TuningRequest): Promise<Tuning> {
  const { from, to, current, target } = request;
  const probes: Probe[] = [];
  const probe = async (values: number[]): Promise<void> => {
    const estimates = await request.estimate(values);
    probes.push(...estimates.map((estimate, index) => ({ ...estimate, value: values[index]! })));
    probes.sort((a, b) => a.value - b.value);
  };
  const miss = ({ rate }: Probe): number => Math.abs(rate - target);
  const detour = ({ value }: Probe): number => Math.abs(value - current);
  const nearestCrossing = (): [Probe, Probe] | undefined =>
    probes
      .slice(1)
      .map((high, index): [Probe, Probe] => [probes[index]!, high])
      .filter(([low, high]) => low.rate >= target !== high.rate >= target)
      .sort((a, b) => Math.min(...a.map(detour)) - Math.min(...b.map(detour)))[0];

  const start = clamp(current, from, to);
  await probe([...new Set([...spreadValues(from, to, FIRST_PROBES), start])]);
  let crossing = nearestCrossing();
  while (crossing && crossing[1].value - crossing[0].value > 1) {
    await probe([Math.floor((crossing[0].value + crossing[1].value) / 2)]);
    crossing = nearestCrossing();
  }

  const best = probes.toSorted((a, b) => miss(a) - miss(b) || detour(a) - detour(b))[0]!;
  const [low, high] = best.interval;
  if (miss(best) <= TOLERANCE || (low <= target && target <= high))
    return { verdict: 'reached', best, probes };
  return { verdict: crossing ? 'between' : 'out-of-reach', best, probes };
}
