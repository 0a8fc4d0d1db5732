import { InvalidArgumentError, Option, type Command } from 'commander';
import { didYouMean, quote } from '../../shared/formats';
import { counted, idSchema, percent } from '../../shared/kernel';
import {
  estimateOf,
  findInquiry,
  INQUIRIES,
  MAX_RUNS,
  type Study,
  type Tally,
} from '../../shared/simulation';
import { SimulationPool } from '../workers/pool';
import { printJson, printLines } from './output';
import { showProgress } from './progress-bar';
import { commissionBattle } from './simulate-battle';
import type { Refuse, SimulateOptions } from './simulate-commission';
import { commissionInquiry, settingsOf } from './simulate-inquiry';

const GAMES = ['battle', ...INQUIRIES.map(({ game }) => game)];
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

async function play(study: Study, workers?: number): Promise<Tally> {
  const pool = new SimulationPool({ workers });
  const job = pool.start(study);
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

function columns(rows: [string, string][], indent = ''): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `${indent}${label.padEnd(width)}  ${text}`);
}

async function simulate(game: string, _options: unknown, command: Command): Promise<void> {
  const refuse: Refuse = (message) => command.error(`error: ${message}`);
  if (!GAMES.includes(game)) {
    const hint = didYouMean(game, GAMES) || `; try ${GAMES.join(', ')}`;
    refuse(`there is no game ${quote(game)} to simulate${hint}`);
  }
  const options = command.optsWithGlobals<SimulateOptions>();
  const { runs, seed, workers, json } = options;
  const inquiry = findInquiry(game);
  if (inquiry && options.settings) {
    const settings = settingsOf(inquiry, options);
    if (json) return printJson(settings);
    return printLines(
      columns(settings.map(({ key, name, values }) => [key, `${name} (${values})`])),
    );
  }
  const commission = inquiry
    ? commissionInquiry(inquiry, options, refuse)
    : commissionBattle(options, refuse);

  const start = performance.now();
  const tally = await play({ ...commission.study, runs, seed }, workers);
  const seconds = Math.round(performance.now() - start) / 1000;
  if (json)
    return printJson({ game, ...commission.about, seed, seconds, ...commission.document(tally) });
  printLines([
    commission.title,
    ...columns(commission.rows(tally), '  '),
    `${counted(runs, 'run')} in ${seconds.toFixed(1)} s (${Math.round(runs / seconds)} a second)`,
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
  const builds = new Option(
    '--builds <kind>',
    "battle: the scenario's heroes (the default), random ones, or one random build for all",
  ).choices(['ready', 'random', 'alike']);
  const anyNumber = wholeNumber(-MAX_SEED, MAX_SEED);
  program
    .command('simulate')
    .description('play many games with bots and report how they end')
    .argument('<game>', GAMES.join(', '))
    .option('--scenario <id>', 'battle: what to play (default: the Quick battle)', contentId)
    .option('--monster <id>', "battle: another boss than the scenario's", contentId)
    .option('--map <id>', "battle: another map than the scenario's", contentId)
    .option('--players <n>', 'how many heroes or players', anyNumber)
    .addOption(builds)
    .option('--bot <name>', "who plays: tactical (the default), random, or one of the game's own")
    .option(
      '--set <key=value>',
      'not for the battle: a choice or a number to try; repeatable',
      setting,
    )
    .option('--settings', 'list what --set can set')
    .option('--runs <n>', 'how many games', wholeNumber(1, MAX_RUNS), DEFAULT_RUNS)
    .option('--seed <n>', 'the same seed gives the same games', anyNumber, 1)
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(1, MAX_WORKERS))
    .action(simulate);
}
