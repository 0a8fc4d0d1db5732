import { DIRECTIONS, pointAt, type Point, type Size } from './grid';

/** How a grid is walked. Each array holds one entry a tile, in reading order. */
export interface WalkGrid extends Size {
  /** What it costs to enter, up to `MAX_COST`; 0 cannot be entered. */
  cost: Uint8Array;
  /** No diagonal step passes the corner of such a tile. */
  solid: Uint8Array;
  /** Of equally cheap paths, the one with the least risk is taken. */
  risk: Uint8Array;
  /** Tiles whose risk depends on the step that enters them. */
  tricky: Uint8Array;
}

export interface Search {
  from: number;
  budget?: number;
  /** Tiles that cannot be entered this time. */
  closed?: readonly number[];
  /** Enters no tile with any risk. */
  shunRisk?: boolean;
  /** Goes no further from a tricky tile. */
  stopAtTricky?: boolean;
  /** The added risk of a step onto a tricky tile; Infinity forbids it. */
  trickyRisk?: (from: number, to: number) => number;
  /** The search ends once the cheapest tiles that pass are known. */
  isGoal?: (tile: number) => boolean;
}

export type Finder = Pick<
  Pathfinder,
  'search' | 'reached' | 'costTo' | 'riskTo' | 'pathTo' | 'tilesOnTheWayTo'
>;

const MAX_COST = 15;
/** Straight steps first, so that of equal paths the one that looks direct is found. */
const STEPS = [0, 2, 4, 6, 1, 3, 5, 7].flatMap((index) => DIRECTIONS.slice(index, index + 1));
/** Breaks ties between equal costs: a tile's weight packs its risk and, below that, its diagonals. */
const RISK_UNIT = 2 ** 17;
const CLOSED = -1;
const NONE = -1;
/** More than any path costs. */
export const NO_LIMIT = 2 ** 29;

/** The working memory of a search. A new `visit` number stands in for clearing it. */
class Scratch {
  readonly weights: Float64Array;
  readonly costs: Int32Array;
  readonly previous: Int32Array;
  readonly visits: Uint32Array;
  /** The queue: for each cost modulo 16 a list, linked through `next`. */
  readonly first = new Int32Array(MAX_COST + 1);
  readonly last = new Int32Array(MAX_COST + 1);
  readonly next: Int32Array;
  readonly order: Int32Array;
  readonly marks: Uint32Array;
  count = 0;
  visit = 0;
  mark = 0;

  constructor(tiles: number) {
    this.weights = new Float64Array(tiles);
    this.costs = new Int32Array(tiles);
    this.previous = new Int32Array(tiles);
    this.visits = new Uint32Array(tiles);
    this.next = new Int32Array(tiles);
    this.order = new Int32Array(tiles);
    this.marks = new Uint32Array(tiles);
  }
}

/**
 * Cheapest paths over eight neighbours (Dijkstra with a bucket for each cost).
 * It reuses its memory, so what it knows is always about the latest search.
 */
export class Pathfinder {
  private readonly offsets: Int32Array;
  /** For each tile, a bit for each step that leads to a tile that can be entered. */
  private readonly exits: Uint8Array;
  private readonly scratch: Scratch;

  /** It shares the memory of `like`, a finder for a grid of the same size. */
  constructor(
    private readonly grid: WalkGrid,
    like?: Pathfinder,
  ) {
    const { width, cost, solid } = grid;
    const sameWalls = like?.grid.solid === solid && sameZeros(like.grid.cost, cost);
    this.offsets = like?.offsets ?? Int32Array.from(STEPS, ([dx, dy]) => dy * width + dx);
    this.exits = sameWalls ? like.exits : findExits(grid);
    this.scratch = like?.scratch ?? new Scratch(cost.length);
  }

  /** The tiles that the latest search reached, cheapest first. */
  get reached(): number[] {
    const { order, count } = this.scratch;
    const tiles: number[] = [];
    for (let index = 0; index < count; index++) tiles.push(order[index]!);
    return tiles;
  }

  /** Returns the cheapest goals, all of one cost, or none. */
  search(search: Search): number[] {
    const { from, closed, isGoal } = search;
    const budget = Math.min(search.budget ?? NO_LIMIT, NO_LIMIT) | 0;
    const { scratch } = this;
    const { weights, costs, visits, first, next, order } = scratch;
    const visit = ++scratch.visit;
    for (const tile of closed ?? []) {
      visits[tile] = visit;
      costs[tile] = CLOSED;
    }
    visits[from] = visit;
    weights[from] = costs[from] = 0;
    scratch.previous[from] = from;
    for (let slot = 1; slot <= MAX_COST; slot++) first[slot] = NONE;
    first[0] = from;
    next[from] = NONE;

    const goals: number[] = [];
    let count = 0;
    for (let cost = 0, found = 1; count < found && goals.length === 0; cost++) {
      const start = count;
      for (let tile = first[cost & MAX_COST]!; tile !== NONE; tile = next[tile]!) {
        order[count++] = tile;
        if (isGoal?.(tile)) goals.push(tile);
      }
      first[cost & MAX_COST] = NONE;
      if (goals.length === 0 && cost < budget) found += this.expand(start, count, budget, search);
    }
    scratch.count = count;
    return goals;
  }

