import {
  groundOf,
  stackAt,
  type BattleMap,
  type ContentIndex,
  type Layout,
  type MapTheme,
  type Piece,
  type Side,
} from '..';
import type { Point } from '#shared/tabletop/grid';
import { BRASS, Drawing, INK, MUTED, RULE, WHITE, inset, tint } from '#shared/print/drawing';
import { INCH, type Box, type Figure, type Section } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { posterPages } from '#shared/print/cutouts';
import { CATEGORIES, COLOURS, columnName, tileName } from './looks';
import type { Selection } from './selection';
import { terrainName } from './tiles';

const FLOORS: Record<MapTheme, string> = {
  stone: '#8c7d63',
  forest: '#5f8a3c',
  ice: '#5aa0c8',
  ember: '#c8703c',
  swamp: '#73843f',
  crypt: '#7d6f95',
  sky: '#7f9fd6',
};
const FACING: Record<Side, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

function drawStack(board: Drawing, lookup: ContentIndex, stack: readonly Piece[], tile: Box): void {
  const side = tile.width;
  const [x, y] = [tile.x + side / 2, tile.y + side / 2];
  const terrains = stack.map(({ id }) => lookup.terrain.get(id));
  const [first] = terrains;
  if (!first) return;
  const isNamed = side >= INCH;
  const isSolid = terrains.some(({ impassable }) => impassable);
  const colour = isSolid ? MUTED : CATEGORIES[first.category].colour;
  const border = side / 28;
  const width = (isSolid ? 2.6 : 0.8) * (side / INCH);
  const wash = tint(colour, isSolid ? 0.42 : 0.17);
  board.rect(inset(tile, border), { wash, stroke: colour, width }, side / 18);
  const shown = isNamed ? terrains.slice(0, 4) : terrains.slice(-1);
  const size = Math.min(side * (isNamed ? 0.52 : 0.7), (side * 0.8) / shown.length);
  shown.forEach(({ icon = 'stone-path', category }, index) => {
    const ink = isSolid ? INK : CATEGORIES[category].colour;
    board.icon(icon, x + (index - (shown.length - 1) / 2) * size, isNamed ? y - 5 : y, size, ink);
  });
  stack.forEach(({ facing = 'north' }, index) => {
    if (!terrains[index]?.faces) return;
    const [dx, dy] = FACING[facing];
    const reach = side / 2 - 2 * border;
    board.path(
      `M${x + (dx - dy) * reach} ${y + (dy - dx) * reach}l${2 * dy * reach} ${2 * dx * reach}`,
      { stroke: INK, width: side / 16 },
    );
  });
  if (!isNamed) return;
  const names = terrains.map((terrain, index) => terrainName(terrain, stack[index]?.effect));
  board.label(
    names.join(', '),
    { x: tile.x + 6, y: y + 14, width: side - 12, height: 16 },
    { font: 'bold', size: 7 },
  );
}

/** The part of a map inside `window`. Over a background picture the floor is translucent. */
function drawGround(
  lookup: ContentIndex,
  layout: Layout & { theme?: MapTheme },
  window: Box,
  side: number,
  overPicture = false,
): Drawing {
  const ground = groundOf(layout);
  const board = new Drawing(window.width * side, window.height * side);
  for (let row = 0; row < window.height; row++) {
    for (let column = 0; column < window.width; column++) {
      const at: Point = [window.x + column, window.y + row];
      const tile = { x: column * side, y: row * side, width: side, height: side };
      const wash = tint(FLOORS[layout.theme ?? 'stone'], (at[0] + at[1]) % 2 ? 0.16 : 0.1);
      board.rect(tile, {
        ...(overPicture ? { fill: `${WHITE}66` } : { wash }),
        stroke: side < INCH ? RULE : MUTED,
        width: 0.4,
      });
      drawStack(board, lookup, stackAt(ground, at), tile);
    }
  }
  return board;
}

