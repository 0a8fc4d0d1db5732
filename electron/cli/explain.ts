import type { Command } from 'commander';
import { counted, percent, sumOf } from '#shared/kernel';
import { describeDownfall, describeStalls, explain, explanationDocument } from '#shared/simulation';
import {
  describeTurned,
  findingsOf,
  flagOf,
  signedPoints,
  turningRemovals,
} from '#shared/simulation';
import type { Effect, Explanation, SimulationSpec } from '#shared/simulation';
import { columns, describeMeasure } from './simulate-report';
import { measureOption, printAnswer, studyCommand, type Asked } from './study-options';
import { withPool } from './with-pool';

const [DEFEATS_SHOWN, EFFECTS_SHOWN] = [5, 10];

function describeEffect({ change, interval }: Effect): string {
  const [points, low, high] = [change, ...interval].map((one) => signedPoints(one, 0));
  return `${points!.padStart(4)} (${low} to ${high})`;
}

function section(title: string, rows: [string, string][]): string[] {
  return rows.length > 0 ? ['', title, ...columns(rows, '  ')] : [];
}

function describeExplanation(spec: SimulationSpec, explanation: Explanation): string[] {
  const { rate, tally, defeats, levers, without } = explanation;
  const lost = sumOf(defeats, ({ runs }) => runs);
  const strongest = <Row extends Effect>(rows: Row[]): Row[] =>
    rows.filter(({ clear }) => clear).slice(0, EFFECTS_SHOWN);
  const flagged = (['never used', 'dead weight'] as const).flatMap((flag) => {
    const names = without
      .filter((one) => flagOf(one) === flag)
      .map(({ mechanic }) => mechanic.name);
    return names.length > 0
      ? [
          '',
          `${flag === 'never used' ? 'Never used' : 'Worth under 5 points'}: ${names.join(', ')}`,
        ]
      : [];
  });
  return [
    `${rate.name} ${describeMeasure(rate)}`,
    ...describeStalls(tally),
    '',
    ...findingsOf(spec, explanation).map(({ text, run }) =>
      run === undefined ? text : `${text} See run ${run}.`,
    ),
    ...section(
      'Defeats: who falls first, and to what',
      defeats
        .slice(0, DEFEATS_SHOWN)
        .map((one) => [
          percent(one.runs / lost).padStart(4),
          `${one.who ? `${one.who}, to ` : ''}${describeDownfall(one)}`,
        ]),
    ),
    ...section(
      'Levers: points of change, with 95% intervals',
      strongest(levers).map((one) => [
        describeEffect(one),
        `${one.parameter.label} ${one.parameter.value} to ${one.value} (${one.key})`,
      ]),
    ),
    ...section(
      'Without',
      strongest(without).map((one) => [
        describeEffect(one),
        `${one.mechanic.name} (${one.mechanic.kind})`,
      ]),
    ),
    ...section(
      'Taken away from all seats alike',
      turningRemovals(without).map((one) => [one.mechanic.name, describeTurned(one, spec.noun)]),
    ),
    ...flagged,
  ];
}

async function answer(asked: Asked): Promise<void> {
  const { spec, question, options } = asked;
  let latest: Explanation | undefined;
  const progress = () => ({
    share: latest?.progress ?? 0,
    note: counted(latest?.games ?? 0, spec.noun),
  });
  const { result, seconds } = await withPool(options.workers, progress, async (pool) => {
    for await (latest of explain(pool.play, spec, question));
    return latest!;
  });
  printAnswer(asked, seconds, explanationDocument(spec, result), [
    ...describeExplanation(spec, result),
    '',
    `${counted(result.games, spec.noun)} in ${seconds.toFixed(1)} s. Changes within the noise are left out; --json has all.`,
  ]);
}

export function registerExplain(program: Command): void {
  studyCommand(program, 'explain', answer)
    .description('say why a game ends as it does, and which numbers and parts matter')
    .addOption(measureOption());
}
