import { z } from 'zod';
import { CLASH_CHOICES, type Clash } from '#shared/content/editing/clashes';
import type { Diagnostic } from '#shared/content/diagnostics';
import type { Draft, Item, ItemKey, ItemValue } from '#shared/content/editing/model';

const word = z.string().min(1).max(200);
const itemKey = z.object({ kind: word, id: word });
const itemRef = itemKey.extend({ game: word });
const itemValue: z.ZodType<ItemValue, ItemValue> = z.looseObject({ id: word, name: z.string() });
const variant = z.looseObject({ id: word, extends: word }) as unknown as typeof itemValue;
const selection = z.object({ game: word, keys: z.array(itemKey) });
const file = z.object({ name: z.string().max(1000), base64: z.base64() });

export const libraryItemSchema = z.object({ kind: word, value: itemValue });

export const libraryRequests = {
  /** An `unchecked` list is quick, and sets nothing aside. */
  'library.list': z.object({ game: word, unchecked: z.boolean().optional() }),
  'library.open': itemRef,
  /** Keeps work in progress, whatever is wrong with it. Null throws it away. */
  'library.draft': itemRef.extend({
    draft: z
      .object({ value: itemValue, source: z.string().optional(), text: z.string().optional() })
      .nullable(),
  }),
  /** Refuses a value with errors, and drops the draft. Without `text` the item's comments stay. */
  'library.save': itemRef.extend({ value: itemValue, text: z.string().optional() }),
  /** Removes the user's item and its draft. What it had replaced comes back. */
  'library.delete': itemRef,
  /** Everything that names the item, directly or through something else. */
  'library.uses.list': itemRef,
  /** What an export of these would bring along. */
  'library.needs.list': selection,
  /** One zip, or the files of a folder. */
  'library.export': selection.extend({ form: z.enum(['zip', 'folder']) }),
  /** All or nothing. */
  'library.add': z.object({
    game: word,
    /** As they are written in a pack, so a variant has only what differs. */
    items: z.array(z.object({ kind: word, value: z.union([itemValue, variant]) })),
    pictures: z.array(file).default([]),
    /** By `KIND/ID`. */
    choices: z.record(z.string(), z.enum(CLASH_CHOICES)).default({}),
  }),
  /** Saves and deletes several items as one step, or none of them. Drafts are left alone. */
  'library.apply': z.object({
    game: word,
    items: z.array(libraryItemSchema),
    deleted: z.array(itemKey).default([]),
  }),
  'pictures.add': file,
  /** Stores all of them, or none. */
  'pictures.import': z.object({ files: z.array(file).max(100) }),
  'pictures.get': z.object({ hash: word }),
  'fonts.add': file,
  'fonts.get': z.object({ hash: word }),
};

/** `changed` is the user's version of something shipped; `new` has only a draft so far. */
export type Origin = 'shipped' | 'changed' | 'own' | 'new';

export interface LibraryEntry extends ItemKey {
  name: string;
  description: string;
  icon: string | null;
  origin: Origin;
  /** The id of its parent. */
  extends: string | null;
  hasDraft: boolean;
  /** Of the draft or else the item, in milliseconds since 1970. Null for what is shipped. */
  updatedAt: number | null;
  /** Why the item is left out of play, if it is. */
  setAside: string | null;
}

/** A variant comes whole, with its `extends`, and is sent back so. */
export interface OpenedItem {
  origin: Origin;
  saved: ItemValue | null;
  /** YAML with the saved item's comments. */
  text?: string;
  draft: Draft | null;
  /** The item has been saved from elsewhere since the draft was last edited. */
  isDraftStale?: true;
  /** What the draft, or else the saved item, extends. */
  parent?: ItemValue;
  /** What the user's version replaces. */
  original?: ItemValue;
}

export interface Use {
  noun: string;
  name: string;
}

export type AddResult =
  | { outcome: 'added'; added: ItemKey[] }
  | { outcome: 'clashes'; clashes: Clash[] }
  | { outcome: 'refused'; reasons: string[] };

/** What `library.apply` takes, apart from the game. */
export interface LibraryStep {
  items: Item[];
  deleted: ItemKey[];
}

export type ApplyResult =
  /** Applying `undo` takes the step back, and gives the step that redoes it. */
  | { outcome: 'applied'; undo: LibraryStep }
  /** `diagnostics` has a list for each item; `reasons` has the errors with their items' names. */
  | { outcome: 'refused'; diagnostics: Diagnostic[][]; reasons: string[] };

export interface LibraryResults {
  'library.list': LibraryEntry[];
  'library.open': OpenedItem;
  'library.draft': null;
  'library.save': null;
  'library.delete': null;
  'library.uses.list': Use[];
  'library.needs.list': Use[];
  'library.export': z.infer<typeof file>[];
  'library.add': AddResult;
  'library.apply': ApplyResult;
  'pictures.add': { hash: string };
  'pictures.import': { hashes: string[] };
  'pictures.get': { mediaType: string; base64: string } | null;
  'fonts.add': { hash: string };
  'fonts.get': { name: string } | null;
}
