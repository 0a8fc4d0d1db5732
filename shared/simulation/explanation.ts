import { describePlace } from '#shared/content/changes';
import { sumOf } from '#shared/kernel';
import { Comparison, playComparisons, type Question } from './comparison';
import type { Downfall } from './experiment';
import type { Mechanic } from './mechanics';
import type { NumberParameter } from './parameters';
import { closingHeats, effortOf, openingHeats, type Heat } from './race';
import { EXPERT } from './skill';
import { planStudy, type Measure, type SimulationSpec } from './spec';
import { isHopeless } from './stalls';
import { isBeyondChance, type Difference } from './statistics';
import type { Play, Variant } from './study';
import { DOWNFALLS, exampleOf, mergeTallies, rowsOf, USED, type Tally } from './tally';

/** What one change does to the rate. `clear` allows for all the changes that were tried. */
export interface Effect extends Difference {
  runs: number;
  /** A run whose result the change turns the same way as the rate. */
  example: number | undefined;
}

export interface LeverStep {
  /** As `--set` names it. */
  key: string;
  parameter: NumberParameter;
  step: number;
  value: number;
}
export type Lever = LeverStep & Effect;

export interface Removal extends Effect {
  mechanic: Mechanic;
  /** Uses in an average run. Null if it is not something that is used. */
  uses: number | null;
  /** The runs whose result differs, either way. Given only for a symmetric rate, which hides them. */
  turned?: number;
}

export interface Defeat extends Downfall {
  runs: number;
  example: number;
}

export interface Explanation {
  /** More runs are to come. */
  provisional: boolean;
  /** A rough share of the work that is done. */
  progress: number;
  /** The detailed study of the unchanged game. */
  tally: Tally;
  rate: Measure;
  /** The commonest first. */
  defeats: Defeat[];
  /** The largest change first. */
  levers: Lever[];
  without: Removal[];
  /** All games played, reruns included, and the reruns that were not needed. */
  games: number;
  skipped: number;
}

/** Enough for a first picture of the defeats. */
const FIRST_DETAILED = 200;
/** A step is a tenth of a large number. */
const STEP_SHARE = 10;

/** Each number of the game, moved one step either way. */
export function leverSteps(spec: SimulationSpec, { content, picks }: Question): LeverStep[] {
  return spec.parameters(content, picks).flatMap((parameter) => {
    if (!('range' in parameter) || !parameter.place || parameter.isNoLever) return [];
    const key = describePlace(parameter.place);
    const ends = parameter.range(Math.max(1, Math.floor(Math.abs(parameter.value) / STEP_SHARE)));
    return [...new Set(ends)]
      .filter((value) => value !== parameter.value)
      .map((value) => ({ key, parameter, value, step: value - parameter.value }));
  });
}

export function leverVariant(
  spec: SimulationSpec,
  { content, picks }: Question,
  { parameter, value }: LeverStep,
): Variant {
  const change = { ...parameter.place!, value };
  return { ...planStudy(spec, content, picks, [change]), needs: parameter.needs };
}

function defeatsOf(tally: Tally): Defeat[] {
  return [...rowsOf(tally, DOWNFALLS)]
    .map(([key, runs]) => ({
      ...(JSON.parse(key) as Downfall),
      runs,
      example: exampleOf(tally, DOWNFALLS, key)!,
    }))
    .sort((a, b) => b.runs - a.runs);
}

/**
 * Says why a game ends as it does, more precisely with each result that it yields. The results
 * depend on the question alone, never on timing or on the number of workers.
 */
export async function* explain(
  play: Play,
  spec: SimulationSpec,
  question: Question,
): AsyncGenerator<Explanation> {
  const { content, picks, runs, seed } = question;
  // A bot that searches ahead is swayed by things that never come to pass.
  const looksAhead = Object.values(picks).includes(EXPERT);
  const compare = (variant: Variant): Comparison =>
    new Comparison(looksAhead ? { ...variant, needs: undefined } : variant);
  const steps = leverSteps(spec, question);
  const mechanics = spec.mechanics?.(content, picks) ?? [];
  const levers = steps.map((step) => compare(leverVariant(spec, question, step)));
  const removals = mechanics.map(({ items, needs }) => compare({ items, needs }));
  const all = [...levers, ...removals];
  let tally = mergeTallies([]);

  async function study(upTo: number): Promise<void> {
    const first = tally.runs;
    if (first >= upTo) return;
    const more = {
      ...planStudy(spec, content, picks),
      seed,
      first,
      runs: upTo - first,
      detailed: true,
    };
    tally = mergeTallies([tally, ...(await play({ game: spec.game, content }, [more]))]);
  }

  function ranked<Row>(comparisons: Comparison[], rowOf: (index: number) => Row): (Row & Effect)[] {
    const rows = comparisons.flatMap((one, index) => {
      if (one.runs === 0) return [];
      const { difference, examples } = one;
      const example = difference.change > 0 ? examples.gained : examples.lost;
      const clear = difference.clear && isBeyondChance(one, all.length);
      return { ...rowOf(index), ...difference, clear, runs: one.runs, example };
    });
    return rows.sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  }

  function sofar(provisional: boolean): Explanation {
    const measures = spec.measures(tally, content, picks);
    const rate = measures.find(({ id }) => id === question.measure) ?? measures[0];
    const used = rowsOf(tally, USED);
    const done = tally.runs + sumOf(all, ({ played }) => played);
    return {
      provisional,
      progress: provisional ? Math.min(0.99, done / effortOf(all.length, runs)) : 1,
      tally,
      rate,
      defeats: defeatsOf(tally),
      levers: ranked(levers, (index) => steps[index]!),
      without: ranked(removals, (index) => {
        const mechanic = mechanics[index]!;
        const { counter } = mechanic;
        const { gained, lost } = removals[index]!;
        return {
          mechanic,
          uses: counter === undefined ? null : (used.get(counter) ?? 0) / tally.runs,
          turned: rate.isSymmetric ? gained + lost : undefined,
        };
      }),
      games: tally.runs + sumOf(all, ({ replayed }) => replayed),
      skipped: sumOf(all, (one) => Math.max(0, one.runs - one.replayed)),
    };
  }

  async function* race(heats: Iterable<Heat>): AsyncGenerator<Explanation> {
    for (const { comparisons, upTo } of heats) {
      await playComparisons(play, spec, question, comparisons, Math.min(runs, upTo));
      yield sofar(true);
    }
  }

  await study(Math.min(runs, FIRST_DETAILED));
  if (!isHopeless(tally)) {
    yield sofar(true);
    yield* race(openingHeats(levers, all.length));
    await study(runs);
    yield sofar(true);
    yield* race(closingHeats(levers, removals, runs));
  }
  yield sofar(false);
}
