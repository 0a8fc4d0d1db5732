import type { Command } from 'commander';
import { listOf, titleOf, type ContentModel } from '#shared/content/editing';
import { didYouMean, fieldNamed, quote } from '#shared/content';
import { models } from '#electron/host/catalog';
import { gameOption } from './game-option';
import { printJson, printLines } from './output';
import { loadGameContent, type GlobalOptions } from './session';

function kindIn({ kinds, packSchema }: ContentModel, word: string): string | undefined {
  return Object.keys(kinds).find((kind) => kind === fieldNamed(word, packSchema.shape));
}

function describeKinds(candidates: readonly ContentModel[]): string {
  return candidates
    .map(({ game, kinds }) => `${Object.keys(kinds).join(', ')} (${game})`)
    .join('; ');
}

export function registerList(program: Command): void {
  program
    .command('list')
    .description('list the ids and names of one kind of content')
    .argument('<kind>', describeKinds(models))
    .addOption(gameOption('whose content (default: the first game that has the kind)'))
    .option('--all', 'also list what only campaigns use')
    .action((word: string, { all, game }: { all?: boolean; game?: string }, command: Command) => {
      const candidates = models.filter((model) => model.game === (game ?? model.game));
      const model = candidates.find((each) => kindIn(each, word));
      const kind = model && kindIn(model, word);
      if (!model || !kind) {
        const kinds = candidates.flatMap((each) => Object.keys(each.kinds));
        const hint = didYouMean(word, kinds) || `; try ${describeKinds(candidates)}`;
        command.error(`error: there is no kind ${quote(word)}${hint}`);
      }
      const options = command.optsWithGlobals<GlobalOptions>();
      const items = listOf(loadGameContent(options, model.game).content, kind)
        .filter((item) => all || (model.commands?.isListed?.(item) ?? true))
        .map((item) => ({ id: item.id, name: item.name, description: titleOf(item).description }));
      if (options.json) return printJson(items);
      const width = items.reduce((widest, { id }) => Math.max(widest, id.length), 0);
      printLines(items.map(({ id, name }) => `${id.padEnd(width)}  ${name}`));
    });
}
