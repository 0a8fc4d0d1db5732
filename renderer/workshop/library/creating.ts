import {
  blankItem,
  freeId,
  type ContentModel,
  type ItemRef,
  type ItemValue,
} from '#shared/content/editing';
import { idFromName } from '#shared/games/battle/schema';
import { host } from '#renderer/transport';
import { attempt } from '#renderer/ui';
import { openEditor } from '../windows';

/** Kinds that one reference can name share a range of ids, as a backpack's weapons and items do. */
const SHARED_RANGES: Record<string, string[]> = {
  battle: ['weapons', 'items'],
  kingdoms: ['creatures', 'resources', 'artifacts'],
};

function begin(
  game: string,
  kind: string,
  name: string,
  make: (title: ItemValue) => Promise<ItemValue>,
): Promise<ItemRef | undefined> {
  return attempt('create it', async () => {
    const entries = await host.call('library.list', { game, unchecked: true });
    const range = SHARED_RANGES[game]?.includes(kind) ? SHARED_RANGES[game] : [kind];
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
  model: ContentModel,
  kind: string,
  name: string,
): Promise<ItemRef | undefined> {
  return begin(model.game, kind, name, async (title) => {
    const { content } = await host.call('content.get', { game: model.game });
    return blankItem(model, kind, content, title);
  });
}

/** The copy is a draft of the item as it stands, unsaved changes included. */
export function duplicateItem(
  { game, kind, id }: ItemRef,
  name: string,
): Promise<ItemRef | undefined> {
  return begin(game, kind, name, async (title) => {
    const { draft, saved } = await host.call('library.open', { game, kind, id });
    const original = draft?.value ?? saved;
    if (!original) throw new Error('The original has been deleted.');
    return { ...original, ...title };
  });
}
