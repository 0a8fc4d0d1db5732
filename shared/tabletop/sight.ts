import { indexOf, type Point, type Size } from './grid';

/**
 * The highest value that the line between two tile centres crosses, the two ends left out.
 * Through an exact corner it meets the lower of the two tiles there. It is symmetric.
 */
export function highestOnLine(size: Size, values: Uint8Array, from: Point, to: Point): number {
  const across = Math.abs(to[0] - from[0]);
  const down = Math.abs(to[1] - from[1]);
  const stepX = Math.sign(to[0] - from[0]);
  const stepY = Math.sign(to[1] - from[1]) * size.width;
  const end = indexOf(size, to);
  let highest = 0;
  // Negative: the line next leaves through a side; positive: through the top or bottom.
  let lean = down - across;
  for (let tile = indexOf(size, from); tile !== end;) {
    if (lean === 0) {
      highest = Math.max(highest, Math.min(values[tile + stepX]!, values[tile + stepY]!));
      tile += stepX + stepY;
      lean += 2 * (down - across);
    } else if (lean < 0) {
      tile += stepX;
      lean += 2 * down;
    } else {
      tile += stepY;
      lean -= 2 * across;
    }
    if (tile !== end && values[tile]! > highest) highest = values[tile]!;
  }
  return highest;
}

export function inSight(size: Size, opaque: Uint8Array, from: Point, to: Point): boolean {
  return highestOnLine(size, opaque, from, to) === 0;
}

/** One eighth of the view: `columns` lead away from the eye and `rows` to the side. */
interface Octant {
  eye: number;
  columnStep: number;
  rowStep: number;
  columns: number;
  rows: number;
}

/** Far below the gap between two slopes on any grid, and far above rounding error. */
const HAIR = 1e-9;

/** A 1 for each tile for which `inSight` holds, found by casting shadows. */
export function visibleTiles(size: Size, opaque: Uint8Array, from: Point): Uint8Array {
  const { width, height } = size;
  const visible = new Uint8Array(width * height);
  const eye = indexOf(size, from);
  visible[eye] = 1;
  for (const stepX of [1, -1]) {
    for (const stepY of [width, -width]) {
      const across = stepX > 0 ? width - 1 - from[0] : from[0];
      const down = stepY > 0 ? height - 1 - from[1] : from[1];
      const wide = { eye, columnStep: stepX, rowStep: stepY, columns: across, rows: down };
      const tall = { eye, columnStep: stepY, rowStep: stepX, columns: down, rows: across };
      light(wide, opaque, visible, 1, 0, 1);
      light(tall, opaque, visible, 1, 0, 1);
    }
  }
  return visible;
}

/** Lights the slopes from `low` to `high`, both included, from a column outward. */
function light(
  octant: Octant,
  opaque: Uint8Array,
  visible: Uint8Array,
  firstColumn: number,
  low: number,
  high: number,
): void {
  const { eye, columnStep, rowStep, columns, rows } = octant;
  for (let column = firstColumn; column <= columns && low <= high; column++) {
    const firstRow = Math.floor(low * (column - 0.5) + 0.5 - 2 * HAIR * column);
    if (firstRow > rows) return;
    const lastRow = Math.min(column, rows, Math.floor(high * (column + 0.5) + 0.5 + HAIR));
    const firstLit = low * column - HAIR / 4;
    const lastLit = high * column + HAIR / 4;
    for (let row = firstRow; row <= lastRow; row++) {
      const tile = eye + column * columnStep + row * rowStep;
      if (row >= firstLit && row <= lastLit) {
        const pinched = row === column && opaque[tile - columnStep] && opaque[tile - rowStep];
        if (!pinched) visible[tile] = 1;
      }
      if (!opaque[tile]) continue;
      const shadowLow = (2 * row - 1) / (2 * column + 1);
      if (shadowLow >= low) {
        light(octant, opaque, visible, column + 1, low, Math.min(shadowLow, high));
      }
      const cornerSealed = row < rows && row < column && opaque[tile - columnStep + rowStep];
      low = Math.max(low, (2 * row + 1) / (2 * column - 1) + (cornerSealed ? HAIR : 0));
    }
  }
}
