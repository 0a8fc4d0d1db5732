import type { Point } from '#shared/tabletop/grid';
import type { Canvas } from './canvas';
import type { Assignments, MapReport } from '#shared/content/maps/map-import';
import type { TerrainWords } from './terrain-words';
import type { Attachments } from '#shared/content/maps/tiled/attachments';
import type { Tilesets } from '#shared/content/maps/tiled/tilesets';

/** What the layers of one Tiled map share while they are read. */
export interface Scene {
  canvas: Canvas;
  /** The tile of Tiled's grid that is our top left one. */
  origin: Point;
  /** The pixels of one tile, as objects measure them. */
  tileSize: Point;
  /** On an isometric map, a tile's height over its width. Otherwise null. */
  slope: number | null;
  tilesets: Tilesets;
  attachments: Attachments;
  words: TerrainWords;
  assignments: Assignments | undefined;
  notes: MapReport;
}
