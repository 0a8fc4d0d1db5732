import type { Command } from 'commander';
import { readMatchFile, type MatchReading } from '#shared/content';
import { counted } from '#shared/kernel';
import { loadFile } from '#electron/host/content-files';
import { modules } from '#electron/host/catalog';
import { EXIT, printJson, printLines, printProblems } from './output';
import type { GlobalOptions } from './session';

export function registerReplay(program: Command): void {
  program
    .command('replay')
    .description('play an exported match again and check every hash')
    .argument('<file>', 'a match exported from the app')
    .action((file: string, _options: unknown, command: Command) => {
      const { value, inputs, verified, problems } = read(file);
      printProblems(problems);
      if (!verified) process.exitCode = EXIT.problems;
      if (command.optsWithGlobals<GlobalOptions>().json) {
        const about = { name: value?.name ?? null, game: value?.journal.header.game ?? null };
        printJson({ inputs, verified, ...about, problems });
      } else if (value && verified) {
        printLines([`${value.name}: replayed ${counted(inputs, 'input')}, and every hash holds.`]);
      }
    });
}

function read(file: string): MatchReading {
  const loaded = loadFile(file);
  if ('bytes' in loaded) return readMatchFile(file, loaded.bytes, modules);
  return { value: null, verified: false, inputs: 0, problems: [loaded.problem] };
}
