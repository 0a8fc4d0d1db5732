import { symbolsOf } from '../../rules/ground';
import type { BattleMap, Terrain } from '../../schema';
import { hashText32 } from '#shared/kernel/hash';
import type { Point, Size } from '#shared/tabletop/grid';
import { toBase64 } from '#shared/content/files/base64';
import { encodeText } from '#shared/content/files/bytes';
import { pieceOf, TerrainWords, type Stack } from './terrain-words';
import type { Picture } from '#shared/content/files/pictures';

const TILE = 32;

const COLOURS = new Map(
  Object.entries({
    impassable: '#202028',
    difficult: '#9c6b30',
    slippery: '#7fd8f0',
    obscuring: '#b9a8d8',
    elevated: '#d9b45a',
    damaging: '#f0481c',
    pit: '#3a1060',
    trap: '#d0287c',
    healing: '#30c060',
    cover: '#5a8c3c',
    'full-cover': '#1c6458',
  }),
);

/**
 * One file that needs no other. Tiled's JSON cannot hold a tileset's image, so terrain is shown and
 * edited as coloured rectangles, a layer for each kind. A hidden tile layer repeats it for engines.
 */
export function writeTiledMap(
  map: BattleMap,
  terrain: readonly Terrain[],
  background?: Picture,
): Uint8Array {
  const words = new TerrainWords(terrain);
  const rows = map.rows.map(symbolsOf);
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const legend = Object.entries(map.legend);
  const tileIds = new Map(legend.map(([symbol], index) => [symbol, index + 1]));
  let objectCount = 0;
  const object = (fields: object): object => {
    return {
      id: ++objectCount,
      name: '',
      type: '',
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
      ...fields,
    };
  };
  const marker = (type: string, [x, y]: Point, more?: object): object =>
    object({ type, point: true, x: (x + 0.5) * TILE, y: (y + 0.5) * TILE, ...more });
  const group = (name: string, color: string, objects: object[], more?: object): object => {
    return { type: 'objectgroup', name, color, draworder: 'index', objects, ...more };
  };
  const layers = [
    {
      type: 'tilelayer',
      name: 'Tiles for game engines (not read back)',
      ...size,
      visible: false,
      locked: true,
      properties: propertiesOf({ ignore: true }),
      data: rows.flat().map((symbol) => tileIds.get(symbol) ?? 0),
    },
    ...legend.map(([symbol, stack]) =>
      group(words.write(stack), colourOf(stack), rectanglesOf(rows, symbol).map(object), {
        properties: propertiesOf({ symbol, terrain: words.write(stack) }),
      }),
    ),
    group(
      'Heroes',
      '#3c8cff',
      map.hero_spawns.map((at) => marker('hero', at)),
    ),
    group(
      'Monsters',
      '#ff3c3c',
      map.monster_spawns.map((at) => marker('monster', at)),
    ),
    group(
      'Treasure',
      '#ffd23c',
      (map.treasure ?? []).map(({ at, gold, item }) =>
        marker('treasure', at, { properties: propertiesOf({ gold, item }) }),
      ),
    ),
  ].map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));
  const tiles = legend.map(([, stack], id) => ({
    id,
    properties: propertiesOf({ terrain: words.write(stack) }),
  }));
  const grid = { tilewidth: TILE, tileheight: TILE };
  const document = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    ...size,
    ...grid,
    backgroundcolor: '#cfc8b8',
    nextlayerid: layers.length + 1,
    nextobjectid: objectCount + 1,
    properties: propertiesOf(titlesOf(map, background)),
    tilesets: [
      {
        firstgid: 1,
        name: 'Terrain',
        ...grid,
        columns: 0,
        margin: 0,
        spacing: 0,
        tilecount: tiles.length,
        tiles,
      },
    ],
    layers,
  };
  return encodeText(`${JSON.stringify(document)}\n`);
}

type Values = Record<string, string | number | boolean | undefined>;

function titlesOf(map: BattleMap, picture?: Picture): Values {
  const { id, name, description, icon, theme, background, ...rest } = map;
  const { rows, legend, hero_spawns, monster_spawns, treasure, ...others } = rest;
  const isShown = picture !== undefined && picture.hash === background?.picture;
  return {
    id,
    name,
    description,
    icon,
    theme,
    other_keys: Object.keys(others).length > 0 ? JSON.stringify(others) : undefined,
    background_picture: background?.picture,
    background_tile_size: background?.tile_size,
    background_x: background?.offset[0],
    background_y: background?.offset[1],
    background_image: isShown
      ? `data:image/${picture.type};base64,${toBase64(picture.bytes)}`
      : undefined,
  };
}

function propertiesOf(values: Values): object[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (typeof value === 'number')
      return { name, type: Number.isInteger(value) ? 'int' : 'float', value };
    return { name, type: typeof value === 'boolean' ? 'bool' : 'string', value };
  });
}

function colourOf([first = 'normal']: Stack): string {
  const { id } = pieceOf(first);
  return COLOURS.get(id) ?? `#${(hashText32(id) >>> 8).toString(16).padStart(6, '0')}`;
}

/** In pixels: the runs of a symbol in each row, joined where they lie exactly above each other. */
function rectanglesOf(rows: readonly string[][], symbol: string): object[] {
  const rectangles: (Size & { x: number; y: number })[] = [];
  const latest = new Map<number, (typeof rectangles)[number]>();
  rows.forEach((row, y) => {
    for (let x = row.indexOf(symbol), end = x; x >= 0; x = end = row.indexOf(symbol, end)) {
      while (row[end] === symbol) end++;
      const run = { x: x * TILE, y: y * TILE, width: (end - x) * TILE, height: TILE };
      const above = latest.get(x);
      if (above?.width === run.width && above.y + above.height === run.y) above.height += TILE;
      else {
        latest.set(x, run);
        rectangles.push(run);
      }
    }
  });
  return rectangles;
}
