import { type ContentIndex, type Ground, type MapTheme } from '..';
import { PALETTES } from '../art/palette';
import { layersOf, paintTile, standingAlone } from '../art/tile';
import { fingerprint } from '#shared/kernel';
import { Drawing } from '#shared/print/drawing';
import type { Box } from '#shared/print/model';
import { TILE } from '#shared/print/paint/brush';
import { SvgPen } from '#shared/print/paint/svg-pen';
import { standsAlone, variantAt, type BoardPiece } from '#shared/print/paint/tile-look';

/** The part of a map inside `window`, as the screen paints it. `floorless` leaves a picture visible. */
export function paintedGround(
  lookup: ContentIndex,
  ground: Ground,
  { theme, floorless }: { theme: MapTheme; floorless?: boolean },
  window: Box,
  side: number,
): Drawing {
  const layersAt = (x: number, y: number): BoardPiece[] => {
    if (x < 0 || y < 0 || x >= ground.width || y >= ground.height) return [];
    const index = y * ground.width + x;
    const stack = ground.stacks[ground.cells[index] ?? 0] ?? [];
    const layers = layersOf(
      stack.map((one) => ({ ...one, icon: lookup.terrain.get(one.id).icon })),
    );
    return standsAlone(ground, index) ? standingAlone(layers) : layers;
  };
  const sprites = new Map<string, string>();
  let tiles = '';
  for (let y = window.y; y < window.y + window.height; y++) {
    for (let x = window.x; x < window.x + window.width; x++) {
      const around = {
        north: layersAt(x, y - 1),
        east: layersAt(x + 1, y),
        south: layersAt(x, y + 1),
        west: layersAt(x - 1, y),
      };
      const look = { variant: variantAt(x, y), layers: layersAt(x, y), around, floorless };
      const id = `t${fingerprint([theme, look])}`;
      if (!sprites.has(id)) {
        const pen = new SvgPen();
        pen.roundRect(0, 0, TILE, TILE, 0);
        pen.clip();
        paintTile(pen, pen.icon, PALETTES[theme], look);
        sprites.set(id, `<g id="${id}">${pen.art}</g>`);
      }
      tiles += `<use x="${(x - window.x) * TILE}" y="${(y - window.y) * TILE}" href="#${id}"/>`;
    }
  }
  const board = new Drawing(window.width * side, window.height * side);
  board.art = `<defs>${[...sprites.values()].join('')}</defs><g transform="scale(${side / TILE})">${tiles}</g>`;
  return board;
}
