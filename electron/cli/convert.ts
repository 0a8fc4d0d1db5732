import { dirname, extname, join } from 'node:path';
import type { Command } from 'commander';
import { parse } from 'yaml';
import { itemsOf, listOf, type ContentModel } from '#shared/content/editing';
import {
  convertFiles,
  describeDamaged,
  encodeText,
  favouring,
  fileError,
  hasErrors,
  mergedPacks,
  quote,
  writePackFiles,
  writePackYaml,
  writePackZip,
  writePictureFiles,
  type Conversion,
  type NamedBytes,
} from '#shared/content';
import type { FileDiagnostic } from '#shared/protocol';
import type { ContentStore } from '#electron/host/content';
import { findFileOnDisk, isFolder, loadPack } from '#electron/host/content-files';
import { modelOf } from '#electron/host/library';
import { decodePictures, withDecoded } from '#electron/print/plain-pictures';
import { models } from '#electron/host/catalog';
import { DEFAULT_GAME } from '#shared/protocol/released-names';
import { gameOption } from './game-option';
import { EXIT, InputRefused, printJson, printLines, printProblems } from './output';
import { openContent, type GlobalOptions } from './session';
import { writeFiles } from './write-files';

type Writer = (out: string, conversion: Conversion, store: ContentStore) => NamedBytes[];

const WRITERS = new Map<string, Writer>([
  ['.yaml', besidePictures((yaml) => yaml)],
  ['.yml', besidePictures((yaml) => yaml)],
  ['.json', besidePictures((yaml) => `${JSON.stringify(parse(yaml), null, 2)}\n`)],
  [
    '.zip',
    (name, { game, kept, pictures }) => [
      { name, bytes: writePackZip(kept, pictures, modelOf(game)) },
    ],
  ],
  ...models.flatMap(exporterOf),
  [
    '',
    (out, { game, kept, pictures }) => within(out, writePackFiles(kept, pictures, modelOf(game))),
  ],
]);

const OUTS = [
  'a .yaml, .json or .zip file',
  'a folder',
  ...models.flatMap(({ commands }) => commands?.exporter?.description ?? []),
]
  .map((out, index, all) => (index === all.length - 1 ? `or ${out}` : out))
  .join(', ');

export function registerConvert(program: Command): void {
  program
    .command('convert')
    .description(
      "read Tiled, Universal VTT, Secretariat, the prototype's files or a pack, and write ours",
    )
    .argument('<file>', 'a file, or the folder of a pack')
    .option('--out <file>', `${OUTS} (default: YAML on standard output)`)
    .addOption(gameOption('the game of files that do not name theirs'))
    .action((path: string, _options: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions & { out?: string; game?: string }>();
      const { out, json } = options;
      const write = out === undefined ? undefined : writerFor(out, command);
      const store = openContent(options);
      const { files, problems: unread } = loadPack(path);
      const converted =
        unread.length > 0
          ? null
          : convertFiles(files, (game) => store.withPacks(modelOf(game)), {
              formats: favouring(models, options.game),
              isFolder: isFolder(path),
              findFile: findFileOnDisk,
            });
      const conversion = converted && withPlainPictures(converted, path);
      const problems = [...(conversion?.problems ?? unread)];
      const written =
        conversion && out && write && !hasErrors(problems)
          ? save(() => write(out, conversion, store), problems)
          : [];
      const valid = hasErrors(problems) ? null : conversion;
      if (out === undefined && conversion?.pictures.length) {
        problems.push({
          ...fileError(path, 'its pictures are written only with `--out`'),
          severity: 'warning',
        });
      }
      printProblems(problems);
      if (!valid) process.exitCode = EXIT.problems;
      if (json) printJson({ ...summarize(valid, store), files: written, problems });
      else if (valid && out !== undefined) printLines([`Wrote ${describe(valid)} to ${out}.`]);
      else if (valid) process.stdout.write(writePackYaml(valid.kept, modelOf(valid.game)));
    });
}

function withPlainPictures(conversion: Conversion, path: string): Conversion {
  const { pack, kept, pictures, problems } = conversion;
  const decoded = decodePictures(pictures);
  const errors = [...decoded].flatMap(([hash, plain]) =>
    plain ? [] : fileError(path, describeDamaged(pack, hash)),
  );
  return {
    ...conversion,
    ...withDecoded({ pack, kept }, decoded),
    pictures: [...decoded.values()].filter((plain) => plain !== null),
    problems: [...problems, ...errors],
  };
}

function writerFor(out: string, command: Command): Writer {
  const isMeantAsFolder = /[\\/]$/.test(out) || isFolder(out);
  const writer = out !== '' && WRITERS.get(isMeantAsFolder ? '' : extname(out).toLowerCase());
  return writer || command.error(`error: --out takes ${OUTS}, not ${quote(out)}`);
}

function save(compose: () => NamedBytes[], problems: FileDiagnostic[]): string[] {
  try {
    const files = compose();
    writeFiles(files);
    return files.map(({ name }) => name);
  } catch (error) {
    if (!(error instanceof InputRefused)) throw error;
    problems.push(...error.problems);
    return [];
  }
}

function within(folder: string, files: NamedBytes[]): NamedBytes[] {
  return files.map(({ name, bytes }) => ({ name: join(folder, name), bytes }));
}

function besidePictures(format: (yaml: string) => string): Writer {
  return (name, { game, kept, pictures }) => [
    ...within(dirname(name), writePictureFiles(kept, pictures)),
    { name, bytes: encodeText(format(writePackYaml(kept, modelOf(game)))) },
  ];
}

function exporterOf(model: ContentModel): [string, Writer][] {
  const exporter = model.commands?.exporter;
  if (!exporter) return [];
  const write: Writer = (name, { game, pack, pictures }, store) => {
    const own = game === model.game ? pack : {};
    const bytes = exporter.write(own, mergedPacks(model, [store.withPacks(model), own]), pictures);
    if ('reason' in bytes) throw new InputRefused([fileError(name, bytes.reason)]);
    return [{ name, bytes }];
  };
  return [[exporter.extension, write]];
}

/** A failed conversion is summarized as an empty pack of the default game. */
function summarize(conversion: Conversion | null, store: ContentStore): object {
  const { game, pack } = conversion ?? { game: DEFAULT_GAME, pack: {} };
  const model = modelOf(game);
  const own = model.commands?.summarize?.(pack, mergedPacks(model, [store.withPacks(model), pack]));
  const lists = Object.keys(model.kinds).map((kind) => [
    kind,
    listOf(pack, kind).map(({ id, name }) => ({ id, name })),
  ]);
  return own ?? { game, ...Object.fromEntries(lists) };
}

function describe({ game, pack }: Conversion): string {
  const names = itemsOf(modelOf(game), pack).map(({ value }) => quote(value.name));
  return names.length > 0 && names.length <= 3 ? names.join(', ') : `${names.length} items`;
}
