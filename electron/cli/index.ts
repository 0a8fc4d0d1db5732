import { Command, CommanderError, Option } from 'commander';
import { didYouMean, quote } from '#shared/content';
import { messageOf } from '#shared/kernel';
import { GAME_SERVICES } from '#electron/games/catalog';
import { packageVersion } from '#electron/storage/locations';
import { registerConvert } from './convert';
import { registerDiff } from './diff';
import { registerExport } from './export';
import { registerList } from './list';
import { openApp } from './open-app';
import { EXIT, InputRefused, printProblems, printJson } from './output';
import { registerReplay } from './replay';
import { registerSchema } from './schema';
import { registerServe } from './serve';
import { openContent, type GlobalOptions } from './session';
import { registerSheet } from './sheet';
import { registerSimulate } from './simulate';
import { registerValidate } from './validate';

const EXIT_HELP = `
Exit status: 0 done, 1 the input has problems or an expectation failed, 2 wrong usage.`;

function createProgram(): Command {
  const program = new Command('beadwheel')
    .description('A workshop for tabletop games. Without a command it opens the app.')
    .version(packageVersion())
    .option('--json', 'print one JSON document on standard output')
    .option('--data <dir>', 'the folder for saves (default: BEADWHEEL_DATA, or your own)')
    .addOption(
      new Option('--pack <path>', 'add content from a file, folder or zip for this run; repeatable')
        .argParser((path, earlier: string[]) => [...earlier, path])
        .default([], 'none'),
    )
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('afterAll', EXIT_HELP)
    .helpCommand(true)
    .exitOverride();
  registerList(program);
  registerValidate(program);
  for (const services of GAME_SERVICES) services.registerCommands?.(program);
  registerReplay(program);
  registerSimulate(program);
  registerConvert(program);
  registerDiff(program);
  registerSheet(program);
  registerExport(program);
  registerSchema(program);
  registerServe(program);
  // Set after the commands, which would inherit it: a stray word here is a mistyped command.
  return program.allowExcessArguments().action(async (options: GlobalOptions) => {
    const [word] = program.args;
    if (word !== undefined) {
      const names = program.commands.map((command) => command.name());
      program.error(`error: unknown command ${quote(word)}${didYouMean(word, names)}`);
    }
    if (options.pack.length > 0) openContent(options);
    await openApp(options);
  });
}

function reportFailure(error: unknown, { json }: GlobalOptions): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  if (error instanceof InputRefused) {
    printProblems(error.problems);
    if (json) printJson({ problems: error.problems });
    return EXIT.problems;
  }
  const message = messageOf(error);
  console.error(process.env.BEADWHEEL_DEBUG ? error : `beadwheel: ${message}`);
  if (json) printJson({ error: message });
  return EXIT.problems;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const program = createProgram();
try {
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  process.exitCode = reportFailure(error, program.opts<GlobalOptions>());
}
