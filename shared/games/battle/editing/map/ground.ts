import type { Ground, Layout } from '../..';
import { Legend } from './legend';
import { rowOf, sizeOf } from './tiles';

/** The ground of a draft as it changes. Only rows that differ from last time are read again. */
export class GroundReader {
  private layout: Layout = { rows: [], legend: {} };
  private ground: Ground = { width: 0, height: 0, cells: [], stacks: [] };
  /** A symbol keeps its number, so that the cells of unchanged rows stay right. */
  private readonly numbers = new Map<string, number>();

  read(layout: Layout): Ground {
    const before = this.layout;
    if (before.rows === layout.rows && before.legend === layout.legend) return this.ground;
    const { width, height } = sizeOf(layout);
    const fits = width === this.ground.width && height === this.ground.height;
    const cells = fits ? this.ground.cells.slice() : new Array<number>(width * height).fill(0);
    layout.rows.forEach((row, y) => {
      if (fits && row === before.rows[y]) return;
      rowOf(layout, y, width).forEach((symbol, x) => (cells[y * width + x] = this.number(symbol)));
    });
    const legend = new Legend(layout);
    const stacks = [...this.numbers.keys()].map((symbol) => legend.stackOf(symbol));
    this.layout = layout;
    return (this.ground = { width, height, cells, stacks });
  }

  private number(symbol: string): number {
    const number = this.numbers.get(symbol) ?? this.numbers.size;
    this.numbers.set(symbol, number);
    return number;
  }
}
