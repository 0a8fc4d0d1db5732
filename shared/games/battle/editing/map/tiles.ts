import type { Layout } from '../..';
import { NORMAL_GROUND, symbolsOf } from '../../rules/ground';
import { contains, type Point, type Size } from '#shared/tabletop/grid';
import { Legend } from './legend';
import { stackKey, type Stack } from './stacks';

export function sizeOf({ rows }: Layout): Size {
  return { width: symbolsOf(rows[0] ?? '').length, height: rows.length };
}

/** A draft's rows may be ragged: this one is cut or filled to the width. */
export function rowOf({ rows }: Layout, y: number, width: number): string[] {
  const symbols = symbolsOf(rows[y] ?? '');
  const given = symbols.length;
  symbols.length = width;
  return symbols.fill(NORMAL_GROUND, given);
}

export function stackOn(layout: Layout, [x, y]: Point): Stack {
  return new Legend(layout).stackOf(symbolsOf(layout.rows[y] ?? '')[x] ?? NORMAL_GROUND);
}

/** Changes to a layout's tiles. It reads and copies only the rows that it touches. */
export class TileWriter<Plan extends Layout> {
  readonly size: Size;
  readonly legend: Legend;
  private readonly opened: string[][] = [];
  private readonly changed = new Set<number>();

  constructor(private readonly map: Plan) {
    this.size = sizeOf(map);
    this.legend = new Legend(map);
  }

  symbolAt([x, y]: Point): string {
    return this.row(y)[x] ?? NORMAL_GROUND;
  }

  /** Tiles off the map are left out. */
  put(tile: Point, symbol: string): void {
    if (!contains(this.size, tile) || this.symbolAt(tile) === symbol) return;
    this.row(tile[1])[tile[0]] = symbol;
    this.changed.add(tile[1]);
  }

  alter(tiles: Iterable<Point>, change: (stack: Stack) => Stack): void {
    const outcomes = new Map<string, string>();
    for (const tile of tiles) {
      if (!contains(this.size, tile)) continue;
      const old = this.symbolAt(tile);
      if (!outcomes.has(old)) {
        const before = this.legend.stackOf(old);
        const after = change(before);
        const isSame = this.legend.has(old) && stackKey(after) === stackKey(before);
        outcomes.set(old, isSame ? old : this.legend.symbolOf(after));
      }
      this.put(tile, outcomes.get(old) ?? old);
    }
  }

  /** The very same map if no tile changed. Its legend may hold entries that are no longer used. */
  get result(): Plan {
    if (this.changed.size === 0) return this.map;
    const rows = [...this.map.rows];
    for (const y of this.changed) rows[y] = this.row(y).join('');
    return { ...this.map, rows, legend: this.legend.written };
  }

  private row(y: number): string[] {
    return (this.opened[y] ??= rowOf(this.map, y, this.size.width));
  }
}
