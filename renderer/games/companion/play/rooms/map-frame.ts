import type { Room, Spot } from '#shared/games/companion';
import type { Size } from '#shared/tabletop/grid';
import { outlineOf } from '#shared/games/companion/regions';

const WHOLE: Spot[] = [
  [0, 0],
  [100, 100],
];

export function inPixels([x, y]: Spot, { width, height }: Size): Spot {
  return [(x * width) / 100, (y * height) / 100];
}

/** The visible outlines: the revealed rooms, or the whole picture if no room has a region. */
export function outlinesOf(rooms: Room[], revealed: number[], size: Size): Spot[][] {
  const isDivided = rooms.some(({ region }) => region.length > 1);
  const regions = isDivided ? revealed.map((index) => rooms[index]?.region ?? []) : [WHOLE];
  return regions
    .filter((region) => region.length > 1)
    .map((region) => outlineOf(region).map((spot) => inPixels(spot, size)));
}

/** An SVG view box around the outlines. */
export function frameOf(outlines: Spot[][], margin: number): string {
  const [xs, ys] = [outlines.flat().map(([x]) => x), outlines.flat().map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return `${left} ${top} ${Math.max(...xs) + margin - left} ${Math.max(...ys) + margin - top}`;
}
