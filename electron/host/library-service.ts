import {
  resolveClashes,
  isError,
  commentsOf,
  completed,
  keyOf,
  keyText,
  kindOf,
  parentIdOf,
  rebased,
  sameData,
  wholeItems,
  withValueAt,
  type WholeItem,
  type Item,
  type ItemKey,
  type ItemRef,
  type ItemValue,
} from '#shared/content/editing';
import {
  asWritten,
  describeDamaged,
  differences,
  merged,
  picturesUsedBy,
  readAttachment,
  type Picture,
} from '#shared/content';
import type { TransferredFile } from '#shared/protocol';
import { decodePictures, withDecoded } from '#electron/print/plain-pictures';
import { modelOf } from './library';
import { dependenciesOf, exportPack } from './library-export';
import { listEntries, listUses, originOf, savedItems, useOf } from './library-listing';
import type { Service, ServiceContext } from './service';
import { bytesOf } from './transfer';
import { UserError } from './user-error';

function pictureIn(file: TransferredFile): Picture {
  const picture = readAttachment(bytesOf(file));
  if (picture) return picture;
  throw new UserError(`“${file.name}” is not a PNG, JPEG or WebP picture.`);
}

function checkPlace({ game, kind, id }: ItemRef, value?: ItemValue): void {
  if (!kindOf(modelOf(game), kind)) {
    throw new UserError(`This game has nothing of the kind “${kind}”.`);
  }
  if (value && value.id !== id) throw new UserError(`The id must stay “${id}”.`);
}

