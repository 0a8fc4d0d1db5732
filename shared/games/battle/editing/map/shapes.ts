import type { Layout } from '../..';
import { clamp } from '#shared/kernel';
import { contains, indexOf, type Point, type Size } from '#shared/tabletop/grid';
import { stackKey } from './stacks';
import { TileWriter } from './tiles';

/** A block of tiles, from its top left one. */
export interface Region extends Size {
  x: number;
  y: number;
}

export function regionBetween(a: Point, b: Point): Region {
  const [x, y] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return { x, y, width: Math.abs(a[0] - b[0]) + 1, height: Math.abs(a[1] - b[1]) + 1 };
}

export function covers(region: Region, [x, y]: Point): boolean {
  return contains(region, [x - region.x, y - region.y]);
}

export function nearestWithin({ width, height }: Size, [x, y]: Point): Point {
  return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
}

/** In reading order. With a `border`, only that many tiles in from the edge. */
export function tilesOf(region: Region, border = Infinity): Point[] {
  const { x, y, width, height } = region;
  const tiles: Point[] = [];
  for (let down = 0; down < height; down++) {
    for (let across = 0; across < width; across++) {
      const depth = Math.min(across, down, width - 1 - across, height - 1 - down);
      if (depth < border) tiles.push([x + across, y + down]);
    }
  }
  return tiles;
}

/** What a square brush covers. One of even size hangs down and to the right. */
export function footprintAt([x, y]: Point, size: number): Region {
  const back = Math.floor((size - 1) / 2);
  return { x: x - back, y: y - back, width: size, height: size };
}

function lineBetween(from: Point, to: Point): Point[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps + 1 }, (_, step): Point => {
    const share = steps === 0 ? 0 : step / steps;
    return [Math.round(from[0] + dx * share), Math.round(from[1] + dy * share)];
  });
}

/** What a brush covers on its way, so that a quick hand leaves no gaps. */
export function sweep(from: Point, to: Point, size: number): Point[] {
  return lineBetween(from, to).flatMap((tile) => tilesOf(footprintAt(tile, size)));
}

/** The corner that makes a square with `from`, towards `to`. */
export function squared(from: Point, to: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const side = Math.max(Math.abs(dx), Math.abs(dy));
  return [from[0] + (dx < 0 ? -side : side), from[1] + (dy < 0 ? -side : side)];
}

/** The end that makes a line from `from` straight or diagonal. */
export function straightened(from: Point, to: Point): Point {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  if (across > 2 * down) return [to[0], from[1]];
  return down > 2 * across ? [from[0], to[1]] : squared(from, to);
}

/** The tiles of the same terrain that join this one side to side, so a diagonal line holds it. */
export function floodFrom(layout: Layout, start: Point): Point[] {
  const reader = new TileWriter(layout);
  const { size, legend } = reader;
  if (!contains(size, start)) return [];
  const keys = new Map<string, string>();
  const keyAt = (tile: Point): string => {
    const symbol = reader.symbolAt(tile);
    if (!keys.has(symbol)) keys.set(symbol, stackKey(legend.stackOf(symbol)));
    return keys.get(symbol) ?? '';
  };
  const wanted = keyAt(start);
  const seen = new Uint8Array(size.width * size.height);
  const tiles: Point[] = [];
  const visit = (tile: Point): void => {
    if (!contains(size, tile) || seen[indexOf(size, tile)]) return;
    seen[indexOf(size, tile)] = 1;
    if (keyAt(tile) === wanted) tiles.push(tile);
  };
  visit(start);
  for (const [x, y] of tiles) {
    visit([x - 1, y]);
    visit([x + 1, y]);
    visit([x, y - 1]);
    visit([x, y + 1]);
  }
  return tiles;
}
