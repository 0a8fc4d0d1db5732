import {
  blankItem,
  freeId,
  type ItemKey,
  type ItemRef,
  type ItemValue,
} from '../../../shared/editing';
import { battleModel } from '../../../shared/editing/battle/model';
import { idFromName, type BattleContent, type ContentKind } from '../../../shared/games/battle';
import { host } from '../../transport';
import { attempt } from '../../ui';
import { openEditor } from '../windows';

export const GAME = 'battle';

/** Weapons and items share one range of ids, since both go in a backpack. */
function rangeOf(kind: string): string {
  return kind === 'items' ? 'weapons' : kind;
}

function begin(
  kind: string,
  name: string,
  make: (title: ItemValue) => Promise<ItemValue>,
): Promise<ItemRef | undefined> {
  return attempt('create it', async () => {
    const entries = await host.call('library.list', { game: GAME });
    const rivals = entries.filter((entry) => rangeOf(entry.kind) === rangeOf(kind));
    const id = freeId(idFromName(name.trim()), (wanted) =>
      rivals.some((each) => each.id === wanted),
    );
    const ref = { game: GAME, kind, id };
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
  content: BattleContent,
  kind: ContentKind,
  name: string,
): Promise<ItemRef | undefined> {
  return begin(kind, name, async (title) => blankItem(battleModel, kind, content, title));
}

/** The copy is a draft of the item as it stands, unsaved changes included. */
export function duplicateItem({ kind, id }: ItemKey, name: string): Promise<ItemRef | undefined> {
  return begin(kind, name, async (title) => {
    const { draft, saved } = await host.call('library.open', { game: GAME, kind, id });
    const original = draft?.value ?? saved;
    if (!original) throw new Error('The original has been deleted.');
    return { ...original, ...title };
  });
}
