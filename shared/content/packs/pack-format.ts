import type { z } from 'zod';
import { capitalised, isRecord } from '#shared/kernel';
import type { Diagnostic, FileDiagnostic } from '../diagnostics';
import type { NamedBytes } from '../files/named-bytes';
import type { Picture } from '../files/pictures';
import type { MapOptions, OpenLayer } from '../maps/map-import';
import type { Reading } from '../reading/document';
import type { Source } from '../reading/source';

/** What every piece of content has. Keys that its schema does not know are carried along. */
export interface ItemValue {
  id: string;
  name: string;
}

/** A pack as it is read or as it is being edited: defaults may be missing, unknown keys present. */
export type PackData = Readonly<Record<string, unknown>>;

export interface Kind {
  noun: string;
  schema: z.ZodType<ItemValue>;
}

/** How one game's content is written in files. A pack has a list for each kind. */
export interface PackFormat<Content = unknown> {
  readonly game: string;
  readonly kinds: Readonly<Record<string, Kind>>;
  /** The keys of a pack that hold one value and not a list, such as a game's rules. See `listOf`. */
  readonly settings: Readonly<Record<string, Kind>>;
  /** The schema of one file. */
  readonly packSchema: z.ZodObject;
  /** Its files are written without a `game` key. */
  readonly omitsGameKey?: boolean;
  /** Kinds whose items are long, so that each gets its own file in a folder or zip. */
  readonly oneFileEach?: readonly string[];
  readonly importer?: Importer<Content>;
  conform(source: Source): Reading<object>;
  /** Gives loosely written references the spelling of the ids they mean, in place. */
  respellPacks(packs: readonly object[], content: Content): void;
  /** Checks that the schemas cannot make. The pack is part of `content`. */
  inspectPack(pack: object, content: Content): Diagnostic[];
}

/** The files that a game reads besides its packs. Each file is offered in the order of the keys. */
export interface Importer<Content = unknown> {
  /** Reads a file that stands alone, such as a map. Null if the file is not one of these. */
  readFile?(file: NamedBytes, context: ImportContext<Content>): ImportedFile | null;
  folder?: ForeignFormat<object>;
  /** The game's own files that are not content. They are validated, but not loaded. */
  extras?: {
    recognises(source: Source): boolean;
    check(source: Source, content: Content): FileDiagnostic[];
  };
  /** Whether a pack goes to the host's `files.import` instead of the library, if it comes alone. */
  isForHost?(source: Source): boolean;
}

export interface ImportContext<Content> extends MapOptions {
  /** Loads the content that the file may refer to. */
  content(): Content;
  isFolder: boolean;
}

export interface ImportedFile {
  reading?: Reading<object>;
  pictures?: Picture[];
  openLayers?: OpenLayer[];
}

/** Another program's YAML or JSON files, which refer to each other and so are read together. */
export interface ForeignFormat<Pack> {
  recognises(source: Source): boolean;
  read(sources: readonly Source[], content: unknown): Reading<Pack>[];
}

/** A kind of item, or a section of settings. */
export function kindOf({ kinds, settings }: PackFormat, kind: string): Kind | undefined {
  return [kinds, settings].find((each) => Object.hasOwn(each, kind))?.[kind];
}

const settingsItems = new WeakMap<object, ItemValue[]>();

/** A section of settings counts as one item, whose id is its key, so it is edited like any other. */
export function listOf(content: unknown, kind: string): readonly ItemValue[] {
  const held = (content as Record<string, unknown>)[kind];
  if (!isRecord(held)) return (held as ItemValue[] | undefined) ?? [];
  const items = settingsItems.get(held) ?? [{ id: kind, name: capitalised(kind), ...held }];
  settingsItems.set(held, items);
  return items;
}

/** The section of settings that an item stands for. */
export function sectionOf(item: object): object {
  const entries = Object.entries(item).filter(([key]) => !['id', 'name', 'extends'].includes(key));
  return Object.fromEntries(entries);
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
