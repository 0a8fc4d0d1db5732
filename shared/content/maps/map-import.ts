import { LIMITS, type Terrain } from '#shared/games/battle/schema';
import type { Size } from '#shared/tabletop/grid';
import type { NamedBytes } from '../files/named-bytes';
import type { Picture } from '../files/pictures';
import type { FileDiagnostic } from '../diagnostics';
import type { Cursor } from '../reading/cursor';

/** Terrain that the user gave to layers and tiles, by their `key`, in words such as `trap:stun`. */
export type Assignments = Readonly<Record<string, string>>;

/** Finds a file that another names, such as a map's tileset. */
export type FileFinder = (reference: string, from: string) => NamedBytes | null;

export interface MapContext {
  terrain: readonly Terrain[];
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

/** What a reader of another program's map collects on its way. */
export interface MapReport {
  problems: FileDiagnostic[];
  pictures: Picture[];
  openLayers: OpenLayer[];
}

export function checkMapSize({ width, height }: Size, place: Cursor): void {
  if (width <= LIMITS.mapSide && height <= LIMITS.mapSide) return;
  const limit = `${LIMITS.mapSide} by ${LIMITS.mapSide}`;
  place.fail(`the map is ${width} by ${height} tiles, and the limit is ${limit}; crop it`);
}
