/** One terrain on one tile. A kind that has no painting of its own is drawn as its icon. */
export interface BoardPiece {
  id: string;
  icon?: string;
  effect?: string;
  facing?: string;
  /** Temporary, such as smoke. */
  fleeting?: boolean;
}

/** What is painted on one tile, and on its neighbours. */
export interface TileLook {
  /** Tiles of one variant share their texture. Odd variants are the dark squares. */
  variant: number;
  layers: readonly BoardPiece[];
  around: Record<'north' | 'east' | 'south' | 'west', readonly BoardPiece[]>;
  /** A backdrop lies beneath, so the floor is only a grid. */
  floorless?: boolean;
}

const GRAINS = 12;

/** A tile's `variant`. Without grain there are only the light and the dark squares. */
export function variantAt(x: number, y: number, hasGrain = true): number {
  const grain = hasGrain ? (Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 12) % GRAINS : 0;
  return grain * 2 + ((x + y) % 2);
}

/** Whether none of the four tiles beside this one holds the same stack. */
export function standsAlone(
  { cells, width }: { cells: readonly number[]; width: number },
  index: number,
): boolean {
  const same = (offset: number): boolean => cells[index + offset] === cells[index];
  const x = index % width;
  return !(same(-width) || same(width) || (x > 0 && same(-1)) || (x < width - 1 && same(1)));
}
