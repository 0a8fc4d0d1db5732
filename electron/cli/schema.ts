import { Argument, type Command } from 'commander';
import { encodeText, SCHEMA_NAMES, writeJsonSchema } from '../../shared/formats';
import { writeFiles } from './write-files';

export function registerSchema(program: Command): void {
  program
    .command('schema')
    .description('print the JSON Schema that lets a text editor check and complete a file')
    .addArgument(new Argument('[kind]', 'the kind of file').choices(SCHEMA_NAMES).default('pack'))
    .option('--out <file>', 'write it to this file')
    .action((name: (typeof SCHEMA_NAMES)[number], _options: unknown, command: Command) => {
      const { out, json } = command.optsWithGlobals<{ out?: string; json?: boolean }>();
      const text = writeJsonSchema(name);
      if (out !== undefined) writeFiles([{ name: out, bytes: encodeText(text) }]);
      if (out === undefined || json) process.stdout.write(text);
    });
}
