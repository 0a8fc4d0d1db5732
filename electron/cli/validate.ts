import { resolve } from 'node:path';
import type { Command } from 'commander';
import {
  assembleContent,
  conformPack,
  conformSituation,
  formatProblem,
  hasErrors,
  isMatchFile,
  isSituation,
  readMatchFile,
  readSource,
  type PackFiles,
  type Source,
} from '../../shared/formats';
import type { Problem } from '../../shared/protocol';
import { loadContent, readPackFiles } from '../host/content';
import { loadFiles, type LoadedFile } from '../host/content-files';
import { shippedDataDir } from '../host/locations';
import { count, EXIT, printJson, printLines } from './output';
import type { GlobalOptions } from './session';

export function registerValidate(program: Command): void {
  program
    .command('validate')
    .description('check content, situations, hero files and exported matches')
    .argument('<files...>', 'files or folders; they may refer to each other')
    .action((paths: string[], _options: unknown, command: Command) => {
      const { json, pack } = command.optsWithGlobals<GlobalOptions>();
      const distinct = new Map(paths.map((path) => [resolve(path), path]));
      const groups = [...distinct.values()].map(loadFiles);
      const otherPacks = pack.filter((path) => !distinct.has(resolve(path)));
      const problems = findProblems(groups, otherPacks);
      if (hasErrors(problems)) process.exitCode = EXIT.problems;
      const files = groups.flat().length;
      if (json) printJson({ problems, files });
      else printLines([...problems.map(formatProblem), summarize(files, problems)]);
    });
}

/** Each group is checked as the pack that it would be if it were given to `--pack`. */
function findProblems(groups: LoadedFile[][], packs: string[]): Problem[] {
  const problems: Problem[][] = [];
  const situations: Source[] = [];
  const given = groups.map((group): PackFiles =>
    group.flatMap((loaded) => {
      if ('problem' in loaded) problems.push([loaded.problem]);
      else if (isMatchFile(loaded.bytes)) {
        problems.push(readMatchFile(loaded.file, loaded.bytes).problems);
      } else {
        const source = readSource(loaded.file, loaded.bytes);
        if (!source.root || !isSituation(source.root)) return [conformPack(source)];
        situations.push(source);
      }
      return [];
    }),
  );
  const shipped = loadContent({ dataDir: shippedDataDir(), packs: [] }).content;
  const whole = assembleContent([...packs.map(readPackFiles), ...given], shipped);
  return [
    ...whole.problems,
    ...situations.flatMap((source) => conformSituation(source, whole.content).problems),
    ...problems.flat(),
  ];
}

function summarize(files: number, problems: Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const found = `${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}`;
  return `Checked ${count(files, 'file')}: ${problems.length > 0 ? found : 'no problems'}.`;
}
