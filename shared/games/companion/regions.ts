import type { Spot } from './schema';
import { clamp, sumOf } from '#shared/kernel';

/** Clamps to the picture, and rounds to a tenth of a percent. */
export function spotAt(x: number, y: number): Spot {
  const kept = (value: number): number => Math.round(clamp(value, 0, 100) * 10) / 10;
  return [kept(x), kept(y)];
}

/** The corners of a region. A region of two points is a rectangle. */
export function outlineOf(region: readonly Spot[]): readonly Spot[] {
  const [a, b, third] = region;
  return a && b && !third ? [a, [b[0], a[1]], b, [a[0], b[1]]] : region;
}

function mean(spots: readonly Spot[], axis: 0 | 1): number {
  return sumOf(spots, (spot) => spot[axis]) / spots.length;
}

export function middleOf(region: readonly Spot[]): Spot {
  return region.length > 0 ? spotAt(mean(region, 0), mean(region, 1)) : [50, 50];
}

/** A new corner halfway along the side that begins at corner `side` of the outline. */
export function withCorner(region: readonly Spot[], side: number): Spot[] {
  const outline = outlineOf(region);
  const ends = [side, (side + 1) % outline.length].flatMap((at) => outline.slice(at, at + 1));
  return outline.toSpliced(side + 1, 0, middleOf(ends));
}

/** Where the room's monster number `index` first stands: on a spiral around the middle. */
export function spotInside(region: readonly Spot[], index: number): Spot {
  const [x, y] = middleOf(region);
  const [angle, distance] = [index * 2.4, 3.5 * Math.sqrt(index)];
  return spotAt(x + distance * Math.cos(angle), y + distance * Math.sin(angle));
}
