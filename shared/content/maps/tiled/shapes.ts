import { sumOf } from '#shared/kernel';
import type { Point, Size } from '#shared/tabletop/grid';
import type { Cursor } from '../../reading/cursor';

export interface Shape {
  /** In pixels. One point, a line, or the corners of an area. */
  points: Point[];
  isArea: boolean;
}

const ELLIPSE_CORNERS = 32;
const SAMPLES = 16;

/** How a tile object is positioned relative to its coordinates. */
export interface Anchoring {
  /** In shares of its size from the top left. */
  anchor: Point;
  /** On an isometric map, a tile's height over its width. */
  slope: number | null;
}

/** `field` reads a key of the object or of its template. */
export function shapeOf(field: (key: string) => Cursor | undefined, tile?: Anchoring): Shape {
  const figure = (key: string): number => field(key)?.number() ?? 0;
  const [x, y, width, height] = [figure('x'), figure('y'), figure('width'), figure('height')];
  const turn = (figure('rotation') * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const placed = (points: Point[], isArea: boolean): Shape => {
    return {
      points: points.map(([a, b]) => [x + a * cos - b * sin, y + a * sin + b * cos]),
      isArea,
    };
  };
  const outline = field('polygon') ?? field('polyline');
  if (outline) {
    const points = outline
      .items()
      .map((point): Point => [point.get('x').number(), point.get('y').number()]);
    return placed(points.length > 0 ? points : [[0, 0]], field('polygon') !== undefined);
  }
  const [across, down] = tile?.anchor ?? [0, 0];
  const [left, top] = [-across * width, -down * height];
  if (tile?.slope) {
    // It stands on the tile just behind its foot, which is measured on the screen.
    const [dx, dy] = [(left + width / 2) * tile.slope, top + height - 1];
    return placed([[dy + dx, dy - dx]], false);
  }
  if (width <= 0 || height <= 0) return placed([[-across, -down]], false);
  if (!field('ellipse')?.flag()) {
    return placed(
      [
        [left, top],
        [left + width, top],
        [left + width, top + height],
        [left, top + height],
      ],
      true,
    );
  }
  const corners = Array.from({ length: ELLIPSE_CORNERS }, (_, index): Point => {
    const angle = (index / ELLIPSE_CORNERS) * 2 * Math.PI;
    return [(width / 2) * (1 + Math.cos(angle)), (height / 2) * (1 + Math.sin(angle))];
  });
  return placed(corners, true);
}

/** How much of a rectangle of this size the areas cover, from 0 to 1. */
export function coveredShare(shapes: readonly Shape[], [width, height]: Point): number {
  const covered = shapes
    .filter(({ isArea }) => isArea)
    .flatMap(({ points }) => {
      const scaled = points.map(([x, y]): Point => [(x / width) * SAMPLES, (y / height) * SAMPLES]);
      return tilesInside(scaled, { width: SAMPLES, height: SAMPLES }).map(String);
    });
  return new Set(covered).size / SAMPLES ** 2;
}

/** The tile under the mean of the points, which are measured in tiles. */
export function middleTile(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number => sumOf(points, (point) => point[axis]) / points.length;
  return [Math.floor(mean(0)), Math.floor(mean(1))];
}

/** The tiles whose centres an area holds, or that a line passes. Never fewer than its middle one. */
export function tilesUnder({ points, isArea }: Shape, size: Size): Point[] {
  const tiles = isArea ? tilesInside(points, size) : tilesAlong(points, size);
  return tiles.length > 0 ? tiles : [middleTile(points)];
}

function tilesInside(corners: readonly Point[], { width, height }: Size): Point[] {
  const rows = new Map<number, number[]>();
  corners.forEach(([x0, y0], index) => {
    const [x1, y1] = corners[(index + 1) % corners.length]!;
    const last = Math.min(height, Math.ceil(Math.max(y0, y1) - 0.5));
    for (let y = Math.max(0, Math.ceil(Math.min(y0, y1) - 0.5)); y < last; y++) {
      const x = x0 + ((y + 0.5 - y0) / (y1 - y0)) * (x1 - x0);
      if (!rows.get(y)?.push(x)) rows.set(y, [x]);
    }
  });
  const tiles: Point[] = [];
  for (const [y, crossings] of rows) {
    crossings.sort((a, b) => a - b);
    for (let at = 0; at + 1 < crossings.length; at += 2) {
      const last = Math.min(width, Math.ceil(crossings[at + 1]! - 0.5));
      for (let x = Math.max(0, Math.ceil(crossings[at]! - 0.5)); x < last; x++) tiles.push([x, y]);
    }
  }
  return tiles;
}

function tilesAlong(points: readonly Point[], { width, height }: Size): Point[] {
  const tiles = new Map<string, Point>();
  points.slice(1).forEach(([x1, y1], index) => {
    const [x0, y0] = points[index]!;
    const steps = Math.min(Math.ceil(Math.hypot(x1 - x0, y1 - y0) * 2) + 1, 4 * (width + height));
    for (let step = 0; step <= steps; step++) {
      const tile: Point = [
        Math.floor(x0 + ((x1 - x0) * step) / steps),
        Math.floor(y0 + ((y1 - y0) * step) / steps),
      ];
      if (tile[0] >= 0 && tile[1] >= 0 && tile[0] < width && tile[1] < height)
        tiles.set(tile.join(), tile);
    }
  });
  return [...tiles.values()];
}
