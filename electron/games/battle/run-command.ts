import type { Command } from 'commander';
import { readSituation } from '#shared/games/battle/import/situation-file';
import { runSituation } from '#shared/games/battle';
import { EXIT, InputRefused, printJson, printLines, printProblems } from '#electron/cli/output';
import { describeMismatch, describeRun } from './run-report';
import { bytesOf, reportOrStop, openContent, type GlobalOptions } from '#electron/cli/session';
import { battleModel } from '#shared/games/battle/editing/model';

export function registerRun(program: Command): void {
  program
    .command('run')
    .description('play a situation file and compare the result with what it expects')
    .argument('<file>', 'a situation in YAML or JSON')
    .action((file: string, _options: unknown, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions>();
      const content = openContent(options).withPacks(battleModel);
      const reading = readSituation(file, bytesOf(file), content);
      if (!reading.value) throw new InputRefused(reading.problems);
      reportOrStop(reading.problems);

      const { result, mismatches } = runSituation(reading.value, content);
      const passed = mismatches.length === 0;
      const differences = reading.locate(mismatches.map((each) => describeMismatch(each, result)));
      if (options.json) {
        printJson({
          ...result,
          passed,
          mismatches,
          problems: [...reading.problems, ...differences],
        });
      } else printLines(describeRun(reading.value, content, result, mismatches.length));
      printProblems(differences);
      if (!passed) process.exitCode = EXIT.problems;
    });
}
