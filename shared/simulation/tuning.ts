import { clamp, percent } from '#shared/kernel';
import type { Question } from './comparison';
import type { NumberParameter } from './parameters';
import { planStudy, type SimulationSpec } from './spec';
import type { Estimate } from './statistics';
import type { Play } from './study';
import { mergeTallies, type Tally } from './tally';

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
  /** What the answer is measured with. Most values get far fewer. */
  runs: number;
  estimate(probes: { value: number; runs: number }[]): Promise<Estimate[]>;
}

/** A rate this near to the target hits it, and so does one whose interval holds the target. */
const TOLERANCE = 0.025;
const FIRST_PROBES = 5;
/** A value gets the next of these only while it may be the answer. */
const STAGES = [30, 150, 600];
const MOST_FINALISTS = 3;
const LEAST_SPAN = 10;

/** About what a search plays, as a multiple of its `runs`. */
export const USUAL_TUNING_EFFORT = 2;

/** The values that a search covers. */
function tuningRange(parameter: NumberParameter): Pick<TuningRequest, 'from' | 'to' | 'current'> {
  const [from, to] = parameter.range(
    Math.max(LEAST_SPAN, 3 * Math.ceil(Math.abs(parameter.value))),
  );
  return { from, to, current: parameter.value };
}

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
  const { from, to, current, target, runs } = request;
  const stages = [...STAGES.filter((stage) => stage < runs), runs];
  const last = stages.length - 1;
  let probes: (Probe & { stage: number })[] = [];
  type Staged = (typeof probes)[number];
  const probe = async (values: number[], stage: number): Promise<void> => {
    const estimates = await request.estimate(
      values.map((value) => ({ value, runs: stages[stage]! })),
    );
    probes = [
      ...probes.filter(({ value }) => !values.includes(value)),
      ...estimates.map((estimate, index) => ({ ...estimate, value: values[index]!, stage })),
    ].sort((a, b) => a.value - b.value);
  };
  const miss = ({ rate }: Probe): number => Math.abs(rate - target);
  const leastMiss = ({ interval: [low, high] }: Probe): number =>
    Math.max(0, low - target, target - high);
  const hits = (one: Probe): boolean => miss(one) <= TOLERANCE || leastMiss(one) === 0;
  const detour = ({ value }: Probe): number => Math.abs(value - current);
  const nearest = (among: Staged[]): Staged | undefined =>
    among.toSorted((a, b) => miss(a) - miss(b) || detour(a) - detour(b))[0];
  const nearestCrossing = (): [Staged, Staged] | undefined =>
    probes
      .slice(1)
      .map((high, index): [Staged, Staged] => [probes[index]!, high])
      .filter(([low, high]) => low.rate >= target !== high.rate >= target)
      .sort((a, b) => Math.min(...a.map(detour)) - Math.min(...b.map(detour)))[0];

  await probe([...new Set([...spreadValues(from, to, FIRST_PROBES), clamp(current, from, to)])], 0);
  for (;;) {
    const crossing = nearestCrossing();
    const unsure = crossing?.find((one) => one.stage < Math.min(1, last) && leastMiss(one) === 0);
    const finalists = probes.filter(({ stage }) => stage === last);
    const best = nearest(finalists);
    if (unsure) await probe([unsure.value], 1);
    else if (crossing && crossing[1].value - crossing[0].value > 1) {
      await probe([Math.floor((crossing[0].value + crossing[1].value) / 2)], 0);
    } else if (!best) await probe([nearest(probes)!.value], last);
    else {
      // Another value is played on only if it may yet come nearer than the best.
      const rivals = (crossing ?? probes).filter((one) => one.stage < last);
      const rival = nearest(rivals.filter((one) => leastMiss(one) < miss(best)));
      const isPromising = rival && (miss(rival) < miss(best) || rival.stage < last - 1);
      if (hits(best) || !isPromising || finalists.length >= MOST_FINALISTS) {
        return {
          verdict: hits(best) ? 'reached' : crossing ? 'between' : 'out-of-reach',
          best,
          probes,
        };
      }
      await probe([rival.value], rival.stage + 1);
    }
  }
}

/** Tunes one number of a game. A value that gets more runs keeps those that it has had. */
export function tuneParameter(
  play: Play,
  spec: SimulationSpec,
  { content, picks, runs, seed, measure }: Question,
  {
    parameter,
    target,
    onProbe,
  }: { parameter: NumberParameter; target: number; onProbe?(probe: Probe, tally: Tally): void },
): Promise<Tuning> {
  const known = new Map<number, Tally>();
  async function estimate(probes: { value: number; runs: number }[]): Promise<Estimate[]> {
    const studies = probes.map(({ value, runs: wanted }) => {
      const first = known.get(value)?.runs ?? 0;
      const plan = planStudy(spec, content, picks, [{ ...parameter.place!, value }]);
      return { ...plan, seed, first, runs: wanted - first };
    });
    const tallies = await play({ game: spec.game, content }, studies);
    return probes.map(({ value }, index) => {
      const tally = mergeTallies([known.get(value) ?? [], tallies[index]!].flat());
      known.set(value, tally);
      const measures = spec.measures(tally, content, picks);
      const rate = measures.find(({ id }) => id === measure) ?? measures[0];
      onProbe?.({ ...rate, value }, tally);
      return rate;
    });
  }
  return tuneToTarget({ ...tuningRange(parameter), target, runs, estimate });
}

/** The verdict, and then the figures behind it. */
export function describeTuning(
  { verdict, best, probes }: Tuning,
  target: number,
): [string, string] {
  const [low, high] = best.interval;
  const gives = `${percent(best.rate, 1)} (${(low * 100).toFixed(1)} to ${percent(high, 1)})`;
  const nearest = `nearest is ${best.value}, with ${gives}.`;
  if (verdict === 'reached') return [`Set it to ${best.value}.`, `That gives ${gives}.`];
  if (verdict === 'between') {
    return [`No whole number gives ${percent(target)}.`, `The rate jumps past it. The ${nearest}`];
  }
  const tried = `Of the values tried from ${probes[0]?.value} to ${probes.at(-1)?.value}`;
  return [
    `${percent(target)} is out of reach of this number.`,
    `${tried}, the ${nearest} Try another number.`,
  ];
}
