import {
  checkItems,
  commentsOf,
  completed,
  compose,
  isError,
  itemIn,
  itemsOf,
  keyOf,
  keyText,
  parentIdOf,
  parseItem,
  sameData,
  variantOf,
  wholeItems,
  withItems,
  withValueAt,
  wouldBreak,
  type Composition,
  type ContentModel,
  type Item,
  type ItemKey,
  type ItemRef,
  type ItemValue,
  type SavedItem,
  type WholeItem,
} from '#shared/content/editing';
import type { Diagnostic } from '#shared/content/diagnostics';
import type { Storage } from '#electron/storage';
import type { Kept } from '#electron/storage/library-store';
import { findModel } from './catalog';
import type { ContentStore } from './content';
import { relativesOf } from './relatives';
import { UserError } from './user-error';

const REASONS_SHOWN = 3;
const CONTENTS_KEPT = 3;
const REPLACED = 'a pack given with `--pack` replaces it for this run';

export type BaseContent = ContentStore;

export function unknownGame(id: string): UserError {
  return new UserError(`This version of Beadwheel has no game called “${id}”.`);
}

export function modelOf(game: string): ContentModel {
  const model = findModel(game);
  if (!model) throw unknownGame(game);
  return model;
}

export type OwnItem = WholeItem & { updatedAt: number };

const textOf = (item: Item): string => keyText(keyOf(item));

/**
 * Today's content: the user's own items, laid over the base. A variant is stored as its differences
 * from its parent, and handed out whole, with its `extends`.
 */
export class Library {
  private readonly composed = new Map<string, Composition<unknown>>();
  private readonly wholes = new Map<string, Map<string, OwnItem>>();
  private readonly overlays = new Map<string, unknown>();
  /** What `put` has written in the running change. */
  private written: Item[] = [];
  /** The whole items that `check` last found valid, and in which content. */
  private passed?: { content: unknown; items: Item[] };
  /** The contents before the latest changes, with which windows compare those at once. */
  private previous: { game: string; revision: number; content: unknown }[] = [];
  private readonly listeners = new Set<() => void>();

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

  /** The user's items as they are stored. */
  stored(game: string): Item[] {
    return this.storage.items.list(game).map(({ kind, value }) => ({ kind, value }));
  }

  /** The user's items, whole, by `keyText`. */
  own(game: string): Map<string, OwnItem> {
    const known = this.wholes.get(game);
    if (known) return known;
    const items = this.resolve(game, this.storage.items.list(game));
    const own = new Map(items.map((item) => [textOf(item), item]));
    this.wholes.set(game, own);
    return own;
  }

  /** The base with all of the user's items, whole, also those that are set aside. */
  overlaid(game: string): unknown {
    if (!this.overlays.has(game))
      this.overlays.set(game, withItems(this.base(game), [...this.own(game).values()]));
    return this.overlays.get(game);
  }

  original({ game, kind, id }: ItemRef): ItemValue | undefined {
    return itemIn(this.base(game), kind, id);
  }

  /** The user's item, or else the original, with its defaults. Settings always extend theirs. */
  saved(ref: ItemRef): ItemValue | undefined {
    const model = modelOf(ref.game);
    const value = this.own(ref.game).get(keyText(ref))?.value ?? this.original(ref);
    const heading = Object.hasOwn(model.settings, ref.kind) && { extends: ref.id };
    return value && { ...completed(model, { kind: ref.kind, value }).value, ...heading };
  }

  /** What an item inherits from. The whole items `among` count as saved. */
  parentOf(game: string, { kind, value }: Item, among?: Map<string, Item>): ItemValue | undefined {
    const id = parentIdOf(value);
    if (id === null) return undefined;
    const key = keyText({ kind, id });
    const own = id === value.id ? undefined : (among?.get(key) ?? this.own(game).get(key));
    return own ? parseItem(modelOf(game), own).item?.value : this.original({ game, kind, id });
  }

