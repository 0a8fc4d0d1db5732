import type { GameFront } from './front';

const ORDER = ['battle', 'kingdoms', 'adventure', 'companion'];

export const FRONTS: readonly GameFront[] = Object.values(
  import.meta.glob<GameFront>('./*/front.ts', { eager: true, import: 'front' }),
).sort((a, b) => placeOf(a) - placeOf(b));

function placeOf({ game }: GameFront): number {
  return ORDER.includes(game) ? ORDER.indexOf(game) : ORDER.length;
}

export function frontOf(game: string): GameFront {
  const front = FRONTS.find((one) => one.game === game);
  if (!front) throw new Error(`This version of Beadwheel has no game called “${game}”.`);
  return front;
}
