import { clamp } from '#shared/kernel';
import { contains, DIRECTIONS, indexOf, pointAt, step, type Point, type Size } from './grid';
import type { Finder, Search, WalkGrid } from './paths';

/** A square of tiles, by its top left one. Without a size it is that one tile. */
export interface Square {
  readonly at: Point;
  readonly size?: number;
}

/** In reading order. */
export function tilesUnder({ at, size }: Square): Point[] {
  if (!size) return [at];
  const tiles: Point[] = [];
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) tiles.push([at[0] + x, at[1] + y]);
  return tiles;
}

export function nearestTile({ at, size = 1 }: Square, to: Point): Point {
  if (size === 1) return at;
  return [clamp(to[0], at[0], at[0] + size - 1), clamp(to[1], at[1], at[1] + size - 1)];
}

export function occupies({ at, size = 1 }: Square, tile: Point): boolean {
  return tile[0] >= at[0] && tile[0] < at[0] + size && tile[1] >= at[1] && tile[1] < at[1] + size;
}

/** The tile of each that is nearest to the other. */
export function nearestTiles(a: Square, b: Square): [Point, Point] {
  const from = nearestTile(a, b.at);
  return [from, nearestTile(b, from)];
}

/** The distance between the nearest tiles; 0 if they overlap. */
export function distanceBetween(a: Square, b: Square): number {
  return gapBetween(a.at, a.size ?? 1, b.at[0], b.at[1], b.size ?? 1);
}

/** `distanceBetween` for inner loops, which cannot afford an object for each tile. */
export function gapBetween(
  at: Point,
  size: number,
  x: number,
  y: number,
  otherSize: number,
): number {
  const across = Math.max(x - at[0] - size, at[0] - x - otherSize);
  const down = Math.max(y - at[1] - size, at[1] - y - otherSize);
  return Math.max(across, down, -1) + 1;
}

export function liesWithin(grid: Size, { at, size = 1 }: Square): boolean {
  return contains(grid, at) && contains(grid, step(at, [size - 1, size - 1]));
}

/** Whether the whole square is on tiles that can be walked on. */
export function canStand(grid: WalkGrid, square: Square): boolean {
  return liesWithin(grid, square) && tilesUnder(square).every((at) => grid.cost[indexOf(grid, at)]);
}

/** The tiles that a square covers at `to` and did not cover at `from`. */
export function tilesEntered(size: number | undefined, from: Point, to: Point): Point[] {
  if (!size) return [to];
  return tilesUnder({ at: to, size }).filter((tile) => !occupies({ at: from, size }, tile));
}

/** Whether a step keeps the square on the grid and passes no solid corner. */
export function fitsThrough(grid: WalkGrid, { at, size = 1 }: Square, direction: Point): boolean {
  const [dx, dy] = direction;
  if (!liesWithin(grid, { at: step(at, direction), size })) return false;
  if (dx === 0 || dy === 0) return true;
  const ahead = (axis: 0 | 1): number => at[axis] + (direction[axis] > 0 ? size : -1);
  const behind = (axis: 0 | 1): number => at[axis] + (direction[axis] > 0 ? 0 : size - 1);
  const isSolid = (x: number, y: number): boolean => grid.solid[y * grid.width + x] !== 0;
  return !isSolid(ahead(0), behind(1)) && !isSolid(behind(0), ahead(1));
}

interface Visit {
  cost: number;
  risk: number;
  diagonals: number;
  previous: number;
  tricky: boolean;
}

/**
 * Cheapest paths for the top left tile of a large square. A step costs the dearest tile newly
 * entered, so its cost depends on its direction, which `Pathfinder` cannot allow for.
 */
export class SquarePathfinder implements Finder {
  reached: number[] = [];
  private visits = new Map<number, Visit>();
  /** For each direction, the offsets of the tiles that a step enters. */
  private readonly edges: number[][];

  constructor(
    private readonly grid: WalkGrid,
    private readonly size: number,
  ) {
    this.edges = DIRECTIONS.map((direction) =>
      tilesEntered(size, [0, 0], direction).map((tile) => indexOf(grid, tile)),
    );
  }

  search(search: Search): number[] {
    const { from, isGoal } = search;
    this.reached = [];
    this.visits = new Map([
      [from, { cost: 0, risk: 0, diagonals: 0, previous: from, tricky: false }],
    ]);
    const closed = new Set(search.closed);
    const byCost = [[from]];
    for (let cost = 0; cost < byCost.length; cost++) {
      const tiles = byCost[cost]?.filter((tile) => this.costTo(tile) === cost) ?? [];
      for (const tile of tiles) this.reached.push(tile);
      const goals = isGoal ? tiles.filter((tile) => isGoal(tile)) : [];
      if (goals.length > 0) return goals;
      for (const tile of tiles) this.expand(tile, search, closed, byCost);
    }
    return [];
  }

  private expand(tile: number, search: Search, closed: Set<number>, byCost: number[][]): void {
    const { grid, size, visits } = this;
    const here = visits.get(tile)!;
    if (search.stopAtTricky && here.tricky) return;
    const square = { at: pointAt(grid, tile), size };
    DIRECTIONS.forEach((direction, way) => {
      if (!fitsThrough(grid, square, direction)) return;
      const entered = this.edges[way]!.map((offset) => tile + offset);
      if (entered.some((other) => !grid.cost[other] || closed.has(other))) return;
      const highest = (values: Uint8Array): number =>
        entered.reduce((top, other) => Math.max(top, values[other]!), 0);
      const next = tile + indexOf(grid, direction);
      const cost = here.cost + highest(grid.cost);
      const old = visits.get(next);
      if (cost > (old?.cost ?? search.budget ?? Infinity)) return;
      const tricky = highest(grid.tricky) > 0;
      const added = highest(grid.risk) + (tricky ? (search.trickyRisk?.(tile, next) ?? 0) : 0);
      if (added > 0 && (search.shunRisk || added === Infinity)) return;
      const [risk, diagonals] = [here.risk + added, here.diagonals + (way % 2)];
      if (old?.cost === cost && (risk - old.risk || diagonals - old.diagonals) >= 0) return;
      visits.set(next, { cost, risk, diagonals, previous: tile, tricky });
      if (old?.cost !== cost) (byCost[cost] ??= []).push(next);
    });
  }

  costTo(tile: number): number {
    return this.visits.get(tile)?.cost ?? Infinity;
  }

  riskTo(tile: number): number {
    return this.visits.get(tile)?.risk ?? 0;
  }

  pathTo(tile: number): Point[] {
    return this.tilesOnTheWayTo([tile])
      .slice(0, -1)
      .reverse()
      .map((index) => pointAt(this.grid, index));
  }

  /** The tiles of one best path to each goal, from the goal backward. */
  tilesOnTheWayTo(goals: readonly number[]): number[] {
    const tiles = new Set(goals);
    for (const tile of tiles) tiles.add(this.visits.get(tile)?.previous ?? tile);
    return [...tiles];
  }
}