function drawPart(
  { lookup, pictures }: Selection,
  map: BattleMap,
  window: Box,
  options: PrintOptions,
): Figure {
  const { background } = map;
  const size = options.inkSaving ? undefined : pictures[background?.picture ?? ''];
  const board = drawGround(lookup, map, window, INCH, size !== undefined);
  if (background && size) {
    const scale = INCH / background.tile_size;
    const [x, y] = [
      -background.offset[0] * scale - window.x * INCH,
      -background.offset[1] * scale - window.y * INCH,
    ];
    const box = { x, y, width: size.width * scale, height: size.height * scale };
    board.pictures.push({ picture: background.picture, box, window: board.bounds, round: false });
  }
  for (let row = 0; row < window.height; row++) {
    for (let column = 0; column < window.width; column++) {
      const box = { x: column * INCH + 6, y: row * INCH + 5, width: 36, height: 8 };
      board.label(tileName([window.x + column, window.y + row]), box, { size: 6.5, align: 'left' });
    }
  }
  const flag = (spots: readonly Point[], letter: string, colour: string): void =>
    spots.forEach(([x, y], index) => {
      const [column, row] = [x - window.x, y - window.y];
      if (column < 0 || row < 0 || column >= window.width || row >= window.height) return;
      const centre = [(column + 1) * INCH - 14, row * INCH + 14] as const;
      board.circle(...centre, 10, { fill: WHITE, stroke: colour, width: 1.4 });
      board.mark(`${letter}${index + 1}`, ...centre, { font: 'bold', size: 9, colour });
    });
  flag(map.hero_spawns, 'H', COLOURS.hero);
  flag(map.monster_spawns, 'M', COLOURS.boss);
  flag(map.treasure?.map(({ at }) => at) ?? [], 'T', BRASS);
  return board;
}

export function mapCutouts(selection: Selection, options: PrintOptions): Section[] {
  return selection.chosen.maps.map((map) => {
    const { width: columns, height: rows } = groundOf(map);
    const draw = (window: Box): Figure => drawPart(selection, map, window, options);
    const pages = posterPages(options, { name: map.name, columns, rows, cell: INCH, draw });
    return { type: 'cutouts', name: map.name, pages, pieces: [] };
  });
}

export interface Pin {
  at: Point;
  text: string;
  colour: string;
}

const LARGEST_SKETCH = 40;

/** A small overview of a map, with its columns and rows named. Null if it is too large to read. */
export function sketchOf(
  lookup: ContentIndex,
  layout: Layout,
  pins: Pin[],
  room: { width: number; height: number },
  trail: readonly Point[] = [],
): Figure | null {
  const { width, height } = groundOf(layout);
  if (Math.max(width, height) > LARGEST_SKETCH) return null;
  const edge = 12;
  const side = Math.min(26, (room.width - edge) / width, (room.height - edge) / height);
  const sketch = new Drawing(width * side + edge, height * side + edge);
  const centre = ([x, y]: Point): [number, number] => [
    edge + (x + 0.5) * side,
    edge + (y + 0.5) * side,
  ];
  sketch.place(drawGround(lookup, layout, { x: 0, y: 0, width, height }, side), edge, edge);
  const style = { size: Math.min(7.5, side * 0.7), colour: MUTED };
  for (let x = 0; x < width; x++) sketch.mark(columnName(x), centre([x, 0])[0], 5, style);
  for (let y = 0; y < height; y++) sketch.mark(`${y + 1}`, 5, centre([0, y])[1], style);
  const end = trail.at(-1);
  if (end) {
    sketch.path(`M${trail.map((at) => centre(at).join(' ')).join('L')}`, {
      stroke: COLOURS.boss,
      width: 1.6,
      dash: '3 2',
    });
    sketch.circle(...centre(end), 4, { fill: COLOURS.boss });
  }
  for (const { at, text, colour } of pins) {
    sketch.circle(...centre(at), side * 0.42, { fill: WHITE, stroke: colour, width: 1.3 });
    sketch.mark(text, ...centre(at), { font: 'bold', size: side * 0.45, colour });
  }
  return sketch;
}