export function libraryService(context: ServiceContext): Service<'library'> {
  const { storage, library, notify } = context;

  /** Takes whole items. One that equals the shipped one needs no copy, and follows new releases. */
  function store(
    game: string,
    items: readonly Item[],
    from: { written?: Item[]; text?: string } = {},
  ): void {
    for (const { kind, value } of library.toStore(game, items, from.written)) {
      const ref = { game, kind, id: value.id };
      const text = from.text ?? library.find(ref)?.text;
      const isOriginal =
        sameData(library.original(ref), value) || sameData({ id: ref.id, extends: ref.id }, value);
      library.put(ref, isOriginal && commentsOf(text).length === 0 ? null : { value, text });
    }
  }

  /** The item with the parent that the saved one has, if any. */
  function withSavedParent(game: string, { kind, value }: Item): Item {
    const parent = parentIdOf(library.own(game).get(keyText({ kind, id: value.id }))?.value);
    return { kind, value: withValueAt(value, ['extends'], parent ?? undefined) };
  }

  /** Imported items, whole. One that extends its own id changes the item that is in play. */
  function imported(game: string, written: readonly Item[]): WholeItem[] {
    return wholeItems(modelOf(game), library.today(game).content, written).map((item) => {
      const ref = { game, ...keyOf(item) };
      const isOfOwn = parentIdOf(item.value) === ref.id && !library.original(ref);
      return isOfOwn && !item.reason ? withSavedParent(game, item) : item;
    });
  }

  /** Items that change together. What a variant inherits, and is not changed in it, follows. */
  function following(game: string, given: readonly Item[], deleted: readonly ItemKey[]): Item[] {
    const items = [
      ...given.map((item) => (parentIdOf(item.value) ? item : withSavedParent(game, item))),
      ...deleted.flatMap(({ kind, id }) => {
        const value = library.original({ game, kind, id });
        return value ? { kind, value } : [];
      }),
    ];
    const step = new Map(items.map((item) => [keyText(keyOf(item)), item]));
    const settled = new Set<string>();
    const settle = (key: string): void => {
      const item = step.get(key);
      if (!item || settled.has(key)) return;
      settled.add(key);
      const [{ kind, value }, id] = [item, parentIdOf(item.value)];
      const saved = library.saved({ game, kind, id: value.id });
      if (id === null || !saved || parentIdOf(saved) !== id) return;
      settle(keyText({ kind, id }));
      const [from, to] = [library.parentOf(game, item), library.parentOf(game, item, step)];
      step.set(key, { kind, value: merged(rebased(saved, from, to), differences(saved, value)) });
    };
    for (const key of step.keys()) settle(key);
    return items.map((item) => step.get(keyText(keyOf(item)))!);
  }

  function change(game: string, write: () => void): null {
    library.change(game, write);
    notify({ type: 'changed', what: 'content' });
    notify({ type: 'changed', what: 'library' });
    return null;
  }

  return {
    'library.list': ({ game, unchecked }) => listEntries(context, game, !unchecked),
    'library.uses.list': (ref) => listUses(context, ref),
    'library.needs.list': (selection) =>
      dependenciesOf(library, selection).map((item) => useOf(selection.game, item)),

    'library.export': ({ form, ...selection }) =>
      exportPack(context, selection, form).map(({ name, bytes }) => {
        return { name, base64: Buffer.from(bytes).toString('base64') };
      }),

    'library.open'(ref) {
      checkPlace(ref);
      const [original, saved] = [library.original(ref), library.saved(ref) ?? null];
      const origin = originOf(original !== undefined, library.own(ref.game).has(keyText(ref)));
      const kept = storage.drafts.find(ref);
      const value = kept?.value ?? saved;
      const parent = value ? library.parentOf(ref.game, { kind: ref.kind, value }) : undefined;
      const { parent: former, revision, ...draft } = kept ?? {};
      return {
        origin,
        saved,
        text: library.find(ref)?.text,
        draft: kept && { ...draft, value: rebased(kept.value, former, parent) },
        isDraftStale: (revision ?? Infinity) < storage.history.latest(ref) || undefined,
        parent,
        original: origin === 'changed' ? original : undefined,
      };
    },

    'library.draft'({ draft, ...ref }) {
      checkPlace(ref, draft?.value);
      // An editor that is open on a discarded draft has to catch up, as it does after a save.
      if (!draft) return change(ref.game, () => storage.drafts.delete(ref));
      const parent = library.parentOf(ref.game, { kind: ref.kind, value: draft.value });
      storage.drafts.put(ref, { ...draft, parent, revision: storage.history.latest(ref) });
      notify({ type: 'changed', what: 'library' });
      return null;
    },

    'library.save'({ value, text, ...ref }) {
      checkPlace(ref, value);
      const item = completed(modelOf(ref.game), { kind: ref.kind, value });
      library.verify(ref.game, [item]);
      return change(ref.game, () => {
        store(ref.game, [item], { text });
        storage.drafts.delete(ref);
      });
    },

    'library.delete'(ref) {
      checkPlace(ref);
      return change(ref.game, () => {
        library.put(ref, null);
        storage.drafts.delete(ref);
      });
    },

    'library.add'({ game, choices, items: given, pictures: files }) {
      // A picture that the library already shows keeps its hash, so that equal items stay equal.
      const shown = new Set(files.length > 0 ? picturesUsedBy(savedItems(library, game)) : []);
      const isNew = ({ hash }: Picture): boolean => !shown.has(hash);
      const brought = files.map(pictureIn);
      const decoded = decodePictures(brought.filter(isNew));
      const damaged = [...decoded].flatMap(([hash, plain]) => (plain ? [] : hash));
      if (damaged.length > 0) {
        const pack = { items: given.map(({ value }) => value) };
        return { outcome: 'refused', reasons: damaged.map((hash) => describeDamaged(pack, hash)) };
      }
      const written = withDecoded(given, decoded).map(
        ({ kind, value }) => asWritten(modelOf(game), kind, value) as Item,
      );
      const newcomers = imported(game, written);
      const orphans = newcomers.flatMap(({ value, reason }) =>
        reason ? `${value.id}: ${reason}` : [],
      );
      if (orphans.length > 0) return { outcome: 'refused', reasons: orphans };
      const pictures = brought.map((picture) => (decoded.get(picture.hash) ?? picture).bytes);
      const keys = Map.groupBy(newcomers, (item) => keyText(keyOf(item)));
      const repeats = [...keys].filter(([, namesakes]) => namesakes.length > 1);
      if (repeats.length > 0) {
        return { outcome: 'refused', reasons: repeats.map(([key]) => `${key} is given twice`) };
      }

      // An item that is only a draft so far holds its id too.
      const drafts = storage.drafts.list(game).map(({ kind, value }) => ({ kind, ...value }));
      const present = [...drafts, ...savedItems(library, game)];
      const { items, undecided } = resolveClashes(modelOf(game), present, newcomers, choices);
      if (undecided.length > 0) return { outcome: 'clashes', clashes: undecided };
      const reasons = library.errorsOf(game, items);
      if (reasons.length > 0) return { outcome: 'refused', reasons };
      change(game, () => {
        for (const bytes of pictures) storage.pictures.put(bytes);
        store(game, items, { written });
        for (const item of items) storage.drafts.delete({ game, ...keyOf(item) });
      });
      return { outcome: 'added', added: items.map(keyOf) };
    },

    'library.apply'({ game, items: given, deleted }) {
      const keys = [...given.map(keyOf), ...deleted];
      for (const key of keys) checkPlace({ game, ...key });
      const model = modelOf(game);
      const items = following(
        game,
        given.map((item) => completed(model, item)),
        deleted,
      );
      const diagnostics = library.check(game, items);
      if (diagnostics.flat().some(isError)) {
        return { outcome: 'refused', diagnostics, reasons: library.errorsOf(game, items) };
      }
      const before = keys.map((key) => ({
        key,
        value: library.own(game).get(keyText(key))?.value,
      }));
      change(game, () => {
        store(game, items);
        for (const key of deleted) library.put({ game, ...key }, null);
      });
      const undo = {
        items: before.flatMap(({ key, value }) => (value ? { kind: key.kind, value } : [])),
        deleted: before.flatMap(({ key, value }) => (value ? [] : key)),
      };
      return { outcome: 'applied', undo };
    },
  };
}
