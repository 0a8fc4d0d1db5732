import type { Point } from './grid';

/** Whether `tile` is among the first `length` steps from `origin` in a direction. */
export function inLine(origin: Point, direction: Point, length: number, tile: Point): boolean {
  const dx = tile[0] - origin[0];
  const dy = tile[1] - origin[1];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return steps > 0 && steps <= length && dx === direction[0] * steps && dy === direction[1] * steps;
}

/** A straight cone is 1, 3, 5 … tiles wide; a diagonal one is a square of as many tiles. */
export function inCone(origin: Point, direction: Point, length: number, tile: Point): boolean {
  const dx = tile[0] - origin[0];
  const dy = tile[1] - origin[1];
  const aheadX = dx * direction[0];
  const aheadY = dy * direction[1];
  if (direction[0] === 0) return aheadY <= length && Math.abs(dx) < aheadY;
  if (direction[1] === 0) return aheadX <= length && Math.abs(dy) < aheadX;
  return aheadX >= 1 && aheadY >= 1 && aheadX <= length && aheadY <= length;
}
