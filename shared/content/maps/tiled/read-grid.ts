import type { Point, Size } from '#shared/tabletop/grid';
import { hasErrors, quote } from '#shared/content/diagnostics';
import { collectErrors, type Cursor } from '#shared/content/reading/cursor';
import { checkMapSize, type FileFinder, type GridBackground, type MapReport } from '../map-import';
import { Attachments } from './attachments';
import { checkUnpackedSize, chunksOf, layersOf, type Chunk, type Layer } from './layers';
import { Tilesets } from './tilesets';

/** A Tiled map as layers over a grid. What its tiles and objects mean is left to a game. */
export interface TiledGrid {
  size: Size;
  /** The tile of Tiled's grid that is our top left one. */
  origin: Point;
  /** The pixels of one tile, as objects measure them. */
  tileSize: Point;
  /** On an isometric map, a tile's height over its width. Otherwise null. */
  slope: number | null;
  layers: Layer[];
  /** The tile ids of each tile layer. */
  chunks: Map<Layer, Chunk[]>;
  tilesets: Tilesets;
  attachments: Attachments;
  report: MapReport;
}

/** Null if a tile layer has an error. */
export function readTiledGrid(
  map: Cursor,
  {
    isIsometric,
    maxSide,
    findFile,
  }: { isIsometric: boolean; maxSide: number; findFile: FileFinder },
  report: MapReport,
): TiledGrid | null {
  const header = map.find('infinite')?.flag() ? null : readSize(map, maxSide);
  const tileHeight = map.get('tileheight').number(1);
  const tileSize: Point = [isIsometric ? tileHeight : map.get('tilewidth').number(1), tileHeight];
  const layers = layersOf(map);
  const tileLayers = layers.filter(({ type }) => type === 'tilelayer');
  checkUnpackedSize(tileLayers, map);
  const chunks = new Map(
    tileLayers.map((layer) => {
      const [dx = 0, dy = 0] = isIsometric
        ? []
        : layer.offset.map((pixels, axis) => Math.round(pixels / tileSize[axis]!));
      const found = collectErrors(report.problems, () => chunksOf(layer, map)) ?? [];
      return [layer, found.map((chunk) => ({ ...chunk, x: chunk.x + dx, y: chunk.y + dy }))];
    }),
  );
  if (hasErrors(report.problems)) return null;
  const { origin, ...size } = header
    ? { origin: [0, 0] as const, ...header }
    : paintedBounds([...chunks.values()].flat(), map, maxSide);

  const slope = isIsometric
    ? tileHeight / (map.find('tilewidth')?.number(1) ?? tileHeight * 2)
    : null;
  const attachments = new Attachments(findFile, report);
  const tilesets = new Tilesets(map, attachments);
  return { size, origin, tileSize, slope, layers, chunks, tilesets, attachments, report };
}

function readSize(map: Cursor, maxSide: number): Size {
  const size = { width: map.get('width').whole(1), height: map.get('height').whole(1) };
  checkMapSize(size, maxSide, map.get('width'));
  return size;
}

/** The header of an infinite map says nothing of its size. */
function paintedBounds(
  chunks: readonly Chunk[],
  map: Cursor,
  maxSide: number,
): Size & { origin: Point } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, ids } of chunks) {
    ids.forEach((id, at) => {
      if (id === 0) return;
      left = Math.min(left, x + (at % width));
      right = Math.max(right, x + (at % width));
      top = Math.min(top, y + Math.floor(at / width));
      bottom = Math.max(bottom, y + Math.floor(at / width));
    });
  }
  if (left > right) map.fail('this infinite map has no painted tiles, so it has no size');
  const size = { width: right - left + 1, height: bottom - top + 1 };
  checkMapSize(size, maxSide, map);
  return { origin: [left, top], ...size };
}

/** The lowest image layer that is shown, if it can lie under a grid of squares. */
export function backgroundOf(grid: TiledGrid): GridBackground | undefined {
  const { layers, origin, slope, attachments, report } = grid;
  const [side, other] = grid.tileSize;
  let background: GridBackground | undefined;
  for (const { type, name, place, lineage, offset } of layers) {
    const image = type === 'imagelayer' ? place.find('image') : undefined;
    const isShown = lineage.every((each) => each.find('visible')?.flag() ?? true);
    const picture = image && isShown && attachments.picture(image);
    if (!picture) continue;
    if (background || slope || side !== other) {
      const cause = background ? 'a map has one background' : 'its tiles are not square';
      report.problems.push(place.warning(`image layer ${quote(name)} is left out, as ${cause}`));
    } else {
      const corner = [origin[0] * side - offset[0], origin[1] * side - offset[1]] as const;
      background = { picture: picture.hash, tile_size: side, offset: corner };
    }
  }
  return background;
}