  /** Whole items in the form to store. `written` has the form in which they were imported. */
  toStore(game: string, items: readonly Item[], written: readonly Item[] = []): Item[] {
    const among = new Map(items.map((item) => [textOf(item), item]));
    const given = new Map(written.map((item) => [textOf(item), item.value]));
    return items.map(({ kind, value: whole }) => {
      const ref = { game, kind, id: whole.id };
      const stored = this.storage.items.find(ref);
      // Settings are stored as a patch, unless a project folder spells them all out.
      const isSection = Object.hasOwn(modelOf(game).settings, kind);
      const heading = !stored || parentIdOf(stored) ? kind : undefined;
      const value = isSection ? withValueAt(whole, ['extends'], heading) : whole;
      const parent = this.parentOf(game, { kind, value }, among);
      if (!parent) return { kind, value };
      const earlier = given.get(keyText(ref)) ?? stored;
      // What a whole item shares with its new parent was not spelled out to keep it from following.
      return { kind, value: variantOf(parent, value, parentIdOf(earlier) && earlier) };
    });
  }

  today(game: string): Composition<unknown> {
    const known = this.composed.get(game);
    if (known) return known;
    // Stored, so that a match saved today still shows them after they have stopped shipping.
    for (const { bytes } of this.shelf.picturesShippedWith(modelOf(game)))
      this.storage.pictures.put(bytes);
    const today = this.compose(game, this.stored(game));
    this.composed.set(game, today);
    return today;
  }

  /** The content that these stored items give. As on the command line, a `--pack` wins over them. */
  compose(game: string, stored: readonly Item[]): Composition<unknown> {
    const model = modelOf(game);
    const shipped = new Set(itemsOf(model, this.shipped(game)).map(({ value }) => value));
    const packed = new Set(
      itemsOf(model, this.base(game))
        .filter(({ value }) => !shipped.has(value))
        .map(textOf),
    );
    const inPlay = stored.filter((item) => !packed.has(textOf(item)));
    const composition = compose(model, this.base(game), inPlay);
    for (const key of stored.map(textOf)) {
      if (packed.has(key)) composition.setAside.set(key, REPLACED);
    }
    return composition;
  }

  /** The content as it was just after a revision. */
  at(game: string, revision: number): unknown {
    const kept = this.previous.find((one) => one.game === game && one.revision === revision);
    return (kept ?? this.compose(game, this.storage.history.itemsAt(game, revision))).content;
  }

  /** For each whole item, what would be wrong if they were all saved. */
  check(game: string, items: readonly Item[]): Diagnostic[][] {
    const model = modelOf(game);
    const { reasons, followers } = this.inherit(game, items);
    const all = checkItems(model, this.today(game).content, [...items, ...followers]);
    followers.forEach((follower, at) => {
      const error = all[items.length + at]!.find(isError);
      if (error) all[0]!.push(wouldBreak(model, follower, error));
    });
    const { content } = this.today(game);
    if (!all.flat().some(isError)) this.passed = { content, items: [...items, ...followers] };
    return items.map((item, at): Diagnostic[] => {
      const message = reasons.get(textOf(item));
      return message ? [{ severity: 'error', path: ['extends'], message }] : all[at]!;
    });
  }

