import type { IdInText } from '../reading/schema-shape';
import { valueAt, withValueAt, type Holder } from './data';
import {
  keyOf,
  keyText,
  kindOf,
  listOf,
  type ContentModel,
  type Item,
  type ItemKey,
  type ItemValue,
  type Reference,
} from './model';

function targetsOf(model: ContentModel, item: Item): string[] {
  return model
    .references(item)
    .flatMap(({ kinds, id }) => kinds.map((kind) => keyText({ kind, id })));
}

/** The places in a list of the items that name each key, by `keyText`. */
interface Namers {
  list: readonly ItemValue[];
  places: Map<string, Set<number>>;
}

/** By the kind's description. One list mostly follows another, so only the difference is read. */
const latestNamers = new WeakMap<object, Namers>();

function namersIn(model: ContentModel, content: unknown, kind: string): Namers {
  const [list, described] = [listOf(content, kind), kindOf(model, kind)!];
  const { list: before, places }: Namers = latestNamers.get(described) ?? {
    list: [],
    places: new Map(),
  };
  const targets = (value?: ItemValue): string[] => (value ? targetsOf(model, { kind, value }) : []);
  for (let at = 0; at < Math.max(list.length, before.length); at++) {
    if (list[at] === before[at]) continue;
    for (const key of targets(before[at])) places.get(key)?.delete(at);
    for (const key of targets(list[at])) places.set(key, (places.get(key) ?? new Set()).add(at));
  }
  latestNamers.set(described, { list, places });
  return { list, places };
}

/** The content's other items that name one of the keys, or name something that does. */
export function usersOf(model: ContentModel, content: unknown, keys: ItemKey[]): Item[] {
  const kinds = Object.keys({ ...model.kinds, ...model.settings });
  const namers = kinds.map((kind) => ({ kind, ...namersIn(model, content, kind) }));
  const seen = new Set(keys.map(keyText));
  const namersOf = (targets: string[]): Item[] => {
    const users = namers.flatMap(({ kind, list, places }) =>
      [...new Set(targets.flatMap((key) => [...(places.get(key) ?? [])]))]
        .sort((a, b) => a - b)
        .map((at) => ({ kind, value: list[at]! }))
        .filter((item) => !seen.has(keyText(keyOf(item)))),
    );
    const found = users.map((item) => keyText(keyOf(item)));
    for (const key of found) seen.add(key);
    return users.length > 0 ? [...users, ...namersOf(found)] : [];
  };
  return namersOf([...seen]);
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
