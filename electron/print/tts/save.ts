import { safeFileName } from '#shared/content';
import { sumOf } from '#shared/kernel';
import { INCH, type Piece } from '#shared/print';
import type { Table, Thing } from '#shared/print/table';
import type { Press } from '../press';
import * as make from './objects';
import { THICKNESS, type Place, type SavedObject } from './objects';
import { FOLDER, Pictures, type Making } from './pictures';

/** The table's units to a point. An inch is two, so that beads are large enough to pick up. */
const SCALE = 2 / INCH;
const GAP = 1;
const WIDEST_ROW = 96;
const TABLE_TOP = 1;
const DROP = 1;
const PAGE = { width: 10, depth: 14.2 };
const MOST_SNAP_POINTS = 1600;
const SEATS = ['White', 'Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Teal'];

/** Something with its pictures made, which has yet to get its place. */
interface Item {
  width: number;
  depth: number;
  at(place: Place): SavedObject[];
  /** The side of a tile, and the top left corner, seen from the centre. */
  grid?: { cell: number; x: number; z: number };
}

function token(
  { name, figure, round }: Piece,
  address: string,
  place: Place,
  turn = 0,
): SavedObject {
  const side = Math.min(figure.width, figure.height) * SCALE;
  return make.tile(name, address, place, { side, round, turn });
}

function* boardItem(
  pictures: Pictures,
  { board, pieces }: Thing & { type: 'board' },
): Making<Item> {
  const { name, figure, places, cell } = board;
  const address = yield* pictures.board(name, figure);
  const addresses = yield* pictures.pieces(pieces.map(({ piece }) => piece));
  const side = Math.max(figure.width, figure.height) * SCALE;
  const fromCentre = ([x, y]: [number, number]): [number, number] => [
    (x - figure.width / 2) * SCALE,
    (figure.height / 2 - y) * SCALE,
  ];
  const points = places.length <= MOST_SNAP_POINTS ? places.map(fromCentre) : [];
  const [x, z] = fromCentre([0, 0]);
  return {
    width: side,
    depth: side,
    ...(cell && { grid: { cell: cell * SCALE, x, z } }),
    at: (place) => [
      make.board(name, address, place, side, points),
      ...pieces.map(({ piece, at, turn }, index) => {
        const [x, z] = fromCentre(at);
        const above = { x: place.x + x, z: place.z + z, y: place.y + 2 * THICKNESS };
        // The middle of a piece of two by two tiles is a corner, which only the grid snaps to.
        const isEven = !!cell && Math.round(piece.figure.width / cell) % 2 === 0;
        return { ...token(piece, addresses[index]!, above, turn), Grid: !!cell, Snap: !isEven };
      }),
    ],
  };
}

function* itemsOf(pictures: Pictures, thing: Thing): Making<Item[]> {
  const dropped = (width: number, depth: number, at: (place: Place) => SavedObject): Item[] => [
    { width, depth, at: (place) => [at({ ...place, y: place.y + DROP })] },
  ];
  switch (thing.type) {
    case 'board':
      return [yield* boardItem(pictures, thing)];
    case 'counter':
      return dropped(4, 4, (place) => make.counter(thing.name, place, thing.value));
    case 'sheet':
      return (yield* pictures.pages(thing)).map((address) => ({
        ...PAGE,
        at: (place) => [
          { ...make.tile(thing.name, address, place, { side: PAGE.width }), Locked: true },
        ],
      }));
    case 'cards': {
      const cards = yield* pictures.cards(thing);
      const depth = 3.4 * Math.max(...cards.map(({ scale }) => scale));
      return cards.length > 0
        ? dropped(depth, depth, (place) => make.deck(thing.deck, place, cards, thing))
        : [];
    }
    case 'bag': {
      const addresses = yield* pictures.pieces(thing.pieces);
      const inside = (place: Place): SavedObject[] =>
        thing.pieces.flatMap((piece, index) =>
          Array.from({ length: piece.copies }, () => token(piece, addresses[index]!, place)),
        );
      return dropped(3.5, 3.5, (place) => make.bag(thing.name, place, inside(place)));
    }
  }
}

const widthOf = (row: Item[]): number => sumOf(row, ({ width }) => width + GAP);
const depthOf = (row: Item[]): number => Math.max(...row.map(({ depth }) => depth + GAP));

function wrapped(items: Item[]): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last && widthOf([...last, item]) <= WIDEST_ROW) last.push(item);
    else rows.push([item]);
  }
  return rows;
}

function withIds(objects: SavedObject[], last = { id: 0xbead00 }): SavedObject[] {
  return objects.map((one) => ({
    GUID: (++last.id).toString(16),
    ...one,
    ...(one.ContainedObjects && { ContainedObjects: withIds(one.ContainedObjects, last) }),
  }));
}

/** A save that opens as the laid table, and the pictures that it finds under `address`. */
export function* ttsFiles(press: Press, name: string, table: Table, address: string): Making<void> {
  const pictures = new Pictures(press, address);
  const rows: Item[][] = [];
  const all = table.rows.flat();
  for (const things of table.rows) {
    const items: Item[] = [];
    for (const thing of things) {
      press.step('Laying the table', all.indexOf(thing) / all.length);
      items.push(...(yield* itemsOf(pictures, thing)));
      press.clearCache();
    }
    rows.push(...wrapped(items));
  }
  if (rows.length === 0) return;

  const depth = sumOf(rows, depthOf);
  const objects: SavedObject[] = [];
  let grid: Item['grid'];
  let far = depth / 2;
  for (const row of rows) {
    let left = -widthOf(row) / 2;
    for (const item of row) {
      const [x, z] = [left + (item.width + GAP) / 2, far - depthOf(row) / 2];
      objects.push(...item.at({ x, z, y: TABLE_TOP }));
      grid ??= item.grid && { ...item.grid, x: x + item.grid.x, z: z + item.grid.z };
      left += item.width + GAP;
    }
    far -= depthOf(row);
  }
  // A tile in place of one of the program's tables, none of which is sure to be large enough.
  const width = Math.max(...rows.map(widthOf), 16 * table.seats);
  const under = { x: 0, z: 0, y: TABLE_TOP - THICKNESS };
  const top = make.board('Table', yield* pictures.felt(), under, Math.max(width, depth + 20) + 4);
  const hands = SEATS.slice(0, table.seats).map((colour, seat, { length }) => {
    const place = { x: width * ((seat + 0.5) / length - 0.5), z: -depth / 2 - 6, y: TABLE_TOP + 3 };
    return make.hand(colour, place, Math.min(20, width / length - 2));
  });
  const { cell = 2, x = 0, z = 0 } = grid ?? {};
  const save = {
    SaveName: make.literal(name),
    GameMode: make.literal(name),
    Gravity: 0.5,
    PlayArea: 1,
    Table: 'Table_None',
    Sky: 'Sky_Museum',
    Grid: {
      Type: 0,
      Lines: false,
      ...{ Snapping: !!grid, Offset: !!grid, BothSnapping: !!grid },
      ...{ xSize: cell, ySize: cell, PosOffset: { x, y: TABLE_TOP, z } },
    },
    Hands: { Enable: true, DisableUnused: false, Hiding: 0 },
    ObjectStates: withIds([top, ...hands, ...objects]),
  };
  yield press.file(
    FOLDER,
    `${FOLDER}/${safeFileName(name, 'json')}`,
    JSON.stringify(save, null, 2),
  );
}
