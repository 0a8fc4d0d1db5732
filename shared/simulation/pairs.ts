import { Random, type Refusal } from '#shared/kernel';
import type { Experiment } from './experiment';
import { withReplacements } from './mechanics';
import type { SimulationSpec } from './spec';
import { playRuns, playTrial, prepareStudy, runSeed } from './study';
import type { RunRange, Study, Variant } from './study';
import { rowsOf, TallyBuilder, USED, type Tally } from './tally';

/** The tables of a study with variants. Their rows are the variants' indices. */
export const PAIR_TABLES = {
  /** Runs that count for the measure in both versions. */
  runs: 'paired runs',
  /** Of those, the runs that the study itself won. */
  wins: 'paired wins',
  gained: 'gained',
  lost: 'lost',
  /** Runs that had to be played again. */
  replayed: 'replayed',
  /** Its one row is why the variant cannot begin. */
  refused: (variant: number): string => `refused ${variant}`,
} as const;

const ignore = (): void => undefined;

function prepareVariant(
  spec: SimulationSpec,
  study: Study,
  variant: Variant,
): Experiment | Refusal {
  const content = withReplacements(spec, variant.content ?? study.content, variant.items);
  const { plan = study.plan, changes = study.changes } = variant;
  return 'reason' in content ? content : prepareStudy(spec, { content, plan, changes });
}

/** Takes the place of `playRuns` for a study with variants. */
export function pairPlayer(
  spec: SimulationSpec,
  study: Study,
): (experiment: Experiment, range: RunRange, onRun?: (index: number) => void) => Tally {
  const { variants = [], measure } = study;
  const prepared: (Experiment | Refusal)[] = [];

  /** Null if the run does not count for the measure. A shared win goes by lot, alike in both. */
  function isWon(tally: Tally, { content }: Experiment, run: number): boolean | null {
    if (!measure) return tally.wins > 0;
    const rate = spec.measures(tally, content, measure.picks).find(({ id }) => id === measure.id);
    if (!rate?.runs) return null;
    return Random.named(runSeed(study.seed, run), 'lot').fraction() < rate.rate;
  }

  function replay(experiment: Experiment, run: number): boolean | null {
    if (measure)
      return isWon(
        playRuns(experiment, { seed: study.seed, first: run, count: 1 }),
        experiment,
        run,
      );
    const seed = runSeed(study.seed, run);
    const { setup, botFor } = experiment.trial(seed, ignore);
    return playTrial(experiment, { setup, botFor }, seed).won;
  }

  return (experiment, { seed, first, count }, onRun) => {
    const builder = new TallyBuilder();
    const detailed = variants.some(({ needs }) => needs !== undefined);
    const runs = Array.from({ length: count }, (_, offset) => {
      const run = first + offset;
      const tally = playRuns(experiment, { seed, first: run, count: 1, detailed }, onRun);
      builder.add({ ...tally, tables: {}, examples: {} });
      return { run, before: isWon(tally, experiment, run), used: rowsOf(tally, USED) };
    });
    variants.forEach((variant, index) => {
      const other = (prepared[index] ??= prepareVariant(spec, study, variant));
      if ('reason' in other) return builder.count(PAIR_TABLES.refused(index), other.reason, count);
      for (const { run, before, used } of runs) {
        if (before === null) continue;
        const mayDiffer = variant.needs === undefined || used.has(variant.needs);
        if (mayDiffer) onRun?.(run);
        if (mayDiffer) builder.count(PAIR_TABLES.replayed, index);
        const after = mayDiffer ? replay(other, run) : before;
        if (after === null) continue;
        builder.count(PAIR_TABLES.runs, index);
        if (before) builder.count(PAIR_TABLES.wins, index);
        if (after !== before) builder.cite(PAIR_TABLES[after ? 'gained' : 'lost'], index, run);
      }
    });
    return builder.tally();
  };
}
