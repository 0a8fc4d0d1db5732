import { InvalidArgumentError, type Command } from 'commander';
import { didYouMean, quote } from '#shared/content';
import { describePlace } from '#shared/content/changes';
import { counted, percent, sumOf } from '#shared/kernel';
import {
  describeTuning,
  estimateDocument,
  parameterFor,
  tuneParameter,
  USUAL_TUNING_EFFORT,
} from '#shared/simulation';
import type { Probe, Tally } from '#shared/simulation';
import { EXIT } from './output';
import { measureOption, printAnswer, studyCommand, type Asked } from './study-options';
import { withPool } from './with-pool';

function wantedRate(text: string): number {
  const [, number, sign] = /^(\d*\.?\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const rate = Number(number) / (sign ? 100 : 1);
  if (rate >= 0 && rate <= 1) return rate;
  throw new InvalidArgumentError(
    'Write a rate from 0 to 1, such as 0.6, or a percentage, such as 60%.',
  );
}

async function tune(asked: Asked): Promise<void> {
  const { spec, question, options } = asked;
  const { vary: key, target } = options as { vary?: string; target?: number };
  if (key === undefined || target === undefined) {
    return asked.refuse('tune needs --vary KEY and --target RATE; --settings lists the keys');
  }
  const numbers = spec.parameters(question.content, question.picks).filter((one) => 'range' in one);
  const keys = numbers.map(({ place }) => describePlace(place!));
  const parameter =
    parameterFor(numbers, key) ??
    asked.refuse(
      `this ${spec.noun} has no number ${quote(key)}${didYouMean(key, keys)}; --settings lists them`,
    );

  const played = new Map<number, number>();
  const games = (): number => sumOf([...played.values()], (runs) => runs);
  const onProbe = ({ value }: Probe, { runs }: Tally): void => void played.set(value, runs);
  const progress = () => ({
    share: Math.min(1, games() / (USUAL_TUNING_EFFORT * question.runs)),
    note: counted(games(), spec.noun),
  });
  const { result, seconds } = await withPool(options.workers, progress, (pool) =>
    tuneParameter(pool.play, spec, question, { parameter, target, onProbe }),
  );
  const { verdict, best, probes } = result;
  const tried = probes.map((probe) => ({ value: probe.value, ...estimateDocument(probe) }));
  const document = {
    key: describePlace(parameter.place!),
    was: parameter.value,
    target,
    verdict,
    value: best.value,
    ...estimateDocument(best),
    games: games(),
    tried,
  };
  printAnswer(asked, seconds, document, [
    `${parameter.label} is ${parameter.value}. ${describeTuning(result, target).join(' ')}`,
    `Tried ${probes.map(({ value, rate }) => `${value} (${percent(rate)})`).join(', ')}`,
    `${counted(games(), spec.noun)} in ${seconds.toFixed(1)} s`,
  ]);
  if (verdict === 'out-of-reach') process.exitCode = EXIT.problems;
}

export function registerTune(program: Command): void {
  studyCommand(program, 'tune', tune)
    .description('find the value of one number that gives a wanted win rate')
    .option('--vary <key>', 'the number to change, as --settings lists it')
    .option('--target <rate>', 'the wanted rate, as 0.6 or 60%', wantedRate)
    .addOption(measureOption());
}
