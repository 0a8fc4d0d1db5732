import { NORMAL_GROUND } from '../../rules/ground';
import type { Layout } from '../../schema';
import { canonicalJson } from '#shared/kernel';
import type { Size } from '#shared/tabletop/grid';
import { pieceOf, type Stack } from './terrain-words';

/** A stack of terrain, with its legend symbol if the map was exported by Beadwheel. */
interface Paint {
  stack: Stack;
  symbol?: string | undefined;
}

const USUAL_SYMBOLS = new Map(
  Object.entries({
    impassable: '#',
    difficult: '~',
    slippery: '_',
    obscuring: 'f',
    blocking: 'B',
    elevated: '^',
    damaging: 'x',
    pit: 'O',
    trap: 't',
    healing: '+',
    cover: 'c',
    'full-cover': 'F',
    chokepoint: '=',
    shrine: 's',
  }),
);
const SPARE_SYMBOLS = 'ADEGHIJKLMNPQRSTUVWXYZabdeghijkmnpqruvwyz';
/** When the letters run out: a block with more characters than a legend will ever need. */
const FIRST_IDEOGRAPH = 0x4e00;

/** A map being put together, layer upon layer. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  private readonly cells: Uint32Array;
  private readonly paints: Paint[] = [];
  private readonly paintsByKey = new Map<string, number>();
  private readonly mixtures = new Map<number, number>();

  constructor({ width, height }: Size) {
    [this.width, this.height] = [width, height];
    this.cells = new Uint32Array(width * height);
    this.paintOf([]);
  }

  /** The index that `add` takes. A paint with a symbol stays in the legend even if no tile has it. */
  paintOf(stack: Stack, symbol?: string): number {
    const key = canonicalJson([stack, symbol]);
    if (!this.paintsByKey.has(key))
      this.paintsByKey.set(key, this.paints.push({ stack, symbol }) - 1);
    return this.paintsByKey.get(key) ?? 0;
  }

  /** Adds terrain on top of the tile's. It replaces terrain with the same id. */
  add(tile: number, paint: number): void {
    const under = this.cells[tile] ?? 0;
    if (paint === 0 || paint === under) return;
    this.cells[tile] = under === 0 ? paint : this.mix(under, paint);
  }

  stackAt(tile: number): Stack {
    return this.paints[this.cells[tile] ?? 0]?.stack ?? [];
  }

  toLayout(): Layout {
    const legend = new Map<string, Stack>();
    const symbols = this.paints.map(({ stack, symbol }) => {
      if (symbol === undefined || legend.has(symbol)) return undefined;
      legend.set(symbol, stack);
      return symbol;
    });
    if (!legend.has(NORMAL_GROUND)) symbols[0] = NORMAL_GROUND;
    let spare = 0;
    const claim = (paint: number): string => {
      const stack = this.paints[paint]?.stack ?? [];
      let symbol = stack[0] && USUAL_SYMBOLS.get(pieceOf(stack[0]).id);
      for (; !symbol || legend.has(symbol); spare++) {
        symbol = SPARE_SYMBOLS[spare] ?? String.fromCodePoint(FIRST_IDEOGRAPH + spare);
      }
      legend.set(symbol, stack);
      return symbol;
    };
    const rows = Array.from({ length: this.height }, (_, y) => {
      const row = this.cells.subarray(y * this.width, (y + 1) * this.width);
      return Array.from(row, (paint) => (symbols[paint] ??= claim(paint))).join('');
    });
    return { rows, legend: Object.fromEntries(legend) };
  }

  private mix(under: number, over: number): number {
    const pair = under * 2 ** 26 + over;
    let mixture = this.mixtures.get(pair);
    if (mixture === undefined) {
      const entries = [under, over].flatMap((paint) => this.paints[paint]?.stack ?? []);
      const byId = new Map(entries.map((entry) => [pieceOf(entry).id, entry]));
      this.mixtures.set(pair, (mixture = this.paintOf([...byId.values()])));
    }
    return mixture;
  }
}
