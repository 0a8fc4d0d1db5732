import { extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { didYouMean, picturesUsedBy, quote } from '#shared/content';
import { listOf } from '#shared/content/editing';
import { gamesWith, loadPart } from '#shared/games/catalog';
import { counted } from '#shared/kernel';
import {
  FORMATS,
  MAX_BACK_OFFSET,
  PAPERS,
  addressSchema,
  componentsOf,
  planKit,
  printRequestSchema,
  printOptionsSchema,
  type PrintRequest,
} from '#shared/print';
import { shippedWith } from '#electron/host/content';
import { modelOf } from '#electron/host/library';
import { dataFolder, shippedDataDir } from '#electron/storage/locations';
import { PrintQueue } from '#electron/print/print-queue';
import type { PrintedFile, PrintJob } from '#electron/print/print-files';
import { readPictures } from '#electron/storage/library-reader';
import { collectGarbage } from '#electron/threads/garbage';
import { withVersion } from './library';
import { printJson, printLines } from './output';
import { showProgress } from './progress-bar';
import { loadGameContent, type GlobalOptions } from './session';
import { wholeNumber } from './study-options';
import { StagedFiles } from './write-files';

type ExportOptions = GlobalOptions & {
  out: string;
  paper: string;
  format: string[];
  components?: string[];
  only?: PrintRequest['only'];
  kit?: string;
  players?: number;
  heroes?: string[];
  difficulty?: string;
  since?: string;
  address?: string;
  inkSaving?: boolean;
  frontsOnly?: boolean;
  duplex?: boolean;
  bleed?: boolean;
  cropMarks: boolean;
  backOffset?: number[];
};

const GAMES = gamesWith('print');

function words(text: string): string[] {
  return text.split(',').map((word) => word.trim().toLowerCase());
}

function formats(text: string): string[] {
  if (words(text).every((word) => FORMATS.some((format) => format === word))) return words(text);
  throw new InvalidArgumentError(`Choose from ${FORMATS.join(', ')}, with commas between them.`);
}

function items(text: string, earlier: PrintRequest['only'] = []): PrintRequest['only'] {
  const [, kind, id] = /^([a-z]{1,40})\/(.{1,80})$/.exec(text) ?? [];
  if (kind && id) return [...earlier, { kind, id }];
  throw new InvalidArgumentError('Write KIND/ID, such as monsters/stone-guardian.');
}

function address(text: string): string {
  const { data, error } = addressSchema.safeParse(text);
  if (error) throw new InvalidArgumentError(error.issues[0]!.message);
  return data;
}

function offset(text: string): number[] {
  const numbers = words(text).map((word) => (word === '' ? NaN : Number(word)));
  if (printOptionsSchema.shape.backOffset.safeParse(numbers).success) return numbers;
  throw new InvalidArgumentError(
    `Write RIGHT,DOWN, each from -${MAX_BACK_OFFSET} to ${MAX_BACK_OFFSET}.`,
  );
}

function refuse(command: Command, what: string, word: string, known: string[]): never {
  const hint = didYouMean(word, known) || `; try ${known.join(', ')}`;
  return command.error(`error: there is no ${what} ${quote(word)} to export${hint}`);
}

/** Also refuses what the game does not have. */
async function requestOf(game: string, command: Command): Promise<PrintRequest> {
  const options = command.optsWithGlobals<ExportOptions>();
  const { components, only, kit, players, heroes, difficulty, since } = options;
  const spec = (await loadPart(game, 'print')) ?? refuse(command, 'game', game, GAMES);
  const kinds = [...new Set(componentsOf(spec).flatMap((one) => one.kinds))];
  for (const { kind } of only ?? [])
    if (!kinds.includes(kind)) refuse(command, 'kind', kind, kinds);
  const offered = componentsOf(spec).map(({ id }) => id);
  for (const id of components ?? [])
    if (!offered.includes(id)) refuse(command, 'component', id, offered);
  if (kit === undefined && (players ?? heroes ?? difficulty) !== undefined)
    command.error('error: --players, --heroes and --difficulty need --kit');
  if (kit === '' || since === '') command.error('error: --kit and --since need a name');
  const isPdfAlone = (kit ?? since) && command.getOptionValueSource('format') === 'default';
  return printRequestSchema.parse({
    game,
    components,
    only,
    kit: kit && { scenario: kit, players, heroes, difficulty },
    since,
    address: options.address ?? pathToFileURL(resolve(options.out)).href,
    formats: isPdfAlone ? ['pdf'] : options.format,
    options: { ...options, duplex: options.duplex ?? !(options.frontsOnly ?? kit ?? since) },
  });
}

async function checkKit({ game, kit }: PrintRequest, content: unknown, command: Command) {
  const choices = kit && (await loadPart(game, 'print'))?.kit?.choices(content);
  const plan = choices && planKit(choices, kit);
  if (plan && 'reason' in plan) command.error(`error: ${plan.reason}`);
}

function checkStyle(
  { options: { style } }: PrintRequest,
  content: unknown,
  command: Command,
): void {
  const known = listOf(content, 'styles').map(({ id }) => id);
  if (style !== undefined && !known.includes(style)) refuse(command, 'card style', style, known);
}

/** A named version, or what ships. */
function versionOf(game: string, name: string, command: Command): unknown {
  const model = modelOf(game);
  const shipped = shippedWith(model, shippedDataDir()).content;
  const version = withVersion(model, shipped, command.optsWithGlobals<ExportOptions>().data, name);
  if (version || name === 'shipped') return version ?? shipped;
  return command.error(
    `error: ${game} has no version ${quote(name)}; name one in the Workshop's History, or use shipped`,
  );
}

/** Resolves to the warnings. */
async function print(job: PrintJob, onFile: (file: PrintedFile) => void): Promise<string[]> {
  // Reading a large pack swells the heap, and this thread now only waits.
  collectGarbage({ shrinks: true });
  const queue = new PrintQueue();
  const stopped = Promise.withResolvers<never>();
  const run = queue.start(job, false, (file) => {
    try {
      onFile(file);
      // An idle thread collects no garbage, so the bytes are freed by hand.
      (file.bytes.buffer as ArrayBuffer).transfer(0);
    } catch (error) {
      stopped.reject(error);
    }
  });
  const hideProgress = showProgress(() => run);
  try {
    return (await Promise.race([run.ended, stopped.promise])).warnings;
  } finally {
    hideProgress();
    queue.close();
  }
}

async function exportSet(game: string, _options: unknown, command: Command): Promise<void> {
  const order = await requestOf(game, command);
  const options = command.optsWithGlobals<ExportOptions>();
  const { content, pictures: packed } = loadGameContent(options, game);
  await checkKit(order, content, command);
  checkStyle(order, content, command);
  const earlier = order.since && versionOf(game, order.since, command);
  const lacking = picturesUsedBy(content).filter(
    (hash) => !packed.some((one) => one.hash === hash),
  );
  const pictures = [
    ...packed.map(({ bytes }) => bytes),
    ...readPictures(dataFolder(options.data), lacking),
  ];
  // Each file goes to the disk as it is made, so memory does not grow with the set.
  using staged = new StagedFiles();
  const files = new Map<string, string>();
  const job = { order, content, earlier, pictures };
  const warnings = await print(job, ({ name, bytes, component }) => {
    staged.add({ name: resolve(options.out, name), bytes });
    files.set(resolve(options.out, name), component);
  });
  if (files.size === 0) throw new Error('None of those components comes in those formats.');
  staged.putInPlace();
  printLines(
    warnings.map((warning) => `warning: ${warning}`),
    process.stderr,
  );
  if (!options.json)
    return printLines([`Wrote ${counted(files.size, 'file')} to ${resolve(options.out)}.`]);
  const listed = [...files].map(([name, component]) => ({
    path: name,
    kind: extname(name).slice(1),
    component,
  }));
  printJson({ files: listed, warnings });
}

export function registerExport(program: Command): void {
  const format = new Option('--format <list>', `any of ${FORMATS.join(',')}`).argParser(formats);
  const kit = new Option('--kit <scenario>', 'all that one evening needs, as kit.pdf');
  const duplex = new Option('--duplex', 'print backs in a kit or with --since too');
  program
    .command('export')
    .description('write the print-and-play set')
    .argument('<game>', GAMES.join(', '))
    .requiredOption('--out <dir>', 'the folder to write to')
    .addOption(new Option('--paper <size>', 'the paper').choices(Object.keys(PAPERS)).default('a4'))
    .addOption(format.default(['pdf', 'md', 'json'], 'pdf,md,json'))
    .option('--components <list>', 'only these, such as rulebook,monster-cards', words)
    .option(
      '--only <kind/id>',
      'an item and what it needs, such as maps/caldera; repeatable',
      items,
    )
    .addOption(kit.conflicts(['components', 'only']))
    .option('--players <n>', "the size of the kit's party", wholeNumber(1, 999))
    .option('--heroes <list>', "the kit's heroes, if not the scenario's own", words)
    .option(
      '--difficulty <level>',
      "the kit's difficulty, such as heroic",
      (text) => words(text)[0],
    )
    .option('--since <version>', 'only what has changed since a named version, or since shipped')
    .option('--address <url>', 'where the folder will be hosted, for Tabletop Simulator', address)
    .option('--style <id>', 'the style of cards that have none of their own, such as midnight')
    .option('--ink-saving', 'leave backgrounds white')
    .option('--fronts-only', 'for a printer that prints on one side')
    .addOption(duplex.conflicts('frontsOnly'))
    .option('--bleed', 'extend each card 3 mm past its trim, on sheets and in PNGs')
    .option('--no-crop-marks', 'leave out the crop marks')
    .option('--back-offset <right,down>', 'move the backs of cards, in millimetres', offset)
    .action(exportSet);
}
