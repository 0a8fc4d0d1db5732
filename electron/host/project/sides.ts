import {
  commentsOf,
  keyText,
  kindOf,
  sameData,
  type ItemRef,
  type SavedItem,
} from '#shared/content/editing';
import { fingerprint } from '#shared/kernel';
import type { Storage } from '#electron/storage';
import type { Synced } from '#electron/storage/library-store';
import { models } from '../catalog';

/** One side's version of an item. */
export interface Held extends SavedItem {
  ref: ItemRef;
  /** Of its value and its comments. */
  fingerprint: string;
}

/** The library's items, and what it last agreed with the folder, by `refText`. */
export interface LibrarySide {
  items: Map<string, Held>;
  synced: Map<string, Synced & { ref: ItemRef }>;
  hasPicture(hash: string): boolean;
}

export interface FolderSide {
  items: Map<string, Held & { file: string }>;
  /** Files with errors. Nothing is taken from them, and nothing counts as deleted from them. */
  faulty: ReadonlySet<string>;
}

export function refText(ref: ItemRef): string {
  return `${ref.game}/${keyText(ref)}`;
}

export function held(ref: ItemRef, { value, text }: SavedItem): Held {
  return { ref, value, text, fingerprint: fingerprint([value, commentsOf(text)]) };
}

/** An item that is as it was `earlier` is not read again. */
export function librarySide(
  stores: Pick<Storage, 'items' | 'texts' | 'synced' | 'pictures'>,
  earlier?: LibrarySide,
): LibrarySide {
  const side: LibrarySide = {
    items: new Map(),
    synced: new Map(),
    hasPicture: (hash) => stores.pictures.has(hash),
  };
  for (const model of models) {
    const { game } = model;
    const texts = new Map(stores.texts.list(game).map((kept) => [keyText(kept), kept.value]));
    for (const { kind, id, value } of stores.items.list(game)) {
      const ref = { game, kind, id };
      if (!kindOf(model, kind)) continue;
      const [known, text] = [earlier?.items.get(refText(ref)), texts.get(keyText(ref))];
      const isSame = known && known.text === text && sameData(known.value, value);
      side.items.set(refText(ref), isSame ? known : held(ref, { value, text }));
    }
    for (const { kind, id, value } of stores.synced.list(game)) {
      side.synced.set(refText({ game, kind, id }), { ...value, ref: { game, kind, id } });
    }
  }
  return side;
}

/**
 * `take` the folder's version, `write` the library's, or `note` that they agree. In a `conflict`,
 * and while a save has to `wait` for a faulty file, the library's version is in play.
 */
export interface Step {
  action: 'take' | 'write' | 'note' | 'conflict' | 'wait';
  ref: ItemRef;
  /** Undefined for an item that has never been in the folder. */
  file: string | undefined;
  mine: Held | undefined;
  theirs: Held | undefined;
}

/** What brings both sides into step. The app and the command line both go by it. */
export function reconcile(library: LibrarySide, folder: FolderSide): Step[] {
  const keys = new Set([...folder.items.keys(), ...library.items.keys(), ...library.synced.keys()]);
  return [...keys].flatMap((key): Step[] => {
    const [mine, theirs, base] = [
      library.items.get(key),
      folder.items.get(key),
      library.synced.get(key),
    ];
    const file = theirs?.file ?? base?.file;
    const step = (action: Step['action']): Step[] => [
      { action, ref: (mine ?? theirs ?? base)!.ref, file, mine, theirs },
    ];
    const isMineNew = mine?.fingerprint !== base?.library;
    const isTheirsNew = theirs?.fingerprint !== base?.folder;
    if (isTheirsNew && folder.faulty.has(file!)) return isMineNew ? step('wait') : [];
    if (!isMineNew && !isTheirsNew) return file === base?.file ? [] : step('note');
    if (mine?.fingerprint === theirs?.fingerprint) return step('note');
    if (isMineNew && isTheirsNew) return step('conflict');
    return step(isMineNew ? 'write' : 'take');
  });
}
