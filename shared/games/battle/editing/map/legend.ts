import type { Layout } from '../..';
import { NORMAL_GROUND } from '../../rules/ground';
import { entryOfStack, stackKey, stackOfEntry, type Stack } from './stacks';

/** The usual symbols, keyed by the stack's sorted terrain ids. */
const CUSTOMARY = new Map([
  ['blocking impassable', '#'],
  ['damaging difficult', 'L'],
  ['difficult obscuring', '&'],
  ['difficult', '~'],
  ['impassable', 'X'],
  ['slippery', '_'],
  ['obscuring', '%'],
  ['elevated', '^'],
  ['damaging', '!'],
  ['pit', 'O'],
  ['healing', '+'],
  ['chokepoint', '='],
]);
const FACING_SYMBOLS = { north: 'A', east: '>', south: 'V', west: '<' };
/** No digits: as keys they would jump to the front of the legend. */
const SPARE = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$*/;?@|';
/** Thousands of letters in a row, none of them a space or a combining mark. */
const FIRST_IDEOGRAPH = 0x4e00;

function* symbolsSuiting(stack: Stack): Generator<string, never> {
  const ids = stack.map(({ id }) => id);
  yield* CUSTOMARY.get(ids.toSorted().join(' ')) ?? '';
  for (const { id, facing } of stack) {
    if (facing || id === 'full-cover') yield FACING_SYMBOLS[facing ?? 'north'];
  }
  for (const word of [...stack.flatMap(({ effect }) => effect ?? []), ...ids]) {
    const initial = /[a-z]/i.exec(word)?.[0];
    if (initial) yield* initial.toLowerCase() + initial.toUpperCase();
  }
  yield* SPARE;
  for (let code = FIRST_IDEOGRAPH; ; code++) yield String.fromCodePoint(code);
}

/** Reads a layout's legend and adds to it. A symbol that is in use never changes its meaning. */
export class Legend {
  private entries: Layout['legend'];
  private readonly stacks = new Map<string, Stack>([[NORMAL_GROUND, []]]);
  private readonly symbols = new Map<string, string>();

  constructor(private readonly layout: Layout) {
    this.entries = layout.legend;
    for (const [symbol, entry] of Object.entries(layout.legend)) {
      if (Array.from(symbol).length === 1) this.stacks.set(symbol, stackOfEntry(entry));
    }
    for (const [symbol, stack] of [...this.stacks].reverse()) {
      this.symbols.set(stackKey(stack), symbol);
    }
  }

  has(symbol: string): boolean {
    return this.stacks.has(symbol);
  }

  stackOf(symbol: string): Stack {
    return this.stacks.get(symbol) ?? [];
  }

  /** The stack's symbol. A new stack gets `wish` if that is free, or else one that suits it. */
  symbolOf(stack: Stack, preferred = ''): string {
    const key = stackKey(stack);
    const known = this.symbols.get(key);
    if (known !== undefined) return known;
    // A row may hold a symbol that the legend has lost, and that must not come to mean this.
    const isFree = (symbol: string): boolean =>
      !this.has(symbol) && !this.layout.rows.some((row) => row.includes(symbol));
    // An arrow would point the wrong way once its tiles have been turned.
    let symbol = Object.values(FACING_SYMBOLS).includes(preferred) ? '' : preferred;
    const others = symbolsSuiting(stack);
    while (symbol === '' || !isFree(symbol)) symbol = others.next().value;
    this.entries = { ...this.entries, [symbol]: entryOfStack(stack) };
    this.stacks.set(symbol, stack);
    this.symbols.set(key, symbol);
    return symbol;
  }

  get written(): Layout['legend'] {
    return this.entries;
  }
}

/** Without the entries that no tile uses. The rest keep their order. */
export function tidied<Plan extends Layout>(map: Plan): Plan {
  const entries = Object.entries(map.legend);
  const used = entries.filter(([symbol]) => map.rows.some((row) => row.includes(symbol)));
  return used.length === entries.length ? map : { ...map, legend: Object.fromEntries(used) };
}
