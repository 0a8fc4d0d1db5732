import {
  checkItems,
  compose,
  isError,
  parseItem,
  withItems,
  type Composition,
  type ContentModel,
  type Item,
} from '#shared/content/editing';
import type { Storage } from '#electron/storage';
import { findModel } from './catalog';
import type { ContentStore } from './content';
import { UserError } from './user-error';

const REASONS_SHOWN = 3;

export type BaseContent = ContentStore;

export function unknownGame(id: string): UserError {
  return new UserError(`This version of Beadwheel has no game called “${id}”.`);
}

export function modelOf(game: string): ContentModel {
  const model = findModel(game);
  if (!model) throw unknownGame(game);
  return model;
}

/** Today's content: the user's own items, laid over the base. */
export class Library {
  private readonly composed = new Map<string, Composition<unknown>>();

  constructor(
    private readonly storage: Storage,
    private readonly shelf: ContentStore,
  ) {}

  base(game: string): unknown {
    return this.shelf.withPacks(modelOf(game));
  }

  shipped(game: string): unknown {
    return this.shelf.base(modelOf(game));
  }

  own(game: string): Item[] {
    return this.storage.items.list(game).map(({ kind, value }) => ({ kind, value }));
  }

  today(game: string): Composition<unknown> {
    const known = this.composed.get(game);
    if (known) return known;
    // Kept for good, so that a match saved today still shows them after they have stopped shipping.
    for (const { bytes } of this.shelf.picturesShippedWith(modelOf(game)))
      this.storage.pictures.put(bytes);
    const today = compose(modelOf(game), this.base(game), this.own(game));
    this.composed.set(game, today);
    return today;
  }

  /** Each error that the items would have in today's content, with the item's name. */
  errorsOf(game: string, items: readonly Item[]): string[] {
    return checkItems(modelOf(game), this.today(game).content, items).flatMap((diagnostics, at) => {
      const { id, name } = items[at]?.value ?? {};
      return diagnostics.filter(isError).map(({ message }) => `${name?.trim() || id}: ${message}`);
    });
  }

  /** Throws unless the items are free of errors. */
  verify(game: string, items: readonly Item[]): void {
    const reasons = items.length > 0 ? this.errorsOf(game, items) : [];
    if (reasons.length > 0) throw new UserError(reasons.slice(0, REASONS_SHOWN).join('; '));
  }

  /** Today's content with items that are not in the library. */
  withDrafts(game: string, drafts: readonly Item[]): unknown {
    this.verify(game, drafts);
    const parsed = drafts.flatMap((draft) => parseItem(modelOf(game), draft).item ?? []);
    return withItems(this.today(game).content, parsed);
  }

  /** After the stored items have been replaced wholesale. */
  forget(): void {
    this.composed.clear();
  }

  /** Makes the writes in one transaction, after which the content is composed afresh. */
  change(game: string, write: () => void): void {
    this.storage.transaction(write);
    this.composed.delete(game);
  }
}
