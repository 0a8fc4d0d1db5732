import { clamp } from '#shared/kernel';
import type { Point, Size } from '#shared/tabletop/grid';

/** Where the map's top left corner is and how large a tile is, in pixels of the viewport. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly tile: number;
}

export interface Pixel {
  x: number;
  y: number;
}

/** Room around the map for its rim, in tiles. */
const MARGIN = 0.32;
const LARGEST_TILE = 256;

export function fitCamera(map: Size, viewport: Size): Camera {
  const exact = Math.min(
    viewport.width / (map.width + 2 * MARGIN),
    viewport.height / (map.height + 2 * MARGIN),
    LARGEST_TILE,
  );
  // Whole pixels keep the tiles' edges crisp.
  const tile = exact >= 8 ? Math.floor(exact) : Math.max(exact, 0.1);
  return {
    tile,
    x: Math.round((viewport.width - map.width * tile) / 2),
    y: Math.round((viewport.height - map.height * tile) / 2),
  };
}

/** The map never leaves the middle of the viewport, so it cannot get lost. */
export function panCamera(camera: Camera, by: Pixel, map: Size, viewport: Size): Camera {
  const middle = { x: viewport.width / 2, y: viewport.height / 2 };
  return {
    tile: camera.tile,
    x: Math.round(clamp(camera.x + by.x, middle.x - map.width * camera.tile, middle.x)),
    y: Math.round(clamp(camera.y + by.y, middle.y - map.height * camera.tile, middle.y)),
  };
}

/** What lies under `anchor` stays there. Null once the whole map fits again. */
export function zoomCamera(
  camera: Camera,
  factor: number,
  anchor: Pixel,
  map: Size,
  viewport: Size,
): Camera | null {
  const tile = Math.min(camera.tile * factor, LARGEST_TILE);
  if (tile <= fitCamera(map, viewport).tile) return null;
  const growth = tile / camera.tile - 1;
  const shift = { x: (camera.x - anchor.x) * growth, y: (camera.y - anchor.y) * growth };
  return panCamera({ ...camera, tile }, shift, map, viewport);
}

/** Pans as little as it takes to show the tile. */
export function revealTile(camera: Camera, tile: Point, map: Size, viewport: Size): Camera {
  const centre = centreOf(camera, tile);
  const room = camera.tile * (0.5 + MARGIN / 2);
  const x = clamp(centre.x, room, viewport.width - room) - centre.x;
  const y = clamp(centre.y, room, viewport.height - room) - centre.y;
  return x === 0 && y === 0 ? camera : panCamera(camera, { x, y }, map, viewport);
}

export function centreOf(camera: Camera, tile: Point): Pixel {
  return {
    x: camera.x + (tile[0] + 0.5) * camera.tile,
    y: camera.y + (tile[1] + 0.5) * camera.tile,
  };
}

/** The result may be outside the map. */
export function tileUnder(camera: Camera, pixel: Pixel): Point {
  return [
    Math.floor((pixel.x - camera.x) / camera.tile),
    Math.floor((pixel.y - camera.y) / camera.tile),
  ];
}
