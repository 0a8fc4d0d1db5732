import type { Command } from 'commander';
import type { ContentModel } from '#shared/content/editing';
import { didYouMean, fieldNamed, quote } from '#shared/content';
import { models } from '#electron/host/catalog';

export function describeKinds(candidates: readonly ContentModel[] = models): string {
  return candidates
    .map(({ game, kinds }) => `${Object.keys(kinds).join(', ')} (${game})`)
    .join('; ');
}

/** The kind that a word names, in the game of `--game` or else the first that has it. */
export function findKind(word: string, command: Command): { model: ContentModel; kind: string } {
  const { game } = command.opts<{ game?: string }>();
  const candidates = models.filter((model) => model.game === (game ?? model.game));
  for (const model of candidates) {
    const kind = fieldNamed(word, model.packSchema.shape);
    if (kind && Object.hasOwn(model.kinds, kind)) return { model, kind };
  }
  const kinds = candidates.flatMap((each) => Object.keys(each.kinds));
  const hint = didYouMean(word, kinds) || `; try ${describeKinds(candidates)}`;
  return command.error(`error: there is no kind ${quote(word)}${hint}`);
}
