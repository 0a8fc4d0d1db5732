import { Random } from '#shared/kernel';

/** A cubic curve: its start, two handles and its end, each as x and y. */
export type Curve = readonly [number, number, number, number, number, number, number, number];

export interface Station {
  x: number;
  y: number;
  /** The curve's heading there, in radians. */
  angle: number;
}

export function along([ax, ay, bx, by, cx, cy, dx, dy]: Curve, t: number): Station {
  const u = 1 - t;
  const at = (a: number, b: number, c: number, d: number): number =>
    u ** 3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t ** 3 * d;
  const slope = (a: number, b: number, c: number, d: number): number =>
    u * u * (b - a) + 2 * u * t * (c - b) + t * t * (d - c);
  const angle = Math.atan2(slope(ay, by, cy, dy), slope(ax, bx, cx, dx));
  return { x: at(ax, bx, cx, dx), y: at(ay, by, cy, dy), angle };
}

/** `count` things made from evenly spaced values, the first 0 and the last 1. */
export function spread<T>(count: number, make: (t: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index / Math.max(count - 1, 1), index));
}

export function degrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

/** The outline of a trunk, neck or tail: a curve whose width changes from end to end. */
export function taper(curve: Curve, from: number, to: number): string {
  const side = (sign: number): string[] =>
    spread(28, (t) => {
      const { x, y, angle } = along(curve, t);
      const half = (sign * (from + (to - from) * t)) / 2;
      return `${x - Math.sin(angle) * half} ${y + Math.cos(angle) * half}`;
    });
  return `M${[...side(1), ...side(-1).reverse()].join('L')}z`;
}

/** Returns a seeded random number in a range. */
export type Roll = (least: number, most: number) => number;

function noise(at: number): number {
  return Random.named(at, 'ground').fraction();
}

/** `count` things, each a little different. Another seed gives another arrangement. */
export function scatter<T>(seed: number, count: number, make: (roll: Roll, t: number) => T): T[] {
  const random = Random.named(seed, 'scatter');
  const roll: Roll = (least, most) => least + (most - least) * random.fraction();
  return spread(count, (t) => make(roll, t));
}

/** Rolling ground between 0 and 1, with finer bumps on its slopes. */
export function relief(at: number): number {
  const octave = (pitch: number): number => {
    const [cell, t] = [Math.floor(at * pitch), at * pitch - Math.floor(at * pitch)];
    return noise(cell + pitch) * (1 - t) + noise(cell + 1 + pitch) * t;
  };
  return 0.64 * octave(1) + 0.23 * octave(2.7) + 0.09 * octave(7.1) + 0.04 * octave(17);
}