  /** Each error that the items would have in today's content, with the item's name. */
  errorsOf(game: string, items: readonly Item[]): string[] {
    return this.check(game, items).flatMap((diagnostics, at) => {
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
    const items = drafts.length > 0 ? [...drafts, ...this.inherit(game, drafts).followers] : [];
    const parsed = items.flatMap((item) => parseItem(modelOf(game), item).item ?? []);
    return withItems(this.today(game).content, parsed);
  }

  /** After the stored items have been replaced wholesale. */
  forget(): void {
    this.previous = [];
    this.composed.clear();
    this.wholes.clear();
    this.overlays.clear();
  }

  /** Makes the writes in one transaction, and brings the content up to date. */
  change(game: string, write: () => void): void {
    this.written = [];
    const { content } = this.composed.get(game) ?? {};
    const before = { game, revision: this.storage.history.latest(), content };
    if (content) this.previous = [before, ...this.previous].slice(0, CONTENTS_KEPT);
    this.storage.transaction(write);
    if (!this.catchUp(game, this.written)) {
      this.composed.delete(game);
      this.wholes.delete(game);
      this.overlays.delete(game);
    }
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): void {
    this.listeners.add(listener);
  }

  /** An item as it is stored. */
  find(ref: ItemRef): SavedItem | null {
    const value = this.storage.items.find(ref);
    return value && { value, text: this.storage.texts.find(ref) ?? undefined };
  }

  /** Stores or deletes an item, and keeps that in its history. Call it inside `change`. */
  put(ref: ItemRef, saved: SavedItem | null): void {
    const { items, texts, history } = this.storage;
    const before = this.find(ref);
    const isSame =
      sameData(before?.value, saved?.value) &&
      sameData(commentsOf(before?.text), commentsOf(saved?.text));
    if (isSame) return;
    this.written.push({ kind: ref.kind, value: saved?.value ?? { id: ref.id, name: '' } });
    const text = commentsOf(saved?.text).length > 0 ? saved?.text : undefined;
    if (saved) items.put(ref, saved.value);
    else items.delete(ref);
    if (text) texts.put(ref, text);
    else texts.delete(ref);
    history.record(ref, saved && { value: saved.value, text });
  }

  private resolve(game: string, rows: readonly Kept<ItemValue>[]): OwnItem[] {
    const items = rows.map(({ kind, value }) => ({ kind, value }));
    return wholeItems(modelOf(game), this.base(game), items).map((item, at) => {
      return { ...item, updatedAt: rows[at]!.updatedAt };
    });
  }

  private rowsOf(game: string, keys: readonly ItemKey[]): Kept<ItemValue>[] {
    return keys.flatMap((key) => this.storage.items.kept({ game, ...key }) ?? []);
  }

  /**
   * Replaces only what was written and its variants, so that a save does not parse and check the
   * whole library. False where that could set an item aside or bring one back.
   */
  private catchUp(game: string, written: readonly Item[]): boolean {
    const [model, own, today] = [modelOf(game), this.wholes.get(game), this.composed.get(game)];
    const isPlain = today?.setAside.size === 0 && this.base(game) === this.shipped(game);
    if (!own || !isPlain || written.some(({ kind }) => !model.kinds[kind])) return false;
    const keys = [...written.map(keyOf), ...relativesOf(own.values(), written)];
    const wholes = new Map(this.resolve(game, this.rowsOf(game, keys)).map((e) => [textOf(e), e]));
    const changed = keys.flatMap((key): Item | [] => {
      const [whole, before] = [wholes.get(keyText(key)), own.get(keyText(key))];
      const value = whole?.value ?? this.original({ game, ...key });
      return value && sameData(value, before?.value) ? [] : { kind: key.kind, value: value! };
    });
    const items = changed.flatMap((item) => parseItem(model, item).item ?? []);
    if (items.length < changed.length || [...wholes.values()].some(({ reason }) => reason))
      return false;
    const { content, items: valid } = this.passed ?? {};
    const isChecked = items.length === 0 || (content === today.content && sameData(valid, changed));
    if (!isChecked && checkItems(model, today.content, items).flat().some(isError)) return false;
    const overlay = this.overlaid(game);
    for (const key of keys.map(keyText)) {
      if (wholes.has(key)) own.set(key, wholes.get(key)!);
      else own.delete(key);
    }
    this.overlays.set(game, withItems(overlay, changed));
    this.composed.set(game, { ...today, content: withItems(today.content, items) });
    return true;
  }

  /** Were the items saved: why any of them could not inherit, and the variants that would change. */
  private inherit(
    game: string,
    items: readonly Item[],
  ): { reasons: Map<string, string | undefined>; followers: Item[] } {
    const own = this.own(game);
    const relatives = this.rowsOf(game, relativesOf(own.values(), items));
    const others = relatives.map(({ kind, value }) => ({ kind, value }));
    const after = wholeItems(modelOf(game), this.base(game), [
      ...others,
      ...this.toStore(game, items),
    ]);
    const follows = (item: WholeItem): boolean =>
      !item.reason &&
      !this.today(game).setAside.has(textOf(item)) &&
      !sameData(item.value, own.get(textOf(item))?.value);
    return {
      reasons: new Map(after.slice(others.length).map((item) => [textOf(item), item.reason])),
      followers: after.slice(0, others.length).filter(follows),
    };
  }
}
