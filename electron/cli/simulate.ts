import { InvalidArgumentError, Option, type Command } from 'commander';
import { didYouMean, quote } from '../../shared/formats';
import { battleBots, stagePlan, studyPlanSchema } from '../../shared/games/battle';
import {
  battleReport,
  estimateOf,
  LABORATORIES,
  MAX_RUNS,
  percent,
  type Study,
  type Tally,
} from '../../shared/simulation';
import { SimulationPool } from '../workers/pool';
import { printJson, printLines } from './output';
import { showProgress } from './progress-bar';
import { loadCheckedContent, type GlobalOptions } from './session';
import { describeSimulation, simulationDocument } from './simulate-report';

type SimulateOptions = GlobalOptions & {
  scenario?: string;
  monster?: string;
  map?: string;
  players?: number;
  builds: string;
  bot: string;
  runs: number;
  seed: number;
  workers?: number;
};

const GAMES = LABORATORIES.map(({ module }) => module.id);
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

async function simulate(game: string, _options: unknown, command: Command): Promise<void> {
  if (!GAMES.includes(game)) {
    const hint = didYouMean(game, GAMES) || `; try ${GAMES.join(', ')}`;
    command.error(`error: there is no game ${quote(game)} to simulate${hint}`);
  }
  const options = command.optsWithGlobals<SimulateOptions>();
  const content = loadCheckedContent(options);
  const { runs, seed, workers, scenario, monster, map, players, builds, bot } = options;
  const most = content.rules.party.max_heroes;
  if (players !== undefined && (players < 1 || players > most)) {
    command.error(`error: --players must be 1 to ${most}, not ${players}`);
  }
  const plan = studyPlanSchema.parse({ scenario, monster, map, players, builds, bot });
  const staging = stagePlan(content, plan);
  if ('reason' in staging) throw new Error(staging.reason);

  const start = performance.now();
  const tally = await play({ game, content, plan, runs, seed }, workers);
  const seconds = Math.round(performance.now() - start) / 1000;
  const report = battleReport(staging.battle.codex, tally);
  const result = { plan, setup: staging.setup, seed, report, seconds };
  if (options.json) printJson(simulationDocument(result));
  else printLines(describeSimulation(result));
}

function contentId(text: string): string {
  const id = studyPlanSchema.shape.scenario.safeParse(text).data;
  if (id === undefined) throw new InvalidArgumentError('An id has 1 to 80 characters.');
  return id;
}

export function registerSimulate(program: Command): void {
  const bot = new Option('--bot <name>', 'who plays the heroes').choices(Object.keys(battleBots));
  const builds = new Option(
    '--builds <kind>',
    "the scenario's heroes, random ones, or one random build for the whole party",
  ).choices(['ready', 'random', 'alike']);
  const anyNumber = wholeNumber(-MAX_SEED, MAX_SEED);
  program
    .command('simulate')
    .description('play many games with bots and report how they end')
    .argument('<game>', GAMES.join(', '))
    .option('--scenario <id>', 'what to play (default: the Quick battle)', contentId)
    .option('--monster <id>', "another boss than the scenario's", contentId)
    .option('--map <id>', "another map than the scenario's", contentId)
    .option('--players <n>', "how many heroes (default: the scenario's intended party)", anyNumber)
    .addOption(builds.default('ready'))
    .addOption(bot.default('tactical'))
    .option('--runs <n>', 'how many games', wholeNumber(1, MAX_RUNS), DEFAULT_RUNS)
    .option('--seed <n>', 'the same seed gives the same games', anyNumber, 1)
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(1, MAX_WORKERS))
    .action(simulate);
}