  /**
   * Steps on from some tiles of one cost, and returns how many it queued.
   * A step costs what the entered tile does, so no tile is queued twice.
   */
  private expand(start: number, end: number, budget: number, search: Search): number {
    const { weights, costs, visits, visit, previous, first, last, next, order } = this.scratch;
    const { cost: entries, risk: risks, tricky } = this.grid;
    const { offsets, exits } = this;
    const { stopAtTricky, shunRisk, trickyRisk } = search;
    let queued = 0;
    for (let index = start; index < end; index++) {
      const tile = order[index]!;
      const here = costs[tile]!;
      if (stopAtTricky && here > 0 && tricky[tile]) continue;
      for (let open = exits[tile]!, step = 0; open !== 0; open >>= 1, step++) {
        if ((open & 1) === 0) continue;
        const other = tile + offsets[step]!;
        const seen = visits[other] === visit;
        const cost = here + entries[other]!;
        if (seen ? costs[other]! < cost : cost > budget) continue;
        let risk = risks[other]!;
        if (tricky[other] && trickyRisk) risk += trickyRisk(tile, other);
        if (risk > 0 && (shunRisk || risk === Infinity)) continue;
        const weight = weights[tile]! + risk * RISK_UNIT + (step >> 2);
        if (seen && weights[other]! <= weight) continue;
        weights[other] = weight;
        previous[other] = tile;
        if (seen) continue;
        visits[other] = visit;
        costs[other] = cost;
        const slot = cost & MAX_COST;
        if (first[slot] === NONE) first[slot] = other;
        else next[last[slot]!] = other;
        last[slot] = other;
        next[other] = NONE;
        queued++;
      }
    }
    return queued;
  }

  /** Infinity for a tile that was not found. */
  costTo(tile: number): number {
    const { costs, visits, visit } = this.scratch;
    return visits[tile] === visit && costs[tile] !== CLOSED ? costs[tile]! : Infinity;
  }

  riskTo(tile: number): number {
    return Math.floor(this.scratch.weights[tile]! / RISK_UNIT);
  }

  /** The tiles entered on the way to one that was reached. */
  pathTo(tile: number): Point[] {
    const { previous } = this.scratch;
    const path: Point[] = [];
    for (let at = tile; previous[at] !== at; at = previous[at]!) {
      path.push(pointAt(this.grid, at));
    }
    return path.reverse();
  }

  /** The cost from one tile to each tile, in reading order; `NO_LIMIT` where no path leads. */
  distancesFrom(from: number): Int32Array {
    this.search({ from });
    const { costs, order, count } = this.scratch;
    const distances = new Int32Array(costs.length).fill(NO_LIMIT);
    for (let index = 0; index < count; index++) distances[order[index]!] = costs[order[index]!]!;
    return distances;
  }

  /** Every tile on any cheapest and safest path to one of these. */
  tilesOnTheWayTo(goals: readonly number[]): number[] {
    const tiles = [...goals];
    const { cost, risk } = this.grid;
    const { costs, visits, visit, marks } = this.scratch;
    const mark = ++this.scratch.mark;
    for (const tile of goals) marks[tile] = mark;
    for (let index = 0; index < tiles.length; index++) {
      const tile = tiles[index]!;
      const costBefore = costs[tile]! - cost[tile]!;
      const riskBefore = this.riskTo(tile) - risk[tile]!;
      for (let step = 0; step < 8 && costBefore >= 0; step++) {
        const before = tile + this.offsets[step]!;
        if ((this.exits[tile]! & (1 << step)) === 0 || marks[before] === mark) continue;
        if (visits[before] !== visit || costs[before] !== costBefore) continue;
        if (this.riskTo(before) > riskBefore) continue;
        marks[before] = mark;
        tiles.push(before);
      }
    }
    return tiles;
  }
}

function sameZeros(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  for (let tile = 0; tile < a.length; tile++) if ((a[tile] === 0) !== (b[tile] === 0)) return false;
  return true;
}

function findExits({ width, height, cost, solid }: WalkGrid): Uint8Array {
  const exits = new Uint8Array(width * height);
  for (let step = 0; step < 8; step++) {
    const [dx, dy] = STEPS[step]!;
    const diagonal = dx !== 0 && dy !== 0;
    for (let y = Math.max(0, -dy); y < Math.min(height, height - dy); y++) {
      const end = y * width + Math.min(width, width - dx);
      for (let tile = y * width + Math.max(0, -dx); tile < end; tile++) {
        if (diagonal && (solid[tile + dx] || solid[tile + dy * width])) continue;
        if (cost[tile + dy * width + dx]) exits[tile]! |= 1 << step;
      }
    }
  }
  return exits;
}

/**
 * The path that goes straight and then diagonally, if nothing on it costs extra, holds a risk or
 * is closed. No path can be cheaper or safer, so it saves a search.
 */
export function clearPath(
  grid: WalkGrid,
  from: Point,
  to: Point,
  closed: readonly number[],
): Point[] | null {
  const { width, cost, risk, tricky, solid } = grid;
  const path: Point[] = [];
  for (let x = from[0], y = from[1]; x !== to[0] || y !== to[1];) {
    const across = Math.abs(to[0] - x);
    const down = Math.abs(to[1] - y);
    const dx = across >= down ? Math.sign(to[0] - x) : 0;
    const dy = down >= across ? Math.sign(to[1] - y) : 0;
    const before = y * width + x;
    const tile = before + dy * width + dx;
    if (cost[tile] !== 1 || risk[tile] || tricky[tile] || closed.includes(tile)) return null;
    if (dx !== 0 && dy !== 0 && (solid[before + dx] || solid[before + dy * width])) return null;
    path.push([(x += dx), (y += dy)]);
  }
  return path;
}
