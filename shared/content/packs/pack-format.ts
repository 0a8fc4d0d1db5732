import type { z } from 'zod';
import type { Diagnostic } from '../diagnostics';
import type { Reading } from '../reading/document';
import type { Source } from '../reading/source';

/** What every piece of content has. Keys that its schema does not know are carried along. */
export interface ItemValue {
  id: string;
  name: string;
}

/** How one game's content is written in files. A pack has a list for each kind. */
export interface PackFormat<Content = unknown, Pack extends object = object> {
  readonly game: string;
  readonly kinds: Readonly<Record<string, { noun: string; schema: z.ZodType<ItemValue> }>>;
  /** One file, as it is written. */
  readonly packSchema: z.ZodObject;
  conform(source: Source): Reading<Pack>;
  /** Gives loosely written references the spelling of the ids they mean, in place. */
  respellPacks(packs: readonly Pack[], content: Content): void;
  /** What the schemas cannot see. The pack is part of `content`. */
  inspectPack(pack: Pack, content: Content): Diagnostic[];
  /** Files of another program that can be read as this game's content. */
  readonly foreign?: ForeignFormat<Pack>;
}

export interface ForeignFormat<Pack> {
  recognises(source: Source): boolean;
  /** All of a pack's at once, since they complete each other. They may name what `content` has. */
  read(sources: readonly Source[], content: unknown): Reading<Pack>[];
}

/** A file that names no game is this one's, as all were before there were several. */
export const FIRST_GAME = 'battle';

export function listOf(content: unknown, kind: string): readonly ItemValue[] {
  return (content as Record<string, ItemValue[] | undefined>)[kind] ?? [];
}

/** A later item replaces an earlier one of the same kind and id, and keeps its place. */
export function mergedPacks<Content>(
  format: PackFormat<Content>,
  packs: readonly unknown[],
): Content {
  const lists = Object.keys(format.kinds).map((kind) => {
    const items = packs.flatMap((pack) => listOf(pack, kind));
    return [kind, [...new Map(items.map((item) => [item.id, item])).values()]];
  });
  return Object.assign({}, ...packs, Object.fromEntries(lists)) as Content;
}

/** The kinds of a schema that has a list for each noun. */
export function kindsOf(schema: z.ZodObject, nouns: Record<string, string>): PackFormat['kinds'] {
  const kinds = Object.entries(nouns).map(([kind, noun]) => {
    const list = schema.shape[kind] as z.ZodDefault<z.ZodArray> | z.ZodArray;
    return [kind, { noun, schema: 'element' in list ? list.element : list.unwrap().element }];
  });
  return Object.fromEntries(kinds) as PackFormat['kinds'];
}
