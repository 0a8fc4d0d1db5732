import { dirname, extname, join } from 'node:path';
import type { Command } from 'commander';
import { parse } from 'yaml';
import {
  convertFiles,
  encodeText,
  fileProblem,
  hasErrors,
  quote,
  writePackFiles,
  writePackYaml,
  writePackZip,
  writePictureFiles,
  writeTiledMap,
  type Conversion,
  type NamedBytes,
} from '../../shared/formats';
import { compileCodex, countBeads, groundOf, mergePacks } from '../../shared/games/battle';
import { CONTENT_KINDS, type BattleContent, type Pack } from '../../shared/games/battle/schema';
import type { Problem } from '../../shared/protocol';
import { findFileOnDisk, isFolder, loadPack } from '../host/content-files';
import { EXIT, InputRefused, printJson, printLines, printProblems } from './output';
import { loadCheckedContent, type GlobalOptions } from './session';
import { writeFiles } from './write-files';

type Writer = (out: string, conversion: Conversion, base: BattleContent) => NamedBytes[];

const WRITERS = new Map<string, Writer>([
  ['.yaml', besidePictures((yaml) => yaml)],
  ['.yml', besidePictures((yaml) => yaml)],
  ['.json', besidePictures((yaml) => `${JSON.stringify(parse(yaml), null, 2)}\n`)],
  ['.zip', (name, { kept, pictures }) => [{ name, bytes: writePackZip(kept, pictures) }]],
  ['.tmj', writeTiled],
  ['', (out, { kept, pictures }) => within(out, writePackFiles(kept, pictures))],
]);

const OUTS = 'a .yaml, .json or .zip file, a folder, or a .tmj file for Tiled';

export function registerConvert(program: Command): void {
  program
    .command('convert')
    .description("read Tiled, Universal VTT, the prototype's files or a pack, and write ours")
    .argument('<file>', 'a file, or the folder of a pack')
    .option('--out <file>', `${OUTS} (default: YAML on standard output)`)
    .action((path: string, _options: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions & { out?: string }>();
      const { out, json } = options;
      const write = out === undefined ? undefined : writerFor(out, command);
      const base = loadCheckedContent(options);
      const { files, problems: unread } = loadPack(path);
      const conversion =
        unread.length > 0
          ? null
          : convertFiles(files, base, { isFolder: isFolder(path), findFile: findFileOnDisk });
      const problems = [...(conversion?.problems ?? unread)];
      const written =
        conversion && out && write && !hasErrors(problems)
          ? save(() => write(out, conversion, base), problems)
          : [];
      const pack = hasErrors(problems) ? undefined : conversion?.pack;
      if (out === undefined && conversion?.pictures.length) {
        problems.push({
          ...fileProblem(path, 'its pictures are written only with `--out`'),
          severity: 'warning',
        });
      }
      printProblems(problems);
      if (!pack) process.exitCode = EXIT.problems;
      if (json) printJson({ ...summarize(pack, base), files: written, problems });
      else if (pack && out !== undefined) printLines([`Wrote ${describe(pack)} to ${out}.`]);
      else if (pack && conversion) process.stdout.write(writePackYaml(conversion.kept));
    });
}

function writerFor(out: string, command: Command): Writer {
  const isMeantAsFolder = /[\\/]$/.test(out) || isFolder(out);
  const writer = out !== '' && WRITERS.get(isMeantAsFolder ? '' : extname(out).toLowerCase());
  return writer || command.error(`error: --out takes ${OUTS}, not ${quote(out)}`);
}

function save(compose: () => NamedBytes[], problems: Problem[]): string[] {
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
  return (name, { kept, pictures }) => [
    ...within(dirname(name), writePictureFiles(kept, pictures)),
    { name, bytes: encodeText(format(writePackYaml(kept))) },
  ];
}

function writeTiled(
  name: string,
  { pack, pictures }: Conversion,
  base: BattleContent,
): NamedBytes[] {
  const [map, second] = pack.maps;
  if (!map || second) {
    const message = `a Tiled file holds one map, and there are ${pack.maps.length} to write`;
    throw new InputRefused([fileProblem(name, message)]);
  }
  const background = pictures.find(({ hash }) => hash === map.background?.picture);
  return [{ name, bytes: writeTiledMap(map, mergePacks([base, pack]).terrain, background) }];
}

function summarize(pack: Pack | undefined, base: BattleContent): object {
  if (!pack) return { monsters: [], maps: [] };
  const codex = compileCodex(mergePacks([base, pack]));
  return {
    monsters: pack.monsters.map(({ id, name, states }) => {
      const { hp, phases } = codex.monsters.get(id);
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

function describe(pack: Pack): string {
  const names = CONTENT_KINDS.flatMap((kind) => pack[kind].map(({ name }) => quote(name)));
  return names.length > 0 && names.length <= 3 ? names.join(', ') : `${names.length} items`;
}
