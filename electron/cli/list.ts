import type { Command } from 'commander';
import { didYouMean, fieldNamed, quote } from '../../shared/formats';
import { CONTENT_KINDS, packSchema } from '../../shared/games/battle/schema';
import { printJson, printLines } from './output';
import { loadCheckedContent, type GlobalOptions } from './session';

export function registerList(program: Command): void {
  program
    .command('list')
    .description('list the ids and names of one kind of content')
    .argument('<kind>', CONTENT_KINDS.join(', '))
    .option('--all', 'also list what only campaigns use')
    .action((word: string, { all }: { all?: boolean }, command: Command) => {
      const kind = CONTENT_KINDS.find((each) => each === fieldNamed(word, packSchema.shape));
      if (!kind) {
        const hint = didYouMean(word, CONTENT_KINDS) || `; try ${CONTENT_KINDS.join(', ')}`;
        command.error(`error: there is no kind ${quote(word)}${hint}`);
      }
      const options = command.optsWithGlobals<GlobalOptions>();
      const content = loadCheckedContent(options);
      const items = content[kind]
        .filter((item) => all || !('campaign_only' in item && item.campaign_only))
        .map(({ id, name, description }) => {
          return { id, name, description };
        });
      if (options.json) return printJson(items);
      const width = items.reduce((widest, { id }) => Math.max(widest, id.length), 0);
      printLines(items.map(({ id, name }) => `${id.padEnd(width)}  ${name}`));
    });
}
