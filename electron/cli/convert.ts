import { dirname, extname, join } from 'node:path';
import type { Command } from 'commander';
import { parse } from 'yaml';
import { itemsOf, listOf, modelsFavouring } from '#shared/content/editing';
import { battleModel } from '#shared/games/battle/editing/model';
import {
  convertFiles,
  describeDamaged,
  encodeText,
  fileError,
  hasErrors,
  quote,
  writePackFiles,
  writePackYaml,
  writePackZip,
  writePictureFiles,
  writeTiledMap,
  type Conversion,
  type NamedBytes,
} from '#shared/content';
import { indexContent, countBeads, groundOf, mergePacks } from '#shared/games/battle';
import type { Pack } from '#shared/games/battle/schema';
import type { FileDiagnostic } from '#shared/protocol';
import type { ContentStore } from '#electron/host/content';
import { findFileOnDisk, isFolder, loadPack } from '#electron/host/content-files';
import { modelOf } from '#electron/host/library';
import { decodePictures, withDecoded } from '#electron/print/plain-pictures';
import { gameOption } from './game-option';
import { EXIT, InputRefused, printJson, printLines, printProblems } from './output';
import { openContent, type GlobalOptions } from './session';
import { writeFiles } from './write-files';

type Writer = (out: string, conversion: Conversion, shelf: ContentStore) => NamedBytes[];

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
  ['.tmj', writeTiled],
  [
    '',
    (out, { game, kept, pictures }) => within(out, writePackFiles(kept, pictures, modelOf(game))),
  ],
]);

const OUTS = 'a .yaml, .json or .zip file, a folder, or a .tmj file for Tiled';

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
      const shelf = openContent(options);
      const { files, problems: unread } = loadPack(path);
      const converted =
        unread.length > 0
          ? null
          : convertFiles(files, (game) => shelf.withPacks(modelOf(game)), {
              formats: modelsFavouring(options.game),
              isFolder: isFolder(path),
              findFile: findFileOnDisk,
            });
      const conversion = converted && withPlainPictures(converted, path);
      const problems = [...(conversion?.problems ?? unread)];
      const written =
        conversion && out && write && !hasErrors(problems)
          ? save(() => write(out, conversion, shelf), problems)
          : [];
      const sound = hasErrors(problems) ? null : conversion;
      if (out === undefined && conversion?.pictures.length) {
        problems.push({
          ...fileError(path, 'its pictures are written only with `--out`'),
          severity: 'warning',
        });
      }
      printProblems(problems);
      if (!sound) process.exitCode = EXIT.problems;
      if (json) printJson({ ...summarize(sound, shelf), files: written, problems });
      else if (sound && out !== undefined) printLines([`Wrote ${describe(sound)} to ${out}.`]);
      else if (sound) process.stdout.write(writePackYaml(sound.kept, modelOf(sound.game)));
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

function writeTiled(
  name: string,
  { pack, pictures }: Conversion,
  shelf: ContentStore,
): NamedBytes[] {
  const maps = listOf(pack, 'maps') as Pack['maps'];
  const [map, second] = maps;
  if (!map || second) {
    const message = `a Tiled file holds one map, and there are ${maps.length} to write`;
    throw new InputRefused([fileError(name, message)]);
  }
  const background = pictures.find(({ hash }) => hash === map.background?.picture);
  return [
    {
      name,
      bytes: writeTiledMap(
        map,
        mergePacks([shelf.withPacks(battleModel), pack as Pack]).terrain,
        background,
      ),
    },
  ];
}

function summarize(conversion: Conversion | null, shelf: ContentStore): object {
  if (!conversion) return { monsters: [], maps: [] };
  const { game } = conversion;
  if (game !== battleModel.game) {
    const titles = (kind: string): object[] =>
      listOf(conversion.pack, kind).map(({ id, name }) => ({ id, name }));
    return {
      game,
      ...Object.fromEntries(Object.keys(modelOf(game).kinds).map((kind) => [kind, titles(kind)])),
    };
  }
  const pack = conversion.pack as Pack;
  const lookup = indexContent(mergePacks([shelf.withPacks(battleModel), pack]));
  return {
    monsters: pack.monsters.map(({ id, name, states }) => {
      const { hp, phases } = lookup.monsters.get(id);
      const bag = phases[0]!.beads;
      const ids = Object.keys(states);
      return { id, name, hp, beads: countBeads(bag), states: ids.length, bag, state_ids: ids };
    }),
    maps: pack.maps.map((map) => {
      const { width, height } = groundOf(map);
      return { id: map.id, name: map.name, width, height };
    }),
  };
}

function describe({ game, pack }: Conversion): string {
  const names = itemsOf(modelOf(game), pack).map(({ value }) => quote(value.name));
  return names.length > 0 && names.length <= 3 ? names.join(', ') : `${names.length} items`;
}
