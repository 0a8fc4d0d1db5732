import type { GameFront } from './front';

const ORDER = ['battle', 'kingdoms', 'adventure', 'companion'];

export const FRONTS: readonly GameFront[] = Object.values(
  import.meta.glob<GameFront>('./*/front.ts', { eager: true, import: 'front' }),
).sort((a, b) => placeOf(a) - placeOf(b));

function placeOf({ game }: GameFront): number {
  return ORDER.includes(game) ? ORDER.indexOf(game) : ORDER.length;
}

/** How a stored match is listed. A campaign is a match of its own, filed under the boss battle. */
export function frontOfSave(game: string): GameFront | undefined {
  if (game !== 'campaign') return FRONTS.find((one) => one.game === game);
  const endings = { victory: { label: 'Completed' } };
  const looks = { name: 'Campaign', noun: 'campaign', icon: 'campfire', endings };
  return { ...frontOf('battle'), ...looks, replay: undefined };
}

export function frontOf(game: string): GameFront {
  const front = FRONTS.find((one) => one.game === game);
  if (!front) throw new Error(`This version of Beadwheel has no game called “${game}”.`);
  return front;
}
