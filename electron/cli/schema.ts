import { Argument, type Command } from 'commander';
import { publishedSchemas, writeJsonSchema } from '#shared/content/editing/json-schemas';
import { encodeText } from '#shared/content';
import { models } from '#electron/host/catalog';
import { writeFiles } from './write-files';

export function registerSchema(program: Command): void {
  const schemas = publishedSchemas(models);
  program
    .command('schema')
    .description('print the JSON Schema that lets a text editor check and complete a file')
    .addArgument(
      new Argument('[kind]', 'the kind of file; a pack is the boss battle’s')
        .choices(Object.keys(schemas))
        .default('pack'),
    )
    .option('--out <file>', 'write it to this file')
    .action((name: string, _options: unknown, command: Command) => {
      const { out, json } = command.optsWithGlobals<{ out?: string; json?: boolean }>();
      const text = writeJsonSchema(schemas[name]!);
      if (out !== undefined) writeFiles([{ name: out, bytes: encodeText(text) }]);
      if (out === undefined || json) process.stdout.write(text);
    });
}
