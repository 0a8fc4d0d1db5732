import type { IdInText } from '../reading/schema-shape';
import { valueAt, withValueAt, type Holder } from './data';
import {
  keyOf,
  keyText,
  type ContentModel,
  type Item,
  type ItemKey,
  type Reference,
} from './model';

function targetsOf(model: ContentModel, item: Item): string[] {
  return model
    .references(item)
    .flatMap(({ kinds, id }) => kinds.map((kind) => keyText({ kind, id })));
}

/** Those of `all` that name one of the keys, or name something that does. */
export function usersOf(model: ContentModel, all: readonly Item[], keys: ItemKey[]): Item[] {
  const found: Item[] = [];
  let others = all;
  for (let latest = keys; latest.length > 0;) {
    const byId = Map.groupBy(latest, ({ id }) => id);
    const isLatest = (kinds: readonly string[], id: string): boolean =>
      byId.get(id)?.some(({ kind }) => kinds.includes(kind)) ?? false;
    others = others.filter(({ kind, value }) => !byId.has(value.id) || !isLatest([kind], value.id));
    const users = others.filter((item) =>
      model.references(item).some(({ kinds, id }) => isLatest(kinds, id)),
    );
    for (const user of users) found.push(user);
    latest = users.map(keyOf);
  }
  return found;
}

/** Those of `all` that the keyed items need, directly or not. */
export function needsOf(model: ContentModel, all: readonly Item[], keys: ItemKey[]): Item[] {
  const byKey = new Map(all.map((item) => [keyText(keyOf(item)), item]));
  const given = new Set(keys.map(keyText));
  const needed = new Set(given);
  for (const key of needed) {
    const item = byKey.get(key);
    for (const target of item ? targetsOf(model, item) : []) needed.add(target);
  }
  return [...needed].flatMap((key) => (given.has(key) ? [] : (byKey.get(key) ?? [])));
}

/** A copy in which one reference names another id. */
export function withReferenceTo<Value>(
  value: Value,
  reference: Reference & Partial<Pick<IdInText, 'span' | 'isWord'>>,
  id: string,
): Value {
  const { path, span, isWord } = reference;
  if (span) {
    const text = String(valueAt(value, path));
    const written = isWord ? id.replace(/[\s-]/g, '_') : id;
    return withValueAt(value, path, text.slice(0, span[0]) + written + text.slice(span[1]));
  }
  if (!reference.isKey) return withValueAt(value, path, id);
  const place = path.slice(0, -1);
  const entries = Object.entries(valueAt(value, place) as Holder);
  const renamed = entries.map(([key, item]) => [key === reference.id ? id : key, item]);
  return withValueAt(value, place, Object.fromEntries(renamed));
}

/** The item with its own id and its references changed. `newIds` goes by `keyText`. */
export function withNewIds(
  model: ContentModel,
  item: Item,
  newIds: ReadonlyMap<string, string>,
): Item {
  let value = { ...item.value, id: newIds.get(keyText(keyOf(item))) ?? item.value.id };
  for (const reference of model.references(item).toReversed()) {
    const { kinds, id } = reference;
    const newId = kinds.map((kind) => newIds.get(keyText({ kind, id }))).find(Boolean);
    if (newId) value = withReferenceTo(value, reference, newId);
  }
  return { kind: item.kind, value };
}

export function idFromName(name: string): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words?.join('-') ?? name).slice(0, 80);
}

/** `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that is free. */
export function freeId(wanted: string, isTaken: (id: string) => boolean): string {
  let id = wanted;
  for (let number = 2; isTaken(id); number++) id = `${wanted.slice(0, 70)}-${number}`;
  return id;
}
