import {
  FACING,
  groundOf,
  stackAt,
  type BattleSetup,
  type ContentIndex,
  type Layout,
  type MapTheme,
  type Piece,
  type Treasure,
} from '..';
import type { Point } from '#shared/tabletop/grid';
import { BRASS, Drawing, INK, MUTED, RULE, WHITE, inset, tint } from '#shared/print/drawing';
import { INCH, type Box, type Figure } from '#shared/print/model';
import { CATEGORIES, COLOURS, columnName } from './looks';
import { stackName } from './tiles';

const FLOORS: Record<MapTheme, string> = {
  stone: '#8c7d63',
  forest: '#5f8a3c',
  ice: '#5aa0c8',
  ember: '#c8703c',
  swamp: '#73843f',
  crypt: '#7d6f95',
  sky: '#7f9fd6',
};

/** The bars of cover that faces a side lie this far in from a tile's edge, and nothing else does. */
export const BAR_ROOM = 8.5;
const ICONS_IN_A_ROW = 6;

function drawStack(board: Drawing, lookup: ContentIndex, stack: readonly Piece[], tile: Box): void {
  const side = tile.width;
  const [x, y] = [tile.x + side / 2, tile.y + side / 2];
  const terrains = stack.map(({ id }) => lookup.terrain.get(id));
  const [first] = terrains;
  if (!first) return;
  const isSolid = terrains.some(({ impassable }) => impassable);
  const colour = isSolid ? MUTED : CATEGORIES[first.category].colour;
  const border = side / 28;
  const width = (isSolid ? 2.6 : 0.8) * (side / INCH);
  const wash = tint(colour, isSolid ? 0.42 : 0.17);
  board.rect(inset(tile, border), { wash, stroke: colour, width }, side / 18);
  stack.forEach(({ facing = 'north' }, index) => {
    if (!terrains[index]?.faces) return;
    const [dx, dy] = FACING[facing];
    const reach = side / 2 - 2 * border;
    board.path(
      `M${x + (dx - dy) * reach} ${y + (dy - dx) * reach}l${2 * dy * reach} ${2 * dx * reach}`,
      { stroke: INK, width: side / 16 },
    );
  });
  const icons = terrains.map(({ icon = 'stone-path', category }) => ({
    icon,
    ink: isSolid ? INK : CATEGORIES[category].colour,
  }));
  if (side < INCH) {
    for (const { icon, ink } of icons.slice(-1)) board.icon(icon, x, y, side * 0.7, ink);
    return;
  }
  const room = inset(tile, BAR_ROOM);
  // Below the tile's coordinate.
  const top = room.y + 8;
  const rows = icons.length > ICONS_IN_A_ROW ? 2 : 1;
  const across = Math.ceil(icons.length / rows);
  const size = Math.min(32, room.width / across);
  icons.forEach(({ icon, ink }, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    board.icon(icon, x + (column - (across - 1) / 2) * size, top + (row + 0.5) * size, size, ink);
  });
  const below = top + rows * size;
  const box = { ...room, y: below, height: room.y + room.height - below };
  board.label(stackName(lookup, stack), box, { font: 'bold', size: 7 });
}

/** The part of a map inside `window`. In outlines and icons. */
export function schematicGround(
  lookup: ContentIndex,
  layout: Layout & { theme?: MapTheme },
  window: Box,
  side: number,
): Drawing {
  const ground = groundOf(layout);
  const board = new Drawing(window.width * side, window.height * side);
  for (let row = 0; row < window.height; row++) {
    for (let column = 0; column < window.width; column++) {
      const at: Point = [window.x + column, window.y + row];
      const tile = { x: column * side, y: row * side, width: side, height: side };
      const wash = tint(FLOORS[layout.theme ?? 'stone'], (at[0] + at[1]) % 2 ? 0.16 : 0.1);
      board.rect(tile, {
        wash,
        stroke: side < INCH ? RULE : MUTED,
        width: 0.4,
      });
      drawStack(board, lookup, stackAt(ground, at), tile);
    }
  }
  return board;
}

export interface Pin {
  at: Point;
  text: string;
  colour: string;
  size?: number;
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
  sketch.place(schematicGround(lookup, layout, { x: 0, y: 0, width, height }, side), edge, edge);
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
  for (const { at, text, colour, size = 1 } of pins) {
    const middle = centre([at[0] + (size - 1) / 2, at[1] + (size - 1) / 2]);
    sketch.circle(...middle, side * (size / 2 - 0.08), { fill: WHITE, stroke: colour, width: 1.3 });
    sketch.mark(text, ...middle, { font: 'bold', size: side * 0.45, colour });
  }
  return sketch;
}

/** A battle's map with everyone in place. */
export function setupSketch(
  lookup: ContentIndex,
  { map, goal, heroes, monsters }: BattleSetup,
  treasure: readonly Treasure[] = [],
): Figure | null {
  const pins: Pin[] = [
    ...treasure.map(({ at }) => ({ at, text: 'T', colour: BRASS })),
    ...(goal.tile ? [{ at: goal.tile, text: 'G', colour: BRASS }] : []),
    ...(goal.ward ? [{ at: goal.ward.at, text: 'W', colour: COLOURS.action }] : []),
    ...heroes.map(({ at }, index) => ({ at, text: `H${index + 1}`, colour: COLOURS.hero })),
    ...monsters.map(({ at, monster }, index) => {
      const { size } = lookup.monsters.get(monster).definition;
      return { at, size, text: `M${index + 1}`, colour: COLOURS.boss };
    }),
  ];
  return sketchOf(lookup, map, pins, { width: 240, height: 190 });
}
