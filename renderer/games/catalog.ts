import type { Route } from '#renderer/ui';
import { ui as adventure } from './adventure/ui';
import { ui as battle } from './battle/ui';
import { ui as companion } from './companion/ui';
import type { GameUi } from './game-ui';
import { ui as kingdoms } from './kingdoms/ui';

export type { GameUi, HomeEntry } from './game-ui';

/** Every game, in the order of Home. */
export const GAME_UIS: readonly GameUi[] = [battle, kingdoms, adventure, companion];

/** The game whose art is on Home and in the loading indicator. */
export const TITLE_GAME = GAME_UIS.find(({ titleArt }) => titleArt);

/** Finds a game by its id, or by the id of one of its other kinds of match. */
export function findUi(id: string): GameUi | undefined {
  for (const ui of GAME_UIS) {
    if (ui.game === id) return ui;
    if (Object.hasOwn(ui.otherMatches ?? {}, id)) {
      return { ...ui, replay: undefined, ...ui.otherMatches?.[id] };
    }
  }
  return undefined;
}

export function uiOf(id: string): GameUi {
  const ui = findUi(id);
  if (!ui) throw new Error(`This version of Beadwheel has no game called “${id}”.`);
  return ui;
}

/** Whether a screen only lists things, so that leaving it interrupts no game, form or edit. */
export function isListScreen(route: Route): boolean {
  if (route.screen === 'page') return findUi(route.game)?.listPages?.includes(route.page) ?? false;
  return route.screen === 'home' || route.screen === 'saves';
}
