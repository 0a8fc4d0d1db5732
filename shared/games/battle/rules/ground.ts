import { indexOf, type Point } from '#shared/tabletop/grid';
import type { ChangedTile } from '../events';
import type { Layout } from '../schema';
import type { Ground, PlacedPiece } from '../state';

export const NORMAL_GROUND = '.';

/** A row's tiles. A symbol may be any one character, also beyond 16 bits. */
export function symbolsOf(row: string): string[] {
  return Array.from(row);
}

export function groundOf(layout: Layout): Ground {
  const legend = Object.entries(layout.legend).sort(([a], [b]) => (a < b ? -1 : 1));
  const places = new Map(legend.map(([symbol], index) => [symbol, index + 1]));
  const stacks = legend.map(([, pieces]) =>
    pieces.map((piece): PlacedPiece => (typeof piece === 'string' ? { id: piece } : piece)),
  );
  const cells: number[] = [];
  for (const row of layout.rows) for (const symbol of row) cells.push(places.get(symbol) ?? 0);
  return {
    width: symbolsOf(layout.rows[0] ?? '').length,
    height: layout.rows.length,
    cells,
    stacks: [[], ...stacks],
  };
}

export function stackAt(ground: Ground, tile: Point): readonly PlacedPiece[] {
  return ground.stacks[ground.cells[indexOf(ground, tile)] ?? 0] ?? [];
}

/** New ground with these tiles replaced. Stacks that no tile holds any more are left out. */
export function withTiles(ground: Ground, tiles: readonly ChangedTile[]): Ground {
  const stacks = [...ground.stacks];
  const cells = [...ground.cells];
  for (const { at, stack } of tiles) {
    const known = stacks.findIndex((other) => sameStack(other, stack));
    cells[indexOf(ground, at)] = known >= 0 ? known : stacks.push(stack) - 1;
  }
  const places = stacks.map(() => -1);
  const used: (readonly PlacedPiece[])[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]!;
    if (places[cell]! < 0) places[cell] = used.push(stacks[cell]!) - 1;
    cells[index] = places[cell]!;
  }
  return { width: ground.width, height: ground.height, cells, stacks: used };
}

export function sameStack(a: readonly PlacedPiece[], b: readonly PlacedPiece[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ id, effect, facing, until }, index) => {
      const other = b[index]!;
      const same = id === other.id && effect === other.effect;
      return same && facing === other.facing && until === other.until;
    })
  );
}
