import { itemsOf, keyOf, keyText, type ContentModel } from '#shared/content/editing';
import { compareContents, type ItemChange } from '#shared/content/editing/describe-changes';
import { fingerprint } from '#shared/kernel';
import { modelOf } from './library';
import type { ServiceContext } from './service';

/** The same for the same items, in whatever order they were added. */
export function versionHash(model: ContentModel, content: unknown): string {
  const entries = itemsOf(model, content).map((item) => [keyText(keyOf(item)), item.value]);
  return fingerprint(Object.fromEntries(entries));
}

/** A game's content as it was just after a revision. A named version has its `revision`. */
export function contentAt({ library }: ServiceContext, game: string, revision: number): unknown {
  return library.at(game, revision);
}

export function changesSince(
  context: ServiceContext,
  game: string,
  revision: number,
): ItemChange[] {
  const { content } = context.library.today(game);
  return compareContents(modelOf(game), contentAt(context, game, revision), content);
}
