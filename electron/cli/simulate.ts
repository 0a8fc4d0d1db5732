import { InvalidArgumentError, Option, type Command } from 'commander';
import { didYouMean, quote } from '#shared/content';
import { counted, idSchema, percent } from '#shared/kernel';
import { gamesWith, loadPart } from '#shared/games/catalog';
import { SIMULATE_BUILDS_FLAG, SIMULATE_ID_FLAGS } from '#shared/protocol/released-names';
import { describePlace } from '#shared/content/changes';
import {
  contentWith,
  estimateOf,
  MAX_RUNS,
  planStudy,
  prepareStudy,
  resultDocument,
  type Study,
  type Tally,
} from '#shared/simulation';
import { SimulationPool } from '#electron/workers/pool';
import { printJson, printLines } from './output';
import { showProgress } from './progress-bar';
import { loadGameContent, type GlobalOptions } from './session';
import { columns, describeResult } from './simulate-report';
import { listSettings, readSettings, type Refuse, type SettingOptions } from './simulate-settings';

type SimulateOptions = GlobalOptions &
  SettingOptions & { settings?: boolean; runs: number; seed: number; workers?: number };

const GAMES = gamesWith('simulation');
const DEFAULT_RUNS = 2000;
const MAX_WORKERS = 64;
const MAX_SEED = 2 ** 53 - 1;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === MAX_SEED ? '' : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

async function play(study: Study, endings: string[], workers?: number): Promise<Tally> {
  const pool = new SimulationPool({ workers });
  const job = pool.start(study, { endings });
  const hideProgress = showProgress(() => {
    const { runs, rate } = estimateOf(job.tally());
    const sofar = runs > 0 ? `, ${percent(rate)} won so far` : '';
    return { share: runs / study.runs, note: `${runs} of ${study.runs}${sofar}` };
  });
  try {
    await job.ended;
    return job.tally();
  } finally {
    hideProgress();
    await pool.close();
  }
}

async function simulate(game: string, _options: unknown, command: Command): Promise<void> {
  const refuse: Refuse = (message) => command.error(`error: ${message}`);
  const spec = await loadPart(game, 'simulation');
  if (!spec) {
    const hint = didYouMean(game, GAMES) || `; try ${GAMES.join(', ')}`;
    refuse(`there is no game ${quote(game)} to simulate${hint}`);
  }
  const options = command.optsWithGlobals<SimulateOptions>();
  const { runs, seed, workers, json } = options;
  const { content } = loadGameContent(options, game);
  const { picks, changes } = readSettings(spec, content, options, refuse);
  const study = { game, content, ...planStudy(spec, content, picks, changes), runs, seed };
  const prepared = prepareStudy(spec, study);
  if ('reason' in prepared) throw new Error(prepared.reason);
  if (options.settings) {
    const settings = listSettings(spec, content, picks);
    if (json) return printJson(settings);
    return printLines(
      columns(settings.map(({ key, name, values }) => [key, `${name} (${values})`])),
    );
  }

  const start = performance.now();
  const tally = await play(study, Object.keys(spec.endings), workers);
  const seconds = Math.round(performance.now() - start) / 1000;
  const result = { content: contentWith(spec, content, changes), picks, tally };
  if (json)
    return printJson({ game, ...picks, changes, seed, seconds, ...resultDocument(spec, result) });
  const settings = [
    ...Object.entries(picks),
    ...changes.map((one) => [describePlace(one), one.value]),
  ];
  printLines([
    `${spec.title?.(content, picks) ?? game}: ${settings.map((one) => one.join(' ')).join(', ')}`,
    ...describeResult(spec, result),
    `${counted(tally.runs, 'run')} in ${seconds.toFixed(1)} s (${Math.round(tally.runs / seconds)} a second)`,
  ]);
}

function setting(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, key, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('Write KEY=VALUE.');
  return [...earlier, [key.trim(), value.trim()]];
}

function contentId(text: string): string {
  const id = idSchema.safeParse(text).data;
  if (id === undefined) throw new InvalidArgumentError('An id has 1 to 80 characters.');
  return id;
}

export function registerSimulate(program: Command): void {
  const { help, choices } = SIMULATE_BUILDS_FLAG;
  const anyNumber = wholeNumber(-MAX_SEED, MAX_SEED);
  const command = program
    .command('simulate')
    .description('play many games with bots and report how they end')
    .argument('<game>', GAMES.join(', '));
  for (const [flag, description] of Object.entries(SIMULATE_ID_FLAGS)) {
    command.option(`--${flag} <id>`, description, contentId);
  }
  command
    .option('--players <n>', 'how many heroes or players', anyNumber)
    .addOption(new Option('--builds <kind>', help).choices(choices))
    .option('--bot <name>', "who plays: tactical (the default), random, or one of the game's own")
    .option('--set <key=value>', 'a choice or a number to try; repeatable', setting)
    .option('--settings', 'list what --set can set')
    .option('--runs <n>', 'how many games', wholeNumber(1, MAX_RUNS), DEFAULT_RUNS)
    .option('--seed <n>', 'the same seed gives the same games', anyNumber, 1)
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(1, MAX_WORKERS))
    .action(simulate);
}
