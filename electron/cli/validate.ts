import { resolve } from 'node:path';
import type { Command } from 'commander';
import { formatDiagnostic, hasErrors, readMatchFile } from '#shared/content';
import { counted, sumOf } from '#shared/kernel';
import type { FileDiagnostic } from '#shared/protocol';
import { ContentStore } from '#electron/host/content';
import { shippedDataDir } from '#electron/storage/locations';
import { modules } from '#electron/host/catalog';
import { modelOf } from '#electron/host/library';
import { gameOption } from './game-option';
import { withLibrary } from './library';
import { EXIT, printJson, printLines } from './output';
import type { GlobalOptions } from './session';

export function registerValidate(program: Command): void {
  program
    .command('validate')
    .description('check content, maps, situations, hero files and exported matches')
    .argument('<files...>', 'files, folders or zips; they may refer to each other')
    .addOption(gameOption('the game of files that do not name theirs'))
    .option('--details', 'list the warnings that an import’s summary stands for')
    .action((paths: string[], { details }: { details?: boolean }, command: Command) => {
      const { json, pack, ...rest } = command.optsWithGlobals<GlobalOptions & { game?: string }>();
      const distinct = new Map(paths.map((path) => [resolve(path), path]));
      const otherPacks = pack.filter((path) => !distinct.has(resolve(path)));
      const { problems, files } = check([...distinct.values()], otherPacks, rest);
      if (hasErrors(problems)) process.exitCode = EXIT.problems;
      const shown = problems.flatMap((it) => [it, ...((details && it.details) || [])]);
      if (json) printJson({ problems, files });
      else printLines([...shown.map(formatDiagnostic), summarize(files, problems)]);
    });
}

/** Each path is checked as the pack that it would be if it were given to `--pack`. */
function check(
  paths: string[],
  packs: string[],
  { data, game }: { data?: string; game?: string },
): { problems: FileDiagnostic[]; files: number } {
  const store = new ContentStore({
    dataDir: shippedDataDir(),
    packs: [...packs, ...paths],
    extend: (model, shipped) => withLibrary(model, shipped, data),
    game,
    takesAll: true,
  });
  const given = store.packs.slice(packs.length);
  const others = given.flatMap(({ extras, matches }) => [
    ...extras.flatMap(
      ({ format, source }) =>
        format.importer?.extras?.check(source, store.assembled(modelOf(format.game))) ?? [],
    ),
    ...matches.flatMap(({ name, bytes }) => readMatchFile(name, bytes, modules).problems),
  ]);
  return {
    problems: [...store.problems, ...others],
    files: sumOf(given, ({ files }) => files),
  };
}

function summarize(files: number, problems: FileDiagnostic[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  return `Checked ${counted(files, 'file')}: ${problems.length > 0 ? found : 'no problems'}.`;
}
