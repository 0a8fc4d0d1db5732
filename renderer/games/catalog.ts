import type { GameUi } from './game-ui';

const ORDER = ['battle', 'kingdoms', 'adventure', 'companion'];

export const GAME_UIS: readonly GameUi[] = Object.values(
  import.meta.glob<GameUi>('./*/ui.ts', { eager: true, import: 'ui' }),
).sort((a, b) => placeOf(a) - placeOf(b));

function placeOf({ game }: GameUi): number {
  return ORDER.includes(game) ? ORDER.indexOf(game) : ORDER.length;
}

/** How a stored match is listed. A campaign is a match of its own, filed under the boss battle. */
export function frontOfSave(game: string): GameUi | undefined {
  if (game !== 'campaign') return GAME_UIS.find((one) => one.game === game);
  const endings = { victory: { label: 'Completed' } };
  const looks = { name: 'Campaign', noun: 'campaign', icon: 'campfire', endings };
  return { ...uiOf('battle'), ...looks, replay: undefined };
}

export function uiOf(game: string): GameUi {
  const front = GAME_UIS.find((one) => one.game === game);
  if (!front) throw new Error(`This version of Beadwheel has no game called “${game}”.`);
  return front;
}
