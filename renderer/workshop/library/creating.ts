import {
  blankItem,
  freeId,
  idFromName,
  listOf,
  type ItemRef,
  type ItemValue,
} from '#shared/content/editing';
import { host } from '#renderer/transport';
import { attempt } from '#renderer/ui';
import { openEditor } from '../windows';
import type { Workshop } from '../workshops';

function begin(
  { game, sharedIds }: Workshop,
  kind: string,
  name: string,
  make: (title: ItemValue) => Promise<ItemValue>,
): Promise<ItemRef | undefined> {
  return attempt('create it', async () => {
    const entries = await host.call('library.list', { game, unchecked: true });
    const range = sharedIds?.includes(kind) ? sharedIds : [kind];
    const rivals = entries.filter((entry) => range.includes(entry.kind));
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
    const parent = listOf(content, kind).find((each) => each.id === id);
    if (!parent) throw new Error('The original has been deleted.');
    return { ...parent, ...title, extends: id };
  });
}
