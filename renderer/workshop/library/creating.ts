import {
  blankItem,
  freeId,
  idFromName,
  itemIn,
  itemsOf,
  keyOf,
  keyText,
  resolveClashes,
  type ItemKey,
  type ItemRef,
  type ItemValue,
} from '#shared/content/editing';
import { listed } from '#shared/kernel';
import { host } from '#renderer/transport';
import { attempt, toast } from '#renderer/ui';
import type { StartingPoint } from '../game-workshop';
import { openEditor } from '../windows';
import type { Workshop } from '../workshops';

function begin(
  { game, sharedIds }: Workshop,
  kind: string,
  name: string,
  make: (title: ItemValue) => Promise<ItemValue>,
  reserved: readonly ItemKey[] = [],
): Promise<ItemRef | undefined> {
  return attempt('create it', async () => {
    const entries = await host.call('library.list', { game, unchecked: true });
    const range = sharedIds?.includes(kind) ? sharedIds : [kind];
    const rivals = [...entries, ...reserved].filter((entry) => range.includes(entry.kind));
    const id = freeId(idFromName(name.trim()), (wanted) =>
      rivals.some((each) => each.id === wanted),
    );
    const ref = { game, kind, id };
    await host.call('library.draft', {
      ...ref,
      draft: { value: await make({ id, name: name.trim() }) },
    });
    openEditor(ref);
    return ref;
  });
}

/** Makes a draft and opens its editor. The id comes from the name, and stays when that changes. */
export function createItem(
  workshop: Workshop,
  kind: string,
  name: string,
): Promise<ItemRef | undefined> {
  return begin(workshop, kind, name, async (title) => {
    const { content } = await host.call('content.get', { game: workshop.game });
    return blankItem(workshop.model, kind, content, title);
  });
}

/** A draft of the recipe's first item. The items that it needs go into the library. */
export function followRecipe(
  workshop: Workshop,
  { items: [first, ...needed] }: StartingPoint,
  name: string,
): Promise<ItemRef | undefined> {
  const { game, model } = workshop;
  if (!first) return Promise.resolve(undefined);
  return begin(
    workshop,
    first.kind,
    name,
    async (title) => {
      const { content } = await host.call('content.get', { game });
      const all = [{ ...first, value: { ...first.value, ...title } }, ...needed];
      // What the user has under the same id stays, and the recipe's item gets another.
      const choices = Object.fromEntries(
        all.map((item) => [keyText(keyOf(item)), 'both' as const]),
      );
      const [own, ...items] = resolveClashes(model, itemsOf(model, content), all, choices).items;
      if (items.length > 0) {
        const { outcome } = await host.call('library.add', { game, items });
        const names = listed(items.map(({ value }) => value.name));
        if (outcome !== 'added')
          throw new Error(
            `It needs ${names}. Repair or delete what your library has under that name.`,
          );
        toast(`Added ${names} to your library.`, 'success');
      }
      return own!.value;
    },
    needed.map(keyOf),
  );
}

/** The copy is a draft of the item as it stands, unsaved changes included. */
export function duplicateItem(
  workshop: Workshop,
  { kind, id }: Omit<ItemRef, 'game'>,
  name: string,
): Promise<ItemRef | undefined> {
  return begin(workshop, kind, name, async (title) => {
    const { draft, saved } = await host.call('library.open', { game: workshop.game, kind, id });
    const original = draft?.value ?? saved;
    if (!original) throw new Error('The original has been deleted.');
    return { ...original, ...title };
  });
}

/** A draft that extends the saved item, and so follows it in all that is not changed. */
export function varyItem(
  workshop: Workshop,
  { kind, id }: Omit<ItemRef, 'game'>,
  name: string,
): Promise<ItemRef | undefined> {
  return begin(workshop, kind, name, async (title) => {
    const { content } = await host.call('content.get', { game: workshop.game });
    const parent = itemIn(content, kind, id);
    if (!parent) throw new Error('The original has been deleted.');
    return { ...parent, ...title, extends: id };
  });
}
