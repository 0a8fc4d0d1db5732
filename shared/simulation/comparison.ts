import { PAIR_TABLES } from './pairs';
import type { Picks } from './parameters';
import { planStudy, settledPicks, type SimulationSpec } from './spec';
import { estimateOf, pairedDifferenceOf } from './statistics';
import type { Difference, Estimate, Pairs } from './statistics';
import type { Play, Study, Variant } from './study';
import { exampleOf, rowsOf, TallyBuilder, type Tally } from './tally';

/** What is played, how often, and which rate counts. */
export interface Question {
  content: unknown;
  picks: Picks;
  runs: number;
  seed: number;
  /** The id of a measure; by default the first. */
  measure?: string;
}

/** Variants in one study. Each study plays the unchanged game again, and a worker holds them all. */
const GROUP = 16;

/** One variant's record against the unchanged game so far. */
export class Comparison implements Pairs {
  /** The seeds that it has been given. */
  played = 0;
  runs = 0;
  gained = 0;
  lost = 0;
  wins = 0;
  replayed = 0;
  refusal: string | undefined;
  readonly examples: { gained?: number; lost?: number } = {};

  constructor(readonly variant: Variant) {}

  get difference(): Difference {
    return pairedDifferenceOf(this);
  }

  add(tally: Tally, index: number): void {
    for (const key of ['runs', 'gained', 'lost', 'wins', 'replayed'] as const) {
      this[key] += rowsOf(tally, PAIR_TABLES[key]).get(String(index)) ?? 0;
    }
    for (const key of ['gained', 'lost'] as const) {
      this.examples[key] ??= exampleOf(tally, PAIR_TABLES[key], index);
    }
    [this.refusal] = rowsOf(tally, PAIR_TABLES.refused(index)).keys();
  }
}

/** A game with one rate is judged by its first seat's wins, which needs nothing counted. */
function measureOf(spec: SimulationSpec, { content, picks, measure }: Question): Study['measure'] {
  const all = spec.measures(new TallyBuilder().tally(), content, picks);
  return all.length > 1 ? { id: measure ?? all[0].id, picks } : undefined;
}

/** Plays each comparison on, until it has had `upTo` seeds. */
export async function playComparisons(
  play: Play,
  spec: SimulationSpec,
  question: Question,
  comparisons: readonly Comparison[],
  upTo: number,
): Promise<void> {
  const { content, picks, seed } = question;
  const open = comparisons.filter(({ played, refusal }) => played < upTo && refusal === undefined);
  const groups = [...Map.groupBy(open, ({ played }) => played).values()].flatMap((alike) =>
    Array.from({ length: Math.ceil(alike.length / GROUP) }, (_, at) =>
      alike.slice(at * GROUP, (at + 1) * GROUP),
    ),
  );
  const common = { ...planStudy(spec, content, picks), seed, measure: measureOf(spec, question) };
  const studies = groups.map((group) => {
    const first = group[0]!.played;
    return { ...common, first, runs: upTo - first, variants: group.map(({ variant }) => variant) };
  });
  const tallies = await play({ game: spec.game, content }, studies);
  groups.forEach((group, place) =>
    group.forEach((comparison, index) => {
      comparison.add(tallies[place]!, index);
      comparison.played = upTo;
    }),
  );
}

export interface RateChange extends Difference {
  runs: number;
  before: Estimate;
  after: Estimate;
}

/** Plays a comparison on to the question's runs. Rejects if its variant cannot begin. */
async function changeOf(
  play: Play,
  spec: SimulationSpec,
  question: Question,
  comparison: Comparison,
): Promise<RateChange> {
  await playComparisons(play, spec, question, [comparison], question.runs);
  const { runs, wins, gained, lost, refusal, difference } = comparison;
  if (refusal !== undefined) throw new Error(refusal);
  const after = estimateOf({ runs, wins: wins + gained - lost });
  return { ...difference, runs, before: estimateOf({ runs, wins }), after };
}

/** The rate with and without a variant, such as a `Mechanic`'s `items`, on the same seeds. */
export function changeWith(
  play: Play,
  spec: SimulationSpec,
  question: Question,
  variant: Variant,
): Promise<RateChange> {
  return changeOf(play, spec, question, new Comparison(variant));
}

/**
 * Compares two contents on the same seeds. Each fills in what the picks leave open, such as a
 * scenario's boss. A later call of the result with more runs plays only the further ones.
 */
export function changeBetween(
  play: Play,
  spec: SimulationSpec,
  {
    before,
    after,
    ...rest
  }: Omit<Question, 'content' | 'runs'> & Record<'before' | 'after', unknown>,
): (runs: number) => Promise<RateChange> {
  const settled = (content: unknown) => ({
    ...settledPicks(spec, content, rest.picks),
    ...rest.picks,
  });
  const question = { ...rest, content: before, picks: settled(before) };
  const comparison = new Comparison({ content: after, ...planStudy(spec, after, settled(after)) });
  return (runs) => changeOf(play, spec, { ...question, runs }, comparison);
}
