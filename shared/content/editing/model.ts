import type { z } from 'zod';
import type { Refusal } from '#shared/kernel';
import type { Picture } from '../files/pictures';
import {
  kindOf,
  listOf,
  sectionOf,
  type ItemValue,
  type PackData,
  type PackFormat,
} from '../packs/pack-format';
import type { Diagnostic } from '../diagnostics';
import { findIn, withReplaced } from '../item-index';
import { valueAt, type Path } from './data';

export { kindOf, listOf, type ItemValue };

export interface Item<Value extends ItemValue = ItemValue> {
  kind: string;
  value: Value;
}

/** Names an item within one game. */
export interface ItemKey {
  kind: string;
  id: string;
}

export interface ItemRef extends ItemKey {
  game: string;
}

export interface SavedItem<Value extends ItemValue = ItemValue> {
  value: Value;
  /** YAML that was written for it, if that has comments. Its values may be out of date. */
  text?: string;
}

/** An unsaved edit. `source` is text that does not parse yet; `value` is the last that parsed. */
export interface Draft<Value extends ItemValue = ItemValue> extends SavedItem<Value> {
  source?: string;
}

/** An id inside an item. Where kinds share a range of ids, it may mean any of them. */
export interface Reference {
  kinds: readonly string[];
  id: string;
  path: Path;
  /** The id is the last key of the path, not the value there. */
  isKey?: boolean;
}

/** What a game adds to the commands `list`, `convert` and `schema`. */
export interface CommandHooks<Content> {
  /** False for an item that `list` shows only with `--all`. */
  isListed?(item: ItemValue): boolean;
  /** Writes a pack in another program's format. The pack is part of `content`. */
  exporter?: {
    extension: string;
    /** Such as "a .tmj file for Tiled". */
    description: string;
    write(pack: PackData, content: Content, pictures: readonly Picture[]): Uint8Array | Refusal;
  };
  /** Replaces the ids and names that `convert --json` prints. The pack is part of `content`. */
  summarize?(pack: PackData, content: Content): object;
  /** Replaces the one JSON Schema that is named after the game. */
  jsonSchemas?: Record<string, PublishedSchema>;
}

export interface PublishedSchema {
  title: string;
  schema: z.ZodType;
  /** Sub-schemas to define once, under stable names. Without it, zod picks and names them. */
  parts?: Record<string, z.ZodType>;
  /** It describes a pack, in which items may extend others. */
  isPack?: boolean;
}

/** All that the library and the editors need to know of a game. Its content has a list for each kind. */
export interface ContentModel<Content = unknown> extends PackFormat<Content> {
  readonly commands?: CommandHooks<Content>;
  /** Checks beyond the schemas, for each item. The items are valid, and part of `content`. */
  inspect(items: readonly Item[], content: Content): Diagnostic[][];
  references(item: Item): Reference[];
  /** Gives loosely written references the spelling of the ids they mean, in place. */
  respell(item: Item, content: Content): void;
  /** The fields of a new item, apart from its id and name: something small that plays at once. */
  blank(kind: string, content: Content): object;
}

export function keyText({ kind, id }: ItemKey): string {
  return `${kind}/${id}`;
}

export function keyOf({ kind, value }: Item): ItemKey {
  return { kind, id: value.id };
}

/** What a list or a card shows of any item. */
export function titleOf(value: ItemValue): {
  name: string;
  description: string;
  icon: string | null;
} {
  const textAt = (key: string): string | null => {
    const text = valueAt(value, [key]);
    return typeof text === 'string' ? text : null;
  };
  const icon = textAt('icon') ?? textAt('portrait');
  return { name: value.name.trim() || value.id, description: textAt('description') ?? '', icon };
}

export function itemIn(content: unknown, kind: string, id: string): ItemValue | undefined {
  return findIn(listOf(content, kind), id);
}

export function itemsOf(model: ContentModel, content: unknown): Item[] {
  return Object.keys({ ...model.kinds, ...model.settings }).flatMap((kind) =>
    listOf(content, kind).map((value) => ({ kind, value })),
  );
}

/** An item replaces the one of its kind and id, and keeps its place. */
export function withItems<Content>(content: Content, items: readonly Item[]): Content {
  const lists = [...Map.groupBy(items, ({ kind }) => kind)].map(([kind, added]) => {
    const { value: last } = added.at(-1)!;
    const held = valueAt(content, [kind]);
    const isSection = held === undefined ? last.id === kind : !Array.isArray(held);
    if (isSection) return [kind, sectionOf(last)];
    const values = added.map(({ value }) => value);
    return [kind, withReplaced(listOf(content, kind), values)];
  });
  return { ...content, ...Object.fromEntries(lists) } as Content;
}

/** The content without these items. */
export function withoutItems<Content>(content: Content, keys: readonly ItemKey[]): Content {
  const lists = [...Map.groupBy(keys, ({ kind }) => kind)].map(([kind, own]) => {
    const ids = new Set(own.map(({ id }) => id));
    const isList = Array.isArray(valueAt(content, [kind]));
    return [kind, isList ? listOf(content, kind).filter(({ id }) => !ids.has(id)) : undefined];
  });
  return { ...content, ...Object.fromEntries(lists) } as Content;
}

/** A pack that holds just these items. */
export function packOf(model: ContentModel, items: readonly Item[]): PackData {
  const kinds = items
    .map(({ kind }) => kind)
    .filter((kind) => !Object.hasOwn(model.settings, kind));
  return withItems(Object.fromEntries(kinds.map((kind) => [kind, []])), items);
}
