import type { ContentModel } from '#shared/content/editing';
import { loadPart } from '#shared/games/catalog';
import { capitalised } from '#shared/kernel/words';
import { findUi } from '#renderer/games/catalog';
import type { GameWorkshop } from './game-workshop';
import { lookOf, type KindLooks } from './kinds';

/** A game's content model, and how the Workshop shows it. */
export type Workshop = GameWorkshop & { game: string; model: ContentModel };

/** Its page needs the room, and a style changes no balance, so the dock begins closed. */
const STYLE_EDITOR = { load: () => import('./styles/StyleEditor.svelte'), widthWithDock: Infinity };

/** For a game without a workshop of its own: each kind is named as its model names it. */
function defaultLooks({ kinds }: ContentModel): KindLooks {
  const looks = Object.entries(kinds).map(([kind, { noun }]) => {
    const many = capitalised(kind.replaceAll('_', ' '));
    return [kind, { ...lookOf({}, kind), one: capitalised(noun), many }] as const;
  });
  return Object.fromEntries(looks);
}

export async function loadWorkshop(game: string): Promise<Workshop> {
  const [own, model] = await Promise.all([findUi(game)?.workshop?.(), loadPart(game, 'content')]);
  if (!model) throw new Error(`This version of Beadwheel has no game called “${game}”.`);
  const workshop = (own?.workshop as GameWorkshop | undefined) ?? { kinds: defaultLooks(model) };
  const editors = { ...(model.kinds.styles && { styles: STYLE_EDITOR }), ...workshop.editors };
  return { ...workshop, editors, game, model };
}
