import type { Point, Size } from '#shared/tabletop/grid';
import type { NamedBytes } from '../files/named-bytes';
import type { Picture } from '../files/pictures';
import type { FileDiagnostic } from '../diagnostics';
import type { Cursor } from '../reading/cursor';

/** Terrain that the user gave to layers and tiles, by their `key`, in words such as `trap:stun`. */
export type Assignments = Readonly<Record<string, string>>;

/** Finds a file that another names, such as a map's tileset. */
export type FileFinder = (reference: string, from: string) => NamedBytes | null;

export interface MapOptions {
  /** Absent where the user cannot choose, as on the command line. */
  assignments: Assignments | undefined;
  findFile: FileFinder;
}

/** Where a tile's look is, in pixels. Without a size it is the whole picture. */
export interface Swatch {
  picture: string;
  area?: { x: number; y: number } & Size;
}

/** A tile that has no terrain of its own. */
export interface OpenTile {
  key: string;
  name: string;
  count: number;
  swatch?: Swatch;
}

/** A layer with such tiles. */
export interface OpenLayer {
  /** Its tiles are the windows of a Universal VTT map, which may be open doors. */
  isWindows?: true;
  key: string;
  name: string;
  /** What the layer's own class, name or property says, in words. */
  terrain: string | null;
  /** The most used first. */
  tiles: OpenTile[];
}

/** A picture under a grid. `offset` is the picture's pixel at the grid's top left corner. */
export interface GridBackground {
  picture: string;
  tile_size: number;
  offset: Point;
}

/** What reading a map collects besides the map itself. */
export interface MapReport {
  problems: FileDiagnostic[];
  pictures: Picture[];
  openLayers: OpenLayer[];
}

export function checkMapSize({ width, height }: Size, maxSide: number, place: Cursor): void {
  if (width <= maxSide && height <= maxSide) return;
  const limit = `${maxSide} by ${maxSide}`;
  place.fail(`the map is ${width} by ${height} tiles, and the limit is ${limit}; crop it`);
}

function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.normalize('NFC').toLowerCase().split(/[\\/]/)) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts;
}

/** Files that are dropped together have lost their folders, so the longest common ending wins. */
export function finderAmong(files: readonly NamedBytes[]): FileFinder {
  const paths = files.map((file) => ({ file, parts: partsOf(file.name).reverse() }));
  return (reference, from) => {
    const wanted = partsOf(`${from}/../${reference}`).reverse();
    let [best, bestLength]: [NamedBytes | null, number] = [null, 0];
    for (const { file, parts } of paths) {
      let length = 0;
      while (length < parts.length && parts[length] === wanted[length]) length++;
      if (length > bestLength) [best, bestLength] = [file, length];
    }
    return best;
  };
}
