import {
  itemsOf,
  keyOf,
  keyText,
  parentIdOf,
  usersOf,
  titleOf,
  withItems,
  type Item,
  type ItemRef,
} from '#shared/content/editing';
import type { LibraryEntry, Origin, Use } from '#shared/protocol';
import { modelOf, type Library } from './library';
import type { ServiceContext } from './service';

export function originOf(isInBase: boolean, isOwn: boolean): Origin {
  if (isInBase) return isOwn ? 'changed' : 'shipped';
  return isOwn ? 'own' : 'new';
}

/** Every saved item, also those that are set aside. */
export function savedItems(library: Library, game: string): Item[] {
  return itemsOf(modelOf(game), withItems(library.base(game), [...library.own(game).values()]));
}

export function useOf(game: string, { kind, value }: Item): Use {
  return { noun: modelOf(game).kinds[kind]?.noun ?? kind, name: value.name };
}

export function listEntries(
  { storage, library }: ServiceContext,
  game: string,
  isChecked: boolean,
): LibraryEntry[] {
  const base = itemsOf(modelOf(game), library.base(game));
  const inBase = new Set(base.map((item) => keyText(keyOf(item))));
  const own = new Map(
    storage.items.list(game).map((kept) => {
      const key = keyText(kept);
      return [key, { ...kept, value: library.own(game).get(key)!.value }];
    }),
  );
  const drafts = new Map(
    storage.drafts.list(game).map((kept) => [keyText(kept), { ...kept, value: kept.value.value }]),
  );
  const shipped = base.map((item) => ({ ...keyOf(item), value: item.value, updatedAt: null }));
  const latest = new Map(
    [...shipped, ...own.values(), ...drafts.values()].map((kept) => [keyText(kept), kept]),
  );
  return [...latest].map(([key, { kind, id, value, updatedAt }]) => ({
    kind,
    id,
    ...titleOf(value),
    origin: originOf(inBase.has(key), own.has(key)),
    extends: parentIdOf(value),
    hasDraft: drafts.has(key),
    updatedAt,
    setAside: (isChecked && library.today(game).setAside.get(key)) || null,
  }));
}

export function listUses({ extensions, library }: ServiceContext, ref: ItemRef): Use[] {
  const model = modelOf(ref.game);
  const all = savedItems(library, ref.game);
  const items = usersOf(model, all, [ref]).map((item) => useOf(ref.game, item));
  return [...items, ...extensions.flatMap((extension) => extension.usesOf?.(ref) ?? [])];
}
