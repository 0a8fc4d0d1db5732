import { contains, indexOf, pointAt, type Point, type Size } from '#shared/tabletop/grid';
import { neighboursOf, findRegions, type Regions } from '../regions';
import { Partitions, type Line, type Step } from './partitions';

export interface Snapped {
  /** 1 for each tile that is a wall. */
  walls: Uint8Array;
  /** The tiles of the main room. */
  stage: number[];
  /** Passages that are open in the drawing, but blocked once walls are whole tiles. */
  choked: Point[];
  /** For each window, the wall tiles that it lies in. */
  windows: number[][];
}

/** A closed outline with fewer tiles inside, and no door, is a pillar and not a room. */
const SMALLEST_ROOM = 4;
/** The land around a building counts for this much of its size when the stage is chosen. */
const WEIGHT_OF_OUTSIDE = 0.1;
/** How many tiles are searched for a way around a tile before it counts as the only one. */
const DETOUR = 120;
const SMALLEST_OBJECT = 0.5;

/**
 * Turns thin walls into whole tiles. Wherever a wall parts two tiles' centres one of the two
 * becomes a wall, so closed rooms stay closed. `costOf` chooses which.
 */
export function snapWalls(
  size: Size,
  walls: readonly Line[],
  doors: readonly Line[],
  windows: readonly Line[] = [],
): Snapped {
  const partitions = new Partitions(size);
  const unplaced = walls.filter((line) => !partitions.addWall(line));
  for (const window of windows) partitions.addWall(window);
  partitions.weld([...walls, ...doors, ...windows]);
  for (const door of doors) partitions.addDoor(door);
  const built = new WallBuilder(size, partitions).build(unplaced);
  const tilesOf = (window: Line): number[] =>
    partitions
      .stepsOf(window)
      .flatMap(({ from, to }) => [from, to].filter((at) => built.walls[at]));
  return { ...built, windows: windows.map(tilesOf) };
}

class WallBuilder {
  private readonly walls: Uint8Array;
  private readonly doorways: Set<number>;
  private readonly regions: Regions;
  /** For each region: 0 if it is solid or outside, 1 a sealed room, 2 a place where play goes on. */
  private readonly worth: number[];
  /** What can be reached from beyond the map without a door. */
  private readonly outdoors: Uint8Array;
  private readonly stage: number[];
  private readonly forced: number[] = [];

  constructor(
    private readonly size: Size,
    private readonly partitions: Partitions,
  ) {
    this.walls = new Uint8Array(size.width * size.height);
    this.doorways = new Set([...partitions.doors.values()].flatMap(({ from, to }) => [from, to]));
    this.regions = this.openRegions();
    const shut = findRegions(
      size,
      () => true,
      (a, b) => partitions.isJoined(a, b) && !partitions.hasDoor(a, b),
    );
    const exits = shut.tiles.map((tiles) => Number(tiles.some((tile) => partitions.isExit(tile))));
    this.outdoors = this.walls.map((_, tile) => exits[shut.of[tile]!]!);
    const regions = this.regions.tiles.map((tiles) => {
      const isOutside = tiles.some((tile) => this.outdoors[tile]);
      const hasDoor = tiles.some((tile) => this.doorways.has(tile));
      const isRoom = !isOutside && tiles.length >= SMALLEST_ROOM;
      const weight = hasDoor ? 1 : isOutside ? WEIGHT_OF_OUTSIDE : Number(isRoom);
      return { tiles, score: tiles.length * weight, worth: hasDoor ? 2 : Number(isRoom) };
    });
    const main = regions.reduce((best, region) => (region.score > best.score ? region : best));
    const indoors = main.tiles.filter((tile) => !this.outdoors[tile]);
    this.stage = indoors.length >= main.tiles.length * WEIGHT_OF_OUTSIDE ? indoors : main.tiles;
    this.worth = regions.map((region) => (region === main ? 2 : region.worth));
  }

  build(objects: readonly Line[]): Omit<Snapped, 'windows'> {
    const steps = [...this.partitions.walls].sort(([a], [b]) => a - b).map(([, step]) => step);
    for (const step of steps) this.close(step);
    for (const line of objects) this.placeObject(line);
    this.fillCorners();
    return { walls: this.walls, stage: this.stage, choked: this.findChoked() };
  }

  private close({ from, to, share }: Step): void {
    if (this.walls[from] || this.walls[to]) return;
    const [first, second] = [this.costOf(from, to, share), this.costOf(to, from, 1 - share)];
    const differs = first.findIndex((cost, index) => cost !== second[index]);
    const [tile, costs] =
      differs >= 0 && first[differs]! < second[differs]! ? [from, first] : [to, second];
    if (costs[0] || costs[1]) this.forced.push(tile);
    this.walls[tile] = 1;
  }

