import { merged } from '#shared/content';
import {
  itemsOf,
  keyOf,
  keyText,
  parentIdOf,
  wholeItems,
  type Item,
  type ItemRef,
  type SavedItem,
} from '#shared/content/editing';
import { compareContents, compareItems } from '#shared/content/editing/describe-changes';
import type { Save } from '#shared/protocol';
import type { Revision } from '#electron/storage/history-store';
import { modelOf } from './library';
import type { Service, ServiceContext } from './service';
import { UserError } from './user-error';
import { changesSince, contentAt, versionHash } from './versions';

export function historyService(context: ServiceContext): Service<'history'> {
  const { storage, library, notify } = context;
  const { history } = storage;

  function announce(): null {
    notify({ type: 'changed', what: 'versions' });
    return null;
  }

  /** A variant is laid over its parent as that is today, so only its own changes show. */
  function valueAt(ref: ItemRef, revision: number): Item['value'] | undefined {
    const value = history.itemAt(ref, revision)?.value;
    if (!value) return library.original(ref);
    const parent = library.parentOf(ref.game, { kind: ref.kind, value });
    const whole = merged(parent ?? { id: ref.id, name: ref.id }, value);
    return parentIdOf(value) === ref.id ? merged(whole, { extends: null }) : whole;
  }

  function describe(game: string, { number, savedAt, ...key }: Revision): Save {
    const [before, after] = [number - 1, number].map((at) => valueAt({ game, ...key }, at));
    return { ...compareItems(key.kind, before, after), revision: number, savedAt };
  }

  /** One item comes back among today's others, so it has to fit them. */
  function verify(ref: ItemRef, saved: SavedItem | null): void {
    const { game, kind, id } = ref;
    const value = saved?.value ?? library.original(ref);
    if (!value) return;
    const others = library
      .stored(game)
      .filter((item) => item.kind !== kind || item.value.id !== id);
    library.verify(
      game,
      wholeItems(modelOf(game), library.base(game), [...others, { kind, value }]).slice(-1),
    );
  }

  return {
    'history.versions.list': ({ game }) => history.versions(game),

    'history.versions.add'({ game, name }) {
      if (history.versions(game).some((version) => version.name === name)) {
        throw new UserError(`There is a version called “${name}” already.`);
      }
      history.addVersion(game, name, versionHash(modelOf(game), library.today(game).content));
      return announce();
    },

    'history.versions.delete'({ game, name }) {
      history.deleteVersion(game, name);
      return announce();
    },

    'history.saves.list': ({ game, key, limit }) =>
      history.list(game, key, limit).map((revision) => describe(game, revision)),

    'history.changes.list': ({ game, revision }) => changesSince(context, game, revision),

    'history.content.get': ({ game, revision }) => contentAt(context, game, revision),

    'history.items.list'({ game, revision }) {
      const then = contentAt(context, game, revision);
      const changes = compareContents(modelOf(game), then, library.today(game).content);
      const changed = new Set(changes.map(keyText));
      return {
        items: itemsOf(modelOf(game), then).filter((item) => changed.has(keyText(keyOf(item)))),
        added: changes.flatMap(({ kind, id, status }) => (status === 'added' ? { kind, id } : [])),
      };
    },

    'history.restore'({ game, revision, key }) {
      const undo = history.latest();
      const then = new Map(
        history
          .itemsAt(game, revision)
          .map((item) => [keyText({ kind: item.kind, id: item.value.id }), item]),
      );
      if (key) verify({ game, ...key }, then.get(keyText(key)) ?? null);
      const all = [...then.values(), ...library.stored(game)];
      const keys = key ? [key] : all.map(({ kind, value }) => ({ kind, id: value.id }));
      library.change(game, () => {
        for (const each of keys) library.put({ game, ...each }, then.get(keyText(each)) ?? null);
      });
      notify({ type: 'changed', what: 'content' });
      notify({ type: 'changed', what: 'library' });
      return { undo, changed: history.latest() > undo };
    },
  };
}
