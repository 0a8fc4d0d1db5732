import { resolve } from 'node:path';
import type { Command } from 'commander';
import {
  assembleContent,
  conformSituation,
  formatProblem,
  hasErrors,
  readMatchFile,
  readPackContents,
} from '../../shared/formats';
import type { Problem } from '../../shared/protocol';
import { loadContent, readPackAt } from '../host/content';
import { findFileOnDisk, isFolder, loadPack } from '../host/content-files';
import { shippedDataDir } from '../host/locations';
import { withLibrary } from './library';
import { count, EXIT, printJson, printLines } from './output';
import type { GlobalOptions } from './session';

export function registerValidate(program: Command): void {
  program
    .command('validate')
    .description('check content, maps, situations, hero files and exported matches')
    .argument('<files...>', 'files, folders or zips; they may refer to each other')
    .action((paths: string[], _options: unknown, command: Command) => {
      const { json, pack, data } = command.optsWithGlobals<GlobalOptions>();
      const distinct = new Map(paths.map((path) => [resolve(path), path]));
      const otherPacks = pack.filter((path) => !distinct.has(resolve(path)));
      const { problems, files } = check([...distinct.values()], otherPacks, data);
      if (hasErrors(problems)) process.exitCode = EXIT.problems;
      if (json) printJson({ problems, files });
      else printLines([...problems.map(formatProblem), summarize(files, problems)]);
    });
}

/** Each path is checked as the pack that it would be if it were given to `--pack`. */
function check(
  paths: string[],
  packs: string[],
  data?: string,
): { problems: Problem[]; files: number } {
  const base = withLibrary(loadContent({ dataDir: shippedDataDir(), packs: [] }).content, data);
  const { terrain } = base;
  const given = paths.map((path) => {
    const { files, problems } = loadPack(path);
    const options = { terrain, isFolder: isFolder(path), findFile: findFileOnDisk, takesAll: true };
    return {
      unread: problems,
      count: files.length + problems.length,
      ...readPackContents(files, options),
    };
  });
  const all = [...packs.map((path) => readPackAt(path, terrain)), ...given];
  const whole = assembleContent(
    all.map(({ readings }) => readings),
    base,
  );
  const others = given.flatMap(({ situations, matches, unread }) => [
    ...situations.flatMap((source) => conformSituation(source, whole.content).problems),
    ...matches.flatMap(({ name, bytes }) => readMatchFile(name, bytes).problems),
    ...unread,
  ]);
  return {
    problems: [...whole.problems, ...others],
    files: given.reduce((sum, { count }) => sum + count, 0),
  };
}

function summarize(files: number, problems: Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const found = `${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}`;
  return `Checked ${count(files, 'file')}: ${problems.length > 0 ? found : 'no problems'}.`;
}
