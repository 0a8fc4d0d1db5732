import {
  itemsOf,
  keyOf,
  keyText,
  parentIdOf,
  usersOf,
  titleOf,
  type Item,
  type ItemRef,
} from '#shared/content/editing';
import type { LibraryEntry, Origin, Use } from '#shared/protocol';
import { modelOf, type Library, type OwnItem } from './library';
import type { ServiceContext } from './service';

export function originOf(isInBase: boolean, isOwn: boolean): Origin {
  if (isInBase) return isOwn ? 'changed' : 'shipped';
  return isOwn ? 'own' : 'new';
}

/** Every saved item, also those that are set aside. */
export function savedItems(library: Library, game: string): Item[] {
  return itemsOf(modelOf(game), library.overlaid(game));
}

export function useOf(game: string, { kind, value }: Item): Use {
  return { noun: modelOf(game).kinds[kind]?.noun ?? kind, name: value.name };
}

function entryOf({ kind, value }: Item, origin: Origin, updatedAt: number | null): LibraryEntry {
  const standing = { origin, extends: parentIdOf(value), hasDraft: false, setAside: null };
  return { kind, id: value.id, ...titleOf(value), ...standing, updatedAt };
}

/** An unchanged item keeps its entry, which makes two lists quick to compare. */
const ownEntries = new WeakMap<OwnItem, LibraryEntry>();

export function listEntries(
  { storage, library }: ServiceContext,
  game: string,
  isChecked: boolean,
): LibraryEntry[] {
  const base = itemsOf(modelOf(game), library.base(game));
  const entries = new Map(
    base.map((item) => [keyText(keyOf(item)), entryOf(item, 'shipped', null)]),
  );
  for (const [key, item] of library.own(game)) {
    const entry =
      ownEntries.get(item) ?? entryOf(item, originOf(entries.has(key), true), item.updatedAt);
    ownEntries.set(item, entry);
    entries.set(key, entry);
  }
  for (const { kind, id, value: draft, updatedAt } of storage.drafts.list(game)) {
    const key = keyText({ kind, id });
    const entry = entryOf(
      { kind, value: draft.value },
      entries.get(key)?.origin ?? 'new',
      updatedAt,
    );
    entries.set(key, { ...entry, hasDraft: true });
  }
  for (const [key, setAside] of isChecked ? library.today(game).setAside : []) {
    entries.set(key, { ...entries.get(key)!, setAside });
  }
  return [...entries.values()];
}

export function listUses({ extensions, library }: ServiceContext, ref: ItemRef): Use[] {
  const users = usersOf(modelOf(ref.game), library.overlaid(ref.game), [ref]);
  const items = users.map((item) => useOf(ref.game, item));
  return [...items, ...extensions.flatMap((extension) => extension.usesOf?.(ref) ?? [])];
}
