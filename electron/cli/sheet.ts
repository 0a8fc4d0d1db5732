import { extname } from 'node:path';
import type { Command } from 'commander';
import { listOf } from '#shared/content/editing';
import { quote } from '#shared/content';
import { sheetOf } from '#shared/content/sheets/cells';
import { partsOf } from '#shared/content/sheets/columns';
import { SHEET_FORMS } from '#shared/content/sheets/sheet';
import { counted } from '#shared/kernel';
import { gameOption } from './game-option';
import { describeKinds, findKind } from './kind-argument';
import { printJson, printLines } from './output';
import { loadGameContent, type GlobalOptions } from './session';
import { writeFiles } from './write-files';

export function registerSheet(program: Command): void {
  program
    .command('sheet')
    .description('write one kind of content as a spreadsheet, which `--pack` reads back')
    .argument('<kind>', `${describeKinds()}; \`monsters.states\` gives a row for each state`)
    .requiredOption('--out <file>', 'a .csv or .xlsx file')
    .addOption(gameOption('whose content (default: the first game that has the kind)'))
    .action(async (words: string, { out }: { out: string }, command: Command) => {
      const form = SHEET_FORMS.find((each) => extname(out).toLowerCase() === `.${each}`);
      if (!form) command.error(`error: --out takes a .csv or .xlsx file, not ${quote(out)}`);
      const [word = '', partKey] = words.split('.');
      const { model, kind } = findKind(word, command);
      const { schema } = model.kinds[kind]!;
      const part = partsOf(schema).find(({ key, isNamed }) => isNamed && key === partKey);
      if (partKey && !part) command.error(`error: there is no sheet of ${quote(words)}`);

      const options = command.optsWithGlobals<GlobalOptions>();
      const sheet = sheetOf(
        schema,
        listOf(loadGameContent(options, model.game).content, kind),
        part,
      );
      const { writeSheet } = await import('#shared/content/sheets/sheet-files');
      writeFiles([{ name: out, bytes: await writeSheet(form, part?.key ?? kind, sheet) }]);
      const rows = sheet.length - 1;
      if (options.json) printJson({ game: model.game, kind, rows, file: out });
      else printLines([`Wrote ${counted(rows, 'row')} to ${out}.`]);
    });
}
