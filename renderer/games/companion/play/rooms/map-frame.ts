import type { Room, Spot } from '#shared/games/companion';
import type { Size } from '#shared/tabletop/grid';

const WHOLE: Spot[] = [
  [0, 0],
  [100, 100],
];

export function inPixels([x, y]: Spot, { width, height }: Size): Spot {
  return [(x * width) / 100, (y * height) / 100];
}

function corners(region: readonly Spot[]): readonly Spot[] {
  const [a, b] = region;
  return region.length === 2 && a && b ? [a, [b[0], a[1]], b, [a[0], b[1]]] : region;
}

/** The outlines of what may be seen: the whole picture, unless regions say otherwise. */
export function outlinesOf(rooms: Room[], revealed: number[], size: Size): Spot[][] {
  const isDivided = rooms.some(({ region }) => region.length > 1);
  const regions = isDivided ? revealed.map((index) => rooms[index]?.region ?? []) : [WHOLE];
  return regions
    .filter((region) => region.length > 1)
    .map((region) => corners(region).map((spot) => inPixels(spot, size)));
}

/** An SVG view box around the outlines. */
export function frameOf(outlines: Spot[][], margin: number): string {
  const [xs, ys] = [outlines.flat().map(([x]) => x), outlines.flat().map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return `${left} ${top} ${Math.max(...xs) + margin - left} ${Math.max(...ys) + margin - top}`;
}