  /** The costs of making a tile a wall, most important first. `gap` is its centre's distance from the line. */
  private costOf(tile: number, other: number, gap: number): number[] {
    const worth = this.worthOf(tile);
    const depth = worth > 0 ? this.depthBehind(tile, tile - other) : Infinity;
    return [
      Number(this.doorways.has(tile)),
      Number(worth > 0 && this.isOnlyWay(tile)),
      Number(depth === 0),
      Number(gap > 0.25),
      worth,
      Number(!this.outdoors[tile]),
      -depth,
    ];
  }

  private worthOf(tile: number): number {
    return this.worth[this.regions.of[tile] ?? -1] ?? 0;
  }

  private waysFrom(tile: number): number[] {
    return neighboursOf(this.size, tile).filter(
      (next) => !this.walls[next] && this.partitions.isJoined(tile, next),
    );
  }

  /** How many open tiles lie behind this one, away from the wall, up to two. */
  private depthBehind(tile: number, stride: number): number {
    if (!this.waysFrom(tile).includes(tile + stride)) return 0;
    return this.waysFrom(tile + stride).includes(tile + 2 * stride) ? 2 : 1;
  }

  private isOnlyWay(tile: number): boolean {
    const [start, ...others] = this.waysFrom(tile);
    if (start === undefined || others.length === 0) return start === undefined;
    const seen = new Set([start]);
    for (const here of seen) {
      for (const next of this.waysFrom(here)) if (next !== tile) seen.add(next);
      if (others.every((other) => seen.has(other))) return false;
      if (seen.size > DETOUR) break;
    }
    return true;
  }

  /** A closed outline that parts no centres, such as a thin pillar, takes the tile under its middle. */
  private placeObject(line: Line): void {
    const [x, y] = ([0, 1] as const).map((axis) => {
      const low = line.reduce((least, point) => Math.min(least, point[axis]), Infinity);
      const high = line.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
      return high - low >= SMALLEST_OBJECT && high - low <= 2 ? Math.floor((low + high) / 2) : -1;
    });
    const [start, end] = [line[0], line.at(-1)];
    const isClosed = start && end && Math.hypot(start[0] - end[0], start[1] - end[1]) < 0.1;
    if (isClosed && contains(this.size, [x!, y!])) this.fillIfSpare(indexOf(this.size, [x!, y!]));
  }

  /** The outer corner of a room touches it only diagonally, and a thick pillar has a hollow. */
  private fillCorners(): void {
    const { width } = this.size;
    const corners = [...this.walls.keys()].filter((tile) => {
      if (this.walls[tile]) return false;
      const walls = neighboursOf(this.size, tile).filter((next) => this.walls[next]);
      if (this.worthOf(tile) === 0 && this.waysFrom(tile).length === 0) return true;
      return walls.some((beside) =>
        walls.some((above) => {
          if (Math.abs(beside - tile) !== 1 || Math.abs(above - tile) !== width || width === 1)
            return false;
          const inner = beside + above - tile;
          const isInside =
            !this.partitions.isJoined(beside, inner) && !this.partitions.isJoined(above, inner);
          const isAround =
            this.partitions.isJoined(tile, beside) && this.partitions.isJoined(tile, above);
          return !this.walls[inner] && isInside && isAround;
        }),
      );
    });
    for (const tile of corners) this.fillIfSpare(tile);
  }

  private fillIfSpare(tile: number): void {
    if (this.doorways.has(tile) || (this.worthOf(tile) > 0 && this.isOnlyWay(tile))) return;
    this.walls[tile] = 1;
  }

  /** Among the forced walls, one tile for each blocked door and each area that was cut off. */
  private findChoked(): Point[] {
    if (this.forced.length === 0) return [];
    const parts = this.openRegions();
    const splits = this.regions.tiles.map(
      (tiles) =>
        new Set(tiles.map((tile) => parts.of[tile]).filter((part) => part !== -1)).size - 1,
    );
    const lasts = new Map(this.forced.map((tile) => [this.regions.of[tile], tile]));
    const choked = this.forced.filter((tile) => {
      const region = this.regions.of[tile]!;
      const sides = new Set(this.waysFrom(tile).map((next) => parts.of[next]));
      const isLast = lasts.get(region) === tile;
      return this.doorways.has(tile) || ((sides.size > 1 || isLast) && splits[region]!-- > 0);
    });
    return choked.map((tile) => pointAt(this.size, tile));
  }

  private openRegions(): Regions {
    return findRegions(
      this.size,
      (tile) => !this.walls[tile],
      (a, b) => this.partitions.isJoined(a, b),
    );
  }
}
