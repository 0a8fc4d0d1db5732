/** A tile, as `[x, y]` from the top left. */
export type Point = readonly [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

/** The eight steps, clockwise from north: the order in which ties break. */
export const DIRECTIONS: readonly Point[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

export function contains(size: Size, point: Point): boolean {
  return point[0] >= 0 && point[1] >= 0 && point[0] < size.width && point[1] < size.height;
}

export function indexOf(size: Size, point: Point): number {
  return point[1] * size.width + point[0];
}

export function pointAt(size: Size, index: number): Point {
  return [index % size.width, Math.floor(index / size.width)];
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function step(from: Point, direction: Point): Point {
  return [from[0] + direction[0], from[1] + direction[1]];
}

/** In steps, a diagonal counting 1. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

const TAN_22_5_DEGREES = Math.SQRT2 - 1;

/** The nearest of the eight directions; `[0, 0]` for the same tile. */
export function directionTo(from: Point, to: Point): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  return [
    Math.abs(dx) > Math.abs(dy) * TAN_22_5_DEGREES ? Math.sign(dx) : 0,
    Math.abs(dy) > Math.abs(dx) * TAN_22_5_DEGREES ? Math.sign(dy) : 0,
  ];
}

/**
 * Orders tiles clockwise from north as seen from `from`: 0 is north, 1 east, 2 south, 3 west.
 * It avoids trigonometry, whose last digits differ between engines and would break replays.
 */
export function bearing(from: Point, to: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  if (dx === 0 && dy === 0) return 0;
  const south = dy / (Math.abs(dx) + Math.abs(dy));
  return dx >= 0 ? 1 + south : 3 - south;
}

/** The tiles within `radius` steps, the centre too, in reading order. */
export function tilesWithin(size: Size, centre: Point, radius: number): Point[] {
  const tiles: Point[] = [];
  const right = Math.min(size.width - 1, centre[0] + radius);
  const bottom = Math.min(size.height - 1, centre[1] + radius);
  for (let y = Math.max(0, centre[1] - radius); y <= bottom; y++) {
    for (let x = Math.max(0, centre[0] - radius); x <= right; x++) tiles.push([x, y]);
  }
  return tiles;
}
