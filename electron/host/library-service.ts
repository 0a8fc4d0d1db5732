import {
  resolveClashes,
  checkItems,
  isError,
  completed,
  keyOf,
  keyText,
  sameData,
  type Item,
  type ItemRef,
  type ItemValue,
} from '#shared/content/editing';
import {
  describeDamaged,
  picturesUsedBy,
  pictureTypeOf,
  readPicture,
  type Picture,
} from '#shared/content';
import type { TransferredFile } from '#shared/protocol';
import { decodePictures, withDecoded } from '#electron/print/plain-pictures';
import { modelOf } from './library';
import { dependenciesOf, exportPack } from './library-export';
import { baseValue, listEntries, listUses, originOf, savedItems, useOf } from './library-listing';
import type { Service, ServiceContext } from './service';
import { bytesOf } from './transfer';
import { UserError } from './user-error';

function pictureIn(file: TransferredFile): Picture {
  const picture = readPicture(bytesOf(file));
  if (picture) return picture;
  throw new UserError(`“${file.name}” is not a PNG, JPEG or WebP picture.`);
}

function checkPlace({ game, kind, id }: ItemRef, value?: ItemValue): void {
  if (!Object.hasOwn(modelOf(game).kinds, kind)) {
    throw new UserError(`This game has nothing of the kind “${kind}”.`);
  }
  if (value && value.id !== id) throw new UserError(`The id must stay “${id}”.`);
}

export function libraryService(context: ServiceContext): Service<'library' | 'pictures'> {
  const { storage, library, notify } = context;

  /** An item that equals the shipped one needs no copy, and goes on following new releases. */
  function store(game: string, item: Item): void {
    const ref = { game, ...keyOf(item) };
    if (sameData(baseValue(library, ref), item.value)) storage.items.delete(ref);
    else if (!sameData(storage.items.find(ref), item.value)) storage.items.put(ref, item.value);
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
      const [base, own] = [baseValue(library, ref), storage.items.find(ref)];
      const value = own ?? base;
      return {
        origin: originOf(base !== null, own !== null),
        saved: value && completed(modelOf(ref.game), { kind: ref.kind, value }).value,
        draft: storage.drafts.find(ref),
      };
    },

    'library.draft'({ draft, ...ref }) {
      checkPlace(ref, draft?.value);
      // An editor that is open on a discarded draft has to catch up, as it does after a save.
      if (!draft) return change(ref.game, () => storage.drafts.delete(ref));
      storage.drafts.put(ref, draft);
      notify({ type: 'changed', what: 'library' });
      return null;
    },

    'library.save'({ value, ...ref }) {
      checkPlace(ref, value);
      const item = completed(modelOf(ref.game), { kind: ref.kind, value });
      library.verify(ref.game, [item]);
      return change(ref.game, () => {
        store(ref.game, item);
        storage.drafts.delete(ref);
      });
    },

    'library.delete'(ref) {
      checkPlace(ref);
      return change(ref.game, () => {
        storage.items.delete(ref);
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
      const newcomers = withDecoded(given, decoded);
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
        for (const item of items) {
          store(game, item);
          storage.drafts.delete({ game, ...keyOf(item) });
        }
      });
      return { outcome: 'added', added: items.map(keyOf) };
    },

    'library.apply'({ game, items: given, deleted }) {
      const keys = [...given.map(keyOf), ...deleted];
      for (const key of keys) checkPlace({ game, ...key });
      const model = modelOf(game);
      const items = given.map((item) => completed(model, item));
      const diagnostics = checkItems(model, library.today(game).content, items);
      if (diagnostics.flat().some(isError)) {
        return { outcome: 'refused', diagnostics, reasons: library.errorsOf(game, items) };
      }
      const before = keys.map((key) => ({ key, value: storage.items.find({ game, ...key }) }));
      change(game, () => {
        for (const item of items) store(game, item);
        for (const key of deleted) storage.items.delete({ game, ...key });
      });
      const undo = {
        items: before.flatMap(({ key, value }) => (value ? { kind: key.kind, value } : [])),
        deleted: before.flatMap(({ key, value }) => (value ? [] : key)),
      };
      return { outcome: 'applied', undo };
    },

    'pictures.add'(file) {
      const [plain] = decodePictures([pictureIn(file)]).values();
      if (!plain) throw new UserError(`“${file.name}” is damaged, cut short or too large.`);
      return { hash: storage.pictures.put(plain.bytes) };
    },

    'pictures.get'({ hash }) {
      const bytes = storage.pictures.get(hash);
      return (
        bytes && { mediaType: `image/${pictureTypeOf(bytes)}`, base64: bytes.toString('base64') }
      );
    },
  };
}
