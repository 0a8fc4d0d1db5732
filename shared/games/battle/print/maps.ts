import { groundOf, stackAt, type BattleMap } from '..';
import type { Point } from '#shared/tabletop/grid';
import { BRASS, INK, WHITE, type Drawing } from '#shared/print/drawing';
import { textWidth } from '#shared/print/letter-widths';
import { INCH, type Board, type Box, type Figure, type Section } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import { posterPages } from '#shared/print/cutouts';
import { COLOURS, tileName } from './looks';
import { paintedGround } from './painted';
import { BAR_ROOM, schematicGround } from './schematic';
import type { Selection } from './selection';
import { stackName } from './tiles';

/** A larger map is printed as the schematic: painted, it would take minutes. */
const MOST_PAINTED_TILES = 64 * 64;
const PLATE = { fill: '#17110db8' };

function tilesIn({ x, y, width, height }: Box): { at: Point; left: number; top: number }[] {
  return Array.from({ length: width * height }, (_, index) => {
    const [column, row] = [index % width, Math.floor(index / width)];
    return { at: [x + column, y + row], left: column * INCH, top: row * INCH };
  });
}

/** Every tile has its coordinate. Each kind of ground is named once, on its first tile. */
function paintedPart({ lookup, pictures }: Selection, map: BattleMap, window: Box): Drawing {
  const { background, theme } = map;
  const ground = groundOf(map);
  const size = pictures[background?.picture ?? ''];
  const board = paintedGround(lookup, ground, { theme, floorless: !!size }, window, INCH);
  if (background && size) {
    const scale = INCH / background.tile_size;
    const [x, y] = [
      -background.offset[0] * scale - window.x * INCH,
      -background.offset[1] * scale - window.y * INCH,
    ];
    const box = { x, y, width: size.width * scale, height: size.height * scale };
    board.pictures.push({ picture: background.picture, box, window: board.bounds, round: false });
  }
  const named = new Set(['']);
  for (const { at, left, top } of tilesIn(window)) {
    board.rect({ x: left, y: top, width: INCH, height: INCH }, { stroke: `${INK}80`, width: 0.4 });
    const width = textWidth(tileName(at), 'bold') * 6.5 + 4;
    const corner = { x: left + 2.5, y: top + 2.5, width, height: 8.5 };
    board.rect(corner, PLATE, 2);
    board.label(tileName(at), corner, { font: 'bold', size: 6.5, colour: WHITE });

    const name = stackName(lookup, stackAt(ground, at));
    if (named.has(name)) continue;
    named.add(name);
    const height = 2 + 8 * Math.ceil((textWidth(name, 'bold') * 6.5) / (INCH - 8));
    const foot = { x: left + 2.5, y: top + INCH - 2.5 - height, width: INCH - 5, height };
    board.rect(foot, PLATE, 2);
    board.label(name, foot, { font: 'bold', size: 6.5, colour: WHITE });
  }
  return board;
}

function schematicPart({ lookup }: Selection, map: BattleMap, window: Box): Drawing {
  const board = schematicGround(lookup, map, window, INCH);
  for (const { at, left, top } of tilesIn(window)) {
    const box = { x: left + BAR_ROOM, y: top + BAR_ROOM, width: 36, height: 8 };
    board.label(tileName(at), box, { size: 6.5, align: 'left' });
  }
  return board;
}

function drawPart(selection: Selection, map: BattleMap, window: Box, isPainted: boolean): Figure {
  const board = (isPainted ? paintedPart : schematicPart)(selection, map, window);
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

/** The map in one piece, for a virtual table. */
export function mapBoard(selection: Selection, map: BattleMap): Board {
  const { width, height } = groundOf(map);
  if (width * height > MOST_PAINTED_TILES) {
    const limit = `A virtual table takes at most ${MOST_PAINTED_TILES}.`;
    throw new Error(`The map “${map.name}” has ${width * height} tiles. ${limit}`);
  }
  const window = { x: 0, y: 0, width, height };
  return {
    name: map.name,
    figure: drawPart(selection, map, window, true),
    cell: INCH,
    places: tilesIn(window).map(({ left, top }) => [left + INCH / 2, top + INCH / 2]),
  };
}

export function mapCutouts(selection: Selection, options: PrintOptions): Section[] {
  return selection.chosen.maps.map((map) => {
    const { width: columns, height: rows } = groundOf(map);
    const isPainted = !options.inkSaving && columns * rows <= MOST_PAINTED_TILES;
    const draw = (window: Box): Figure => drawPart(selection, map, window, isPainted);
    const pages = posterPages(options, { name: map.name, columns, rows, cell: INCH, draw });
    const board = (): Board => mapBoard(selection, map);
    return { type: 'cutouts', name: map.name, pages, pieces: [], board };
  });
}
