import type { Command } from 'commander';
import { listOf, titleOf } from '#shared/content/editing';
import { gameOption } from './game-option';
import { describeKinds, findKind } from './kind-argument';
import { printJson, printLines } from './output';
import { loadGameContent, type GlobalOptions } from './session';

export function registerList(program: Command): void {
  program
    .command('list')
    .description('list the ids and names of one kind of content')
    .argument('<kind>', describeKinds())
    .addOption(gameOption('whose content (default: the first game that has the kind)'))
    .option('--all', 'also list what only campaigns use')
    .action((word: string, { all }: { all?: boolean }, command: Command) => {
      const { model, kind } = findKind(word, command);
      const options = command.optsWithGlobals<GlobalOptions>();
      const items = listOf(loadGameContent(options, model.game).content, kind)
        .filter((item) => all || (model.commands?.isListed?.(item) ?? true))
        .map((item) => ({ id: item.id, name: item.name, description: titleOf(item).description }));
      if (options.json) return printJson(items);
      const width = items.reduce((widest, { id }) => Math.max(widest, id.length), 0);
      printLines(items.map(({ id, name }) => `${id.padEnd(width)}  ${name}`));
    });
}
