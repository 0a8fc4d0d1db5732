import { InvalidArgumentError, Option, type Command } from 'commander';
import { didYouMean, quote } from '#shared/content';
import { describePlace, type ContentChange } from '#shared/content/changes';
import { loadSimulation, SIMULATIONS } from '#shared/games/catalog';
import { idSchema } from '#shared/kernel';
import { SIMULATE_BUILDS_FLAG, SIMULATE_ID_FLAGS } from '#shared/protocol/released-names';
import { contentWith, MAX_RUNS, planStudy, prepareStudy, TallyBuilder } from '#shared/simulation';
import type { Question, SimulationSpec, Study } from '#shared/simulation';
import { printJson, printLines } from './output';
import { loadGameContent, type GlobalOptions } from './session';
import { columns } from './simulate-report';
import { listSettings, readSettings, type Refuse, type SettingOptions } from './simulate-settings';

type StudyOptions = GlobalOptions &
  SettingOptions & {
    settings?: boolean;
    runs?: number;
    seed: number;
    workers?: number;
    measure?: string;
  };

/** What `simulate`, `explain` and `tune` are asked about. */
export interface Asked {
  spec: SimulationSpec;
  study: Study;
  /** Its content has the changes in it. */
  question: Question;
  changes: ContentChange[];
  options: StudyOptions;
  refuse: Refuse;
}

const USUAL_RUNS = 2000;
const MAX_WORKERS = 64;
const MAX_SEED = 2 ** 53 - 1;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === MAX_SEED ? '' : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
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

async function readAsked(game: string, command: Command): Promise<Asked> {
  const refuse: Refuse = (message) => command.error(`error: ${message}`);
  const found = await loadSimulation(game);
  if (!found) {
    const hint = didYouMean(game, SIMULATIONS) || `; try ${SIMULATIONS.join(', ')}`;
    refuse(`there is no game ${quote(game)} to ${command.name()}${hint}`);
  }
  const { spec, owner } = found;
  const options = command.optsWithGlobals<StudyOptions>();
  const { runs = spec.usualRuns ?? USUAL_RUNS, seed, measure } = options;
  const { content } = loadGameContent(options, owner);
  const { picks, changes } = readSettings(spec, content, options, refuse);
  const study = { game, content, ...planStudy(spec, content, picks, changes), runs, seed };
  const prepared = prepareStudy(spec, study);
  if ('reason' in prepared) throw new Error(prepared.reason);
  const rates = spec.measures(new TallyBuilder().tally(), content, picks).map(({ id }) => id);
  if (measure !== undefined && !rates.includes(measure)) {
    refuse(`--measure must be one of ${rates.join(', ')}, not ${quote(measure)}`);
  }
  const question = { content: contentWith(spec, content, changes), picks, runs, seed, measure };
  return { spec, study, question, changes, options, refuse };
}

/** Adds a command that takes a game and the options of a study. It answers `--settings` itself. */
export function studyCommand(
  program: Command,
  name: string,
  act: (asked: Asked) => Promise<void>,
): Command {
  const { help, choices } = SIMULATE_BUILDS_FLAG;
  const anyNumber = wholeNumber(-MAX_SEED, MAX_SEED);
  const command = program.command(name).argument('<game>', SIMULATIONS.join(', '));
  for (const [flag, description] of Object.entries(SIMULATE_ID_FLAGS)) {
    command.option(`--${flag} <id>`, description, contentId);
  }
  return command
    .option('--players <n>', 'how many heroes or players', anyNumber)
    .addOption(new Option('--builds <kind>', help).choices(choices))
    .option('--difficulty <level>', 'story, standard (the default) or heroic')
    .option(
      '--bot <name>',
      "who plays: tactical (the default), expert, random, or one of the game's own",
    )
    .option('--set <key=value>', 'a choice or a number to try; repeatable', setting)
    .option('--settings', 'list what --set can set')
    .option('--runs <n>', `how many games (usually ${USUAL_RUNS})`, wholeNumber(1, MAX_RUNS))
    .option('--seed <n>', 'the same seed gives the same games', anyNumber, 1)
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(1, MAX_WORKERS))
    .action(async (game: string) => {
      const asked = await readAsked(game, command);
      if (!asked.options.settings) return act(asked);
      const settings = listSettings(asked.spec, asked.study.content, asked.question.picks);
      if (asked.options.json) return printJson(settings);
      printLines(columns(settings.map(({ key, name, values }) => [key, `${name} (${values})`])));
    });
}

export function measureOption(): Option {
  return new Option('--measure <id>', "which of the game's rates counts (default: the first)");
}

/** Prints a result after what was asked: as JSON, or as lines under a heading. */
export function printAnswer(
  asked: Asked,
  seconds: number,
  document: object,
  lines: string[],
): void {
  const {
    spec,
    study,
    question: { picks, seed },
    changes,
    options,
  } = asked;
  const { game } = spec;
  if (options.json) return printJson({ game, ...picks, changes, seed, seconds, ...document });
  const settings = [
    ...Object.entries(picks),
    ...changes.map((one) => [describePlace(one), one.value]),
  ];
  const heading = settings.map((one) => one.join(' ')).join(', ');
  printLines([`${spec.title?.(study.content, picks) ?? game}: ${heading}`, ...lines]);
}
