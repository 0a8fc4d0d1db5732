import { resolve } from 'node:path';
import type { Command } from 'commander';
import { battleModel } from '#shared/games/battle/editing/model';
import { conformSituation } from '#shared/games/battle/import/situation-file';
import { formatDiagnostic, hasErrors, readMatchFile } from '#shared/content';
import { counted, sumOf } from '#shared/kernel';
import type { FileDiagnostic } from '#shared/protocol';
import { ContentStore } from '#electron/host/content';
import { shippedDataDir } from '#electron/storage/locations';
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
    .action((paths: string[], _options: unknown, command: Command) => {
      const { json, pack, ...rest } = command.optsWithGlobals<GlobalOptions & { game?: string }>();
      const distinct = new Map(paths.map((path) => [resolve(path), path]));
      const otherPacks = pack.filter((path) => !distinct.has(resolve(path)));
      const { problems, files } = check([...distinct.values()], otherPacks, rest);
      if (hasErrors(problems)) process.exitCode = EXIT.problems;
      if (json) printJson({ problems, files });
      else printLines([...problems.map(formatDiagnostic), summarize(files, problems)]);
    });
}

/** Each path is checked as the pack that it would be if it were given to `--pack`. */
function check(
  paths: string[],
  packs: string[],
  { data, game }: { data?: string; game?: string },
): { problems: FileDiagnostic[]; files: number } {
  const shelf = new ContentStore({
    dataDir: shippedDataDir(),
    packs: [...packs, ...paths],
    extend: (model, shipped) => withLibrary(model, shipped, data),
    game,
    takesAll: true,
  });
  const given = shelf.packs.slice(packs.length);
  const others = given.flatMap(({ situations, matches }) => [
    ...situations.flatMap(
      (source) => conformSituation(source, shelf.assembled(battleModel)).problems,
    ),
    ...matches.flatMap(({ name, bytes }) => readMatchFile(name, bytes).problems),
  ]);
  return {
    problems: [...shelf.problems, ...others],
    files: sumOf(given, ({ files }) => files),
  };
}

function summarize(files: number, problems: FileDiagnostic[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  return `Checked ${counted(files, 'file')}: ${problems.length > 0 ? found : 'no problems'}.`;
}
