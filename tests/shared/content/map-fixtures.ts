import { crc32, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { convertFiles } from '#shared/content';
import { groundOf, stackAt } from '#shared/games/battle';
import { battleModel } from '#shared/games/battle/editing/model';
import { shipped } from './fixtures';

/** Converts files given as `{ name: text, bytes or data }`. */
export function convert(files, options?) {
  const bytesOf = (body) =>
    body instanceof Uint8Array
      ? body
      : Buffer.from(typeof body === 'string' ? body : JSON.stringify(body, null, 1));
  const named = Object.entries(files).map(([name, body]) => ({ name, bytes: bytesOf(body) }));
  const result = convertFiles(named, () => shipped, { formats: [battleModel], ...options });
  const said = (severity) =>
    result.problems.filter((each) => each.severity === severity).map(({ message }) => message);
  return { ...result, map: result.pack.maps[0], errors: said('error'), warnings: said('warning') };
}

export const terrainAt = (map, x, y) =>
  stackAt(groundOf(map), [x, y]).map((piece) => Object.values(piece).join(':'));

export function png(width, height, colourAt = (_x, _y) => [90, 120, 60]) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const frame = Buffer.alloc(8);
    frame.writeUInt32BE(data.length);
    frame.writeUInt32BE(crc32(body), 4);
    return Buffer.concat([frame.subarray(0, 4), body, frame.subarray(4)]);
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = Array.from({ length: height }, (_, y) => [
    0,
    ...Array.from({ length: width }, (_, x) => colourAt(x, y)).flat(),
  ]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.from(rows.flat()))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: zstdCompressSync };

export const packed = (ids, compression = '') =>
  PACKERS[compression](Buffer.from(Uint32Array.from(ids).buffer)).toString('base64');

/** Ids 1, 2 and 8 are floor, wall and pit. The others have no terrain. */
export const TILESET = {
  name: 'keep',
  tilewidth: 16,
  tileheight: 16,
  tiles: [
    { id: 0, type: 'floor' },
    { id: 1, type: 'wall' },
    { id: 7, class: 'pit' },
  ],
};
export const TILES_XML =
  '<tile id="0" type="floor"/><tile id="1" type="wall"/><tile id="7" class="pit"/>';

export const IDS = [1, 2, 1, 1, 1, 1, 8, 1, 1, 1, 1, 2];
export const ROWS = ['.#..', '..O.', '...#'];

export const tiles = (data, more = {}) => ({
  type: 'tilelayer',
  name: 'Main',
  width: 4,
  height: 3,
  data,
  ...more,
});
export const objects = (list, more = {}) => ({
  type: 'objectgroup',
  name: 'Things',
  objects: list,
  ...more,
});
export const properties = (values) => ({
  properties: Object.entries(values).map(([name, value]) => ({ name, value })),
});
export const SPAWNS = objects([
  { type: 'hero', x: 8, y: 8 },
  { type: 'monster', x: 56, y: 8 },
]);

export const tmj = (layers, more = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 4,
  height: 3,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, ...TILESET }],
  layers,
  ...more,
});

export const tmx = (
  layers,
  { head = '', tileset = `<tileset firstgid="1" name="keep">${TILES_XML}</tileset>` } = {},
) => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" ${head}>
 ${tileset}
 ${layers}
 <objectgroup name="Spawns">
  <object class="hero" x="8" y="8"><point/></object>
  <object name="Café boss" x="56" y="8"/>
 </objectgroup>
</map>
`;
export const xmlLayer = (data) => `<layer name="Main" width="4" height="3">${data}</layer>`;
export const CSV_LAYER = xmlLayer(`<data encoding="csv">\n1,2,1,1,\n1,1,8,1,\n1,1,1,2\n</data>`);

export const line = (...points) => points.map(([x, y]) => ({ x, y }));
export const box = (left, top, right, bottom) =>
  line([left, top], [right, top], [right, bottom], [left, bottom], [left, top]);
export const door = (from, to) => ({
  position: { x: 0, y: 0 },
  bounds: line(from, to),
  closed: true,
});

export const uvtt = ([x, y], walls, more = {}, origin = { x: 0, y: 0 }) => ({
  format: 0.3,
  resolution: { map_origin: origin, map_size: { x, y }, pixels_per_grid: 10 },
  line_of_sight: walls,
  portals: [],
  image: '',
  ...more,
});

export const PROTOTYPE_MONSTERS = `monsters:
  - name: Bog Hag
    description: She smells of peat.
    rulebook_notes: |
      Keep to the dry ground.
      She cannot swim.
    stats: { health: 14, armor: 1, speed: 3, evasion: 2 }
    beads: { red: 3, blue: 1 }
    start_state: lurk
    states:
      lurk: { damage: 1, area: all, transitions: { red: claw, blue: spit } }
      claw:
        damage: 2
        agility: 4
        cunning: 3
        wheel_cost: 3
        area: cone 3
        transitions: { red: wail, blue: lurk }
      spit: { damage: 1, range: 4, area: 3 targets, transitions: { red: claw, blue: lurk } }
      wail: { damage: 1, area: radius 2, transitions: { red: lurk, blue: lurk } }
`;

export const PROTOTYPE_ARENAS = `arenas:
  - name: Old Quarry
    description: Mind the edge.
    width: 5
    height: 3
    playerSpawns:
      - { x: 0, y: 2 }
      - { x: 1, y: 1 }
    monsterSpawn: { x: 4, y: 1 }
    terrain:
      - [normal, pit, hazard, difficult, elevated]
      - [normal, normal, normal, normal, normal]
      - [normal, normal, normal, normal, normal]
    hazards:
      - type: pillar
        positions: [{ x: 1, y: 1 }]
      - type: lava
        positions: [{ x: 3, y: 2 }, { x: 3, y: 0 }]
        effect: 2 damage a turn
      - type: pit
        positions: [{ x: 4, y: 2 }]
`;
