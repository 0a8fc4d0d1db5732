import type { Size } from '#shared/tabletop/grid';

/** The orthogonal neighbours. Diagonals connect nothing more, since no step cuts a wall's corner. */
export function neighboursOf({ width, height }: Size, tile: number): number[] {
  const x = tile % width;
  const tiles: number[] = [];
  if (tile >= width) tiles.push(tile - width);
  if (x < width - 1) tiles.push(tile + 1);
  if (tile < width * (height - 1)) tiles.push(tile + width);
  if (x > 0) tiles.push(tile - 1);
  return tiles;
}

export interface Regions {
  /** For each tile, the index of its region, or -1 if it is in none. */
  of: Int32Array;
  tiles: number[][];
}

/** Groups the open tiles by which can be reached from which. */
export function findRegions(
  size: Size,
  isOpen: (tile: number) => boolean,
  isJoined: (from: number, to: number) => boolean = () => true,
): Regions {
  const regions: Regions = { of: new Int32Array(size.width * size.height).fill(-1), tiles: [] };
  for (let start = 0; start < regions.of.length; start++) {
    if (regions.of[start] !== -1 || !isOpen(start)) continue;
    const tiles = [start];
    const region = (regions.of[start] = regions.tiles.push(tiles) - 1);
    for (const tile of tiles) {
      for (const next of neighboursOf(size, tile)) {
        if (regions.of[next] !== -1 || !isOpen(next) || !isJoined(tile, next)) continue;
        regions.of[next] = region;
        tiles.push(next);
      }
    }
  }
  return regions;
}
