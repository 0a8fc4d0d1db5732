import { contains, DIRECTIONS, pointAt, type Point, type Size } from './grid';

/** How a grid is walked. Each array holds one entry a tile, in reading order. */
export interface Footing extends Size {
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

const MAX_COST = 15;
/** Straight steps first, so that of equal paths the one that looks direct is found. */
const STEPS = [0, 2, 4, 6, 1, 3, 5, 7].flatMap((index) => DIRECTIONS.slice(index, index + 1));
/** A tile's weight packs cost, risk and diagonal steps, in that order of importance. */
const RISK_UNIT = 2 ** 17;
const COST_UNIT = 2 ** 34;
const CLOSED = -1;

/**
 * Cheapest paths over eight neighbours (Dijkstra with a bucket for each cost).
 * It reuses its buffers, so what it knows is always about the latest search.
 */
export class Pathfinder {
  /** The tiles that the latest search reached, cheapest first. */
  reached: number[] = [];
  private readonly offsets: Int32Array;
  /** For each tile, a bit for each step that leads to a tile that can be entered. */
  private readonly exits: Uint8Array;
  private readonly weights: Float64Array;
  private readonly previous: Int32Array;
  private readonly visits: Uint32Array;
  private readonly buckets: number[][] = Array.from({ length: MAX_COST + 1 }, () => []);
  private readonly bucketSizes = new Int32Array(MAX_COST + 1);
  private visit = 0;

  constructor(private readonly footing: Footing) {
    const tiles = footing.width * footing.height;
    this.offsets = Int32Array.from(STEPS, ([dx, dy]) => dy * footing.width + dx);
    this.exits = findExits(footing);
    this.weights = new Float64Array(tiles);
    this.previous = new Int32Array(tiles);
    this.visits = new Uint32Array(tiles);
  }

  /** Returns the cheapest goals, all of one cost, or none. */
  search(search: Search): number[] {
    const { from, budget = Infinity, closed = [], isGoal } = search;
    const { buckets, bucketSizes, weights, visits } = this;
    const visit = ++this.visit;
    const reached: number[] = (this.reached = []);
    const goals: number[] = [];
    for (const tile of closed) {
      visits[tile] = visit;
      weights[tile] = CLOSED;
    }
    visits[from] = visit;
    weights[from] = 0;
    this.previous[from] = from;
    bucketSizes.fill(0);
    buckets[0]![0] = from;
    bucketSizes[0] = 1;

    for (let cost = 0, waiting = 1; waiting > 0 && goals.length === 0; cost++) {
      const bucket = buckets[cost & MAX_COST]!;
      const size = bucketSizes[cost & MAX_COST]!;
      bucketSizes[cost & MAX_COST] = 0;
      waiting -= size;
      for (let index = 0; index < size; index++) {
        const tile = bucket[index]!;
        reached.push(tile);
        if (isGoal?.(tile)) goals.push(tile);
      }
      if (goals.length > 0 || cost >= budget) continue;
      for (let index = 0; index < size; index++) {
        waiting += this.expand(bucket[index]!, cost, budget, search);
      }
    }
    return goals;
  }

  /** Returns how many tiles it queued. The cost is the entered tile's, so none is queued twice. */
  private expand(tile: number, cost: number, budget: number, search: Search): number {
    const { weights, visits, visit, previous, footing, bucketSizes } = this;
    if (search.stopAtTricky && cost > 0 && footing.tricky[tile]) return 0;
    const here = weights[tile]!;
    const exits = this.exits[tile]!;
    let queued = 0;
    for (let step = 0; step < 8; step++) {
      if ((exits & (1 << step)) === 0) continue;
      const next = tile + this.offsets[step]!;
      const seen = visits[next] === visit;
      if (seen && weights[next]! < here + COST_UNIT) continue;
      const entry = footing.cost[next]!;
      if (cost + entry > budget) continue;
      let risk = footing.risk[next]!;
      if (footing.tricky[next] && search.trickyRisk) risk += search.trickyRisk(tile, next);
      if (risk === Infinity || (risk > 0 && search.shunRisk)) continue;
      const weight = here + entry * COST_UNIT + risk * RISK_UNIT + (step >> 2);
      if (seen && weights[next]! <= weight) continue;
      weights[next] = weight;
      previous[next] = tile;
      if (seen) continue;
      visits[next] = visit;
      const slot = (cost + entry) & MAX_COST;
      this.buckets[slot]![bucketSizes[slot]!++] = next;
      queued++;
    }
    return queued;
  }

  /** Infinity for a tile that was not found. */
  costTo(tile: number): number {
    const weight = this.weights[tile]!;
    const found = this.visits[tile] === this.visit && weight !== CLOSED;
    return found ? Math.floor(weight / COST_UNIT) : Infinity;
  }

  riskTo(tile: number): number {
    return Math.floor((this.weights[tile]! - this.costTo(tile) * COST_UNIT) / RISK_UNIT);
  }

  /** The tiles entered on the way to one that was reached. */
  pathTo(tile: number): Point[] {
    const path: Point[] = [];
    for (let at = tile; this.previous[at] !== at; at = this.previous[at]!) {
      path.push(pointAt(this.footing, at));
    }
    return path.reverse();
  }

  /** Every tile on any cheapest and safest path to one of these. */
  tilesOnTheWayTo(goals: readonly number[]): number[] {
    const tiles = [...goals];
    const known = new Set(goals);
    const { cost, risk } = this.footing;
    for (const tile of tiles) {
      const costBefore = this.costTo(tile) - cost[tile]!;
      const riskBefore = this.riskTo(tile) - risk[tile]!;
      for (let step = 0; step < 8; step++) {
        const before = tile + this.offsets[step]!;
        if ((this.exits[tile]! & (1 << step)) === 0 || known.has(before)) continue;
        if (this.costTo(before) !== costBefore || this.riskTo(before) > riskBefore) continue;
        known.add(before);
        tiles.push(before);
      }
    }
    return tiles;
  }
}

/** Whether a step stays on the grid and passes no solid corner. */
export function fitsThrough(footing: Footing, from: Point, direction: Point): boolean {
  const { width, solid } = footing;
  const x = from[0] + direction[0];
  const y = from[1] + direction[1];
  if (!contains(footing, [x, y])) return false;
  if (direction[0] === 0 || direction[1] === 0) return true;
  return !solid[from[1] * width + x] && !solid[y * width + from[0]];
}

function findExits(footing: Footing): Uint8Array {
  const { width, height, cost } = footing;
  const exits = new Uint8Array(width * height);
  for (let tile = 0; tile < exits.length; tile++) {
    const from = pointAt(footing, tile);
    for (let step = 0; step < 8; step++) {
      const direction = STEPS[step]!;
      const open = cost[tile + direction[1] * width + direction[0]];
      if (open && fitsThrough(footing, from, direction)) exits[tile]! |= 1 << step;
    }
  }
  return exits;
}
