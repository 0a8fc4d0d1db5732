import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { didYouMean, fileError, quote } from '#shared/content';
import { itemIn, type ContentModel } from '#shared/content/editing';
import {
  compareContents,
  describeChange,
  type ItemChange,
} from '#shared/content/editing/describe-changes';
import { messageOf, percent } from '#shared/kernel';
import { MAX_RUNS, settledPicks, signedPoints } from '#shared/simulation';
import { affectedBy, compareMatchup, matchupsOf } from '#shared/simulation/affected';
import { models, specs } from '#electron/host/catalog';
import { ContentStore } from '#electron/host/content';
import { readStores } from '#electron/storage/library-reader';
import { dataFolder, shippedDataDir } from '#electron/storage/locations';
import { gameOption } from './game-option';
import { withLibrary, withVersion } from './library';
import { InputRefused, printJson, printLines } from './output';
import { reportOrStop, type GlobalOptions } from './session';
import { wholeNumber } from './study-options';
import { withPool } from './with-pool';

type DiffOptions = GlobalOptions & {
  game?: string;
  simulate?: boolean;
  scenario?: string;
  runs: number;
  seed: number;
};

/** One side of a comparison. `games` are those that it is about; a version is about no other. */
interface Side {
  games: string[];
  isVersion?: boolean;
  content(model: ContentModel): unknown;
}

interface Comparison {
  model: ContentModel;
  before: unknown;
  after: unknown;
  changes: ItemChange[];
}

function openSide(word: string, { data, game, pack }: DiffOptions): Side {
  const open = (
    packs: string[],
    extend?: <Content>(model: ContentModel<Content>, shipped: Content) => Content,
  ) => {
    const store = new ContentStore({
      dataDir: shippedDataDir(),
      packs: [...pack, ...packs],
      game,
      extend,
    });
    reportOrStop(store.problems);
    return { store, content: (model: ContentModel) => store.withPacks(model) };
  };
  if (existsSync(word)) {
    const { store, content } = open([word]);
    return { games: store.packs.at(-1)!.readings.flatMap((each) => each.game ?? []), content };
  }
  const versions =
    readStores(dataFolder(data), 'versions', ({ history }) =>
      models.flatMap((model) =>
        history.versions(model.game).map(({ name }) => ({ name, game: model.game })),
      ),
    ) ?? [];
  const games = versions.filter(({ name }) => name === word).map((version) => version.game);
  if (games.length > 0) {
    return {
      games,
      isVersion: true,
      ...open([], (model, shipped) => withVersion(model, shipped, data, word) ?? shipped),
    };
  }
  if (word === 'shipped') return { games: [], ...open([]) };
  if (word === 'library') {
    return {
      games: models.map((model) => model.game),
      ...open([], (model, shipped) => withLibrary(model, shipped, data)),
    };
  }
  const hint = didYouMean(word, [...versions.map(({ name }) => name), 'shipped', 'library']);
  throw new InputRefused([
    fileError(word, `there is no such file, folder or named version${hint}`),
  ]);
}

/** An item that was added or removed is one change, with a null key. */
function changesDocument({ model: { game }, before, after, changes }: Comparison): object[] {
  return changes.flatMap(({ kind, id, status, changes: own }): object[] => {
    const whole = (content: unknown) => itemIn(content, kind, id) ?? null;
    if (status !== 'changed')
      return [{ game, kind, id, key: null, from: whole(before), to: whole(after) }];
    return own.map(({ key, from = null, to = null }) => ({ game, kind, id, key, from, to }));
  });
}

async function simulate(
  comparisons: Comparison[],
  { scenario, runs, seed }: DiffOptions,
  command: Command,
) {
  const questions = comparisons.flatMap(({ model, changes, ...contents }) => {
    const spec = specs.find(({ game }) => game === model.game);
    if (!spec) return [];
    const matchups = scenario
      ? matchupsOf(spec, contents).filter(({ picks }) => picks.scenario === scenario)
      : affectedBy(spec, model, contents, changes);
    return matchups.map((matchup) => ({ spec, matchup, question: { ...contents, runs, seed } }));
  });
  if (scenario && questions.length === 0)
    command.error(`error: there is no scenario ${quote(scenario)} to play`);
  const rates: { line: string; document: object }[] = [];
  const progress = () => ({ share: rates.length / questions.length, note: 'playing both' });
  await withPool(undefined, progress, async (pool) => {
    for (const { spec, matchup, question } of questions) {
      const { title, picks, isNew } = matchup;
      const rateAfter = compareMatchup(pool.play, spec, question, matchup);
      const rate = await rateAfter(question.runs).catch((cause: unknown) => {
        throw new Error(`${title} cannot be played: ${messageOf(cause)}`, { cause });
      });
      const { before, after, change, interval } = rate;
      const range = interval.map((end) => signedPoints(end)).join(' to ');
      const words = isNew
        ? `new, win rate ${percent(after.rate, 1)}`
        : `win rate ${percent(before.rate, 1)} to ${percent(after.rate, 1)}, ${signedPoints(change)} points (95% interval ${range})`;
      const about = { game: spec.game, ...settledPicks(spec, question.after, picks), runs };
      const figures = isNew ? { from: null } : { from: before.rate, change, interval };
      rates.push({
        line: `${title}: ${words}`,
        document: { ...about, to: after.rate, ...figures },
      });
    }
  });
  return rates;
}

export function registerDiff(program: Command): void {
  program
    .command('diff')
    .description('say what differs between two packs, sheets or named versions')
    .argument('<old>', 'a file or folder, a version’s name, `shipped` or `library`')
    .argument('[new]', 'the same', 'library')
    .addOption(gameOption('only this game, which also gets files that do not name theirs'))
    .option('--simulate', 'also give the change in win rate, on the same seeds')
    .option('--scenario <id>', 'what to simulate (default: the scenarios that the changes touch)')
    .option('--runs <n>', 'how many games with each', wholeNumber(1, MAX_RUNS), 1000)
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(-1e15, 1e15), 1)
    .action(async (older: string, newer: string, _options: unknown, command: Command) => {
      const options = command.optsWithGlobals<DiffOptions>();
      const sides = [openSide(older, options), openSide(newer, options)];
      const isCompared = ({ game }: ContentModel): boolean =>
        game === (options.game ?? game) &&
        sides.some(({ games }) => games.includes(game)) &&
        sides.every(({ games, isVersion }) => !isVersion || games.includes(game));
      const comparisons = models.filter(isCompared).map((model): Comparison => {
        const [before, after] = sides.map((side) => side.content(model));
        return { model, before, after, changes: compareContents(model, before, after) };
      });
      if (comparisons.length === 0 && sides.some(({ isVersion }) => isVersion)) {
        throw new Error(`${quote(older)} and ${quote(newer)} are not of the same game.`);
      }
      const changed = comparisons.filter(({ changes }) => changes.length > 0);
      const played = options.scenario ? comparisons : changed;
      const rates = options.simulate ? await simulate(played, options, command) : undefined;
      if (options.json) {
        return printJson({
          changes: changed.flatMap(changesDocument),
          win_rates: rates?.map(({ document }) => document),
        });
      }
      const lines = changed.flatMap(({ changes }) =>
        changes.map((each) => `${each.name}: ${describeChange(each)}`),
      );
      printLines([
        ...(lines.length > 0 ? lines : ['Nothing differs.']),
        ...(rates ?? []).map(({ line }) => line),
      ]);
    });
}
