import { describe, expect, test } from 'vitest';
import { readPicture } from '#shared/content';
import { placed } from './fixtures';
import {
  convert,
  CSV_LAYER,
  IDS,
  objects,
  packed,
  png,
  properties,
  ROWS,
  SPAWNS,
  terrainAt,
  tiles,
  TILES_XML,
  TILESET,
  tmj,
  tmx,
  xmlLayer,
} from './map-fixtures';

const fromJson = (layers, more?) => convert({ 'keep.tmj': tmj([...layers, SPAWNS], more) });
const fromXml = (layers, more?) => convert({ 'keep.tmx': tmx(layers, more) });
const only = (at, id) => IDS.map((_, index) => (index === at ? id : 0));
const CLEAN = {
  problems: [],
  map: {
    id: 'keep',
    name: 'Keep',
    rows: ROWS,
    legend: { '#': ['impassable', 'blocking'], O: ['pit'] },
    hero_spawns: [[0, 0]],
    monster_spawns: [[3, 0]],
  },
};

describe('layer data', () => {
  test('is XML, CSV or a JSON array', () => {
    const elements = IDS.map((id) => `<tile gid="${id}"/>`)
      .join('')
      .replace('<tile gid="1"/>', '<tile/>');
    expect(fromXml(xmlLayer(`<data>${elements}</data>`))).toMatchObject(CLEAN);
    expect(fromXml(CSV_LAYER)).toMatchObject(CLEAN);
    expect(fromJson([tiles(IDS)])).toMatchObject(CLEAN);
  });

  test.each(['', 'zlib', 'gzip', 'zstd'])('is base64 with the compression "%s"', (compression) => {
    const data = packed(IDS, compression);
    const element = `<data encoding="base64" compression="${compression}">\n  ${data}\n</data>`;
    expect(fromXml(xmlLayer(element))).toMatchObject(CLEAN);
    expect(fromJson([tiles(data, { encoding: 'base64', compression })])).toMatchObject(CLEAN);
  });

  test('a map is told by what it holds, whatever its name', () => {
    expect(convert({ 'keep.json': tmj([tiles(IDS), SPAWNS]) })).toMatchObject(CLEAN);
    expect(convert({ 'keep.xml': tmx(CSV_LAYER) })).toMatchObject(CLEAN);
  });

  test('layers nest in groups, which hand down their terrain and offset', () => {
    const inner = { type: 'group', name: 'Inner', layers: [tiles(only(4, 30))] };
    const group = { type: 'group', name: 'Ice', offsetx: 16, layers: [inner] };
    expect(terrainAt(fromJson([group]).map, 1, 1)).toEqual(['slippery']);
    expect(fromXml(`<group name="a"><group name="b">${CSV_LAYER}</group></group>`)).toMatchObject(
      CLEAN,
    );
  });

  test.each([0x80000000, 0x40000000, 0x20000000, 0x10000000, 0xf0000000])(
    'the flags %d of an id are cleared',
    (flags) => {
      const flagged = IDS.map((id) => id + flags);
      expect(fromJson([tiles(flagged)])).toMatchObject(CLEAN);
      expect(fromJson([tiles(packed(flagged), { encoding: 'base64' })])).toMatchObject(CLEAN);
    },
  );

  test('ids have gaps, within a tileset and between tilesets', () => {
    const far = { firstgid: 500, name: 'far', tiles: [{ id: 90, type: 'cover' }] };
    const { map } = fromJson([tiles(IDS), tiles(only(4, 590))], {
      tilesets: [far, { firstgid: 1, ...TILESET }],
    });
    expect(map.rows).toEqual(['.#..', 'c.O.', '...#']);
  });

  test('each faulty layer is named, with its line', () => {
    const layers = [
      xmlLayer('<data encoding="csv">1,2,3</data>'),
      xmlLayer('<data encoding="base64" compression="zlib">AAAA</data>'),
      xmlLayer('<data encoding="csv">1,x</data>'),
    ];
    expect(placed(fromXml(layers.join('\n ')).problems)).toEqual([
      '4:42 error layer `Main` has 3 tiles, and 4 by 3 needs 12',
      '5:42 error layer `Main` has damaged zlib data',
      "6:42 error layer `Main` has `x` where a tile's number belongs",
    ]);
  });
});

describe('an infinite map', () => {
  const chunks = [
    { x: -8, y: -4, width: 8, height: 4, data: Array(32).fill(0).with(30, 2) },
    { x: 0, y: 0, width: 2, height: 3, data: [0, 0, 1, 8, 0, 0] },
    { x: 64, y: 64, width: 1, height: 1, data: [0] },
  ];
  const expected = { rows: ['#...', '....', '...O'], hero_spawns: [[2, 1]] };

  test('is as large as its painted cells, in chunks of any size and sign', () => {
    const layer = { type: 'tilelayer', name: 'Main', chunks };
    const { map } = convert({
      'a.tmj': tmj([layer, objects([{ type: 'hero', x: 8, y: 8 }])], {
        infinite: true,
        width: 900,
        height: 900,
      }),
    });
    expect(map).toMatchObject(expected);
  });

  test('reads the same from XML', () => {
    const elements = chunks.map(
      ({ x, y, width, height, data }) =>
        `<chunk x="${x}" y="${y}" width="${width}" height="${height}">${packed(data, 'gzip')}</chunk>`,
    );
    const layer = xmlLayer(
      `<data encoding="base64" compression="gzip">${elements.join('')}</data>`,
    );
    expect(fromXml(layer, { head: 'infinite="1"' }).map).toMatchObject(expected);
  });

  test('is refused if it is empty, or painted too far apart', () => {
    const withChunks = (list) =>
      fromJson([{ type: 'tilelayer', chunks: list }], { infinite: true }).errors;
    expect(withChunks([])).toEqual([expect.stringContaining('no painted tiles')]);
    expect(withChunks([chunks[0], { ...chunks[1], x: 999_999 }])).toEqual([
      expect.stringContaining('1000003 by 3 tiles, and the limit is 256 by 256'),
    ]);
  });
});

describe('external files', () => {
  const external = { tileset: '<tileset firstgid="1" source="../sets/keep.tsx"/>' };
  const tsx = `<tileset name="keep">${TILES_XML}</tileset>`;

  test('a tileset may be up a folder, in either syntax, or dropped beside the map', () => {
    const map = tmx(CSV_LAYER, external);
    const decoy = '<tileset name="other"><tile id="1" type="ice"/></tileset>';
    expect(
      convert({ 'p/old/keep.tsx': decoy, 'p/maps/keep.tmx': map, 'p/sets/keep.tsx': tsx }),
    ).toMatchObject(CLEAN);
    expect(convert({ 'keep.tmx': map, 'Keep.TSX': tsx })).toMatchObject(CLEAN);
    expect(
      convert({ 'keep.tmx': map.replace('.tsx', '.json'), 'keep.json': TILESET }),
    ).toMatchObject(CLEAN);
  });

  test('a template gives an object its class, size and tile', () => {
    const group =
      '<objectgroup><object template="../t/pool.tx" x="0" y="32"/><object template="post.tj" x="16" y="32"/></objectgroup>';
    const { map, problems } = convert({
      'maps/keep.tmx': tmx(group),
      't/pool.tx': '<template><object class="water" width="32" height="16"/></template>',
      'maps/post.tj': {
        type: 'template',
        tileset: { firstgid: 10, source: 'keep.tsx' },
        object: { gid: 11, width: 16, height: 16 },
      },
      'maps/keep.tsx': tsx,
    });
    expect([map.rows, problems]).toEqual([['....', '.#..', '~~..'], []]);
  });

  test('a missing tileset, template or image is a warning', () => {
    const more =
      '<imagelayer><image source="art.png"/></imagelayer><objectgroup><object template="gone.tx" name="pit" x="20" y="20"/></objectgroup>';
    const { map, warnings, errors } = fromXml(CSV_LAYER + more, external);
    expect([map.rows, errors]).toEqual([['....', '.O..', '....'], []]);
    for (const name of ['../sets/keep.tsx', 'art.png', 'gone.tx'])
      expect(warnings.join()).toContain(`\`${name}\` is missing`);
  });

  test('a tileset alone is not a map', () => {
    expect(convert({ 'keep.tsx': tsx }).errors).toEqual([
      expect.stringContaining('tileset or template, not a map'),
    ]);
  });

  test('an image layer becomes the background', () => {
    const art = png(64, 48);
    const layer = { type: 'imagelayer', image: 'art.png', offsetx: -4, offsety: 6 };
    const { map, pictures } = convert({ 'keep.tmj': tmj([layer, SPAWNS]), 'art.png': art });
    expect(map.background).toEqual({
      picture: readPicture(art).hash,
      tile_size: 16,
      offset: [4, -6],
    });
    expect(pictures).toEqual([readPicture(art)]);
  });
});

describe('terrain', () => {
  test.each([
    [{ class: 'Full Cover', ...properties({ facing: 'East' }) }, ['full-cover:east']],
    [properties({ name: 'lava' }), ['damaging']],
    [
      { type: 'wall', ...properties({ Terrain: 'elevated, trap:stun' }) },
      ['elevated', 'trap:stun'],
    ],
    [{ properties: { terrain: 'pit' } }, ['pit']],
  ])('comes from a tile: %j', (tile, expected) => {
    const tilesets = [{ firstgid: 1, tiles: [{ id: 0, ...tile }] }];
    const { map, problems } = fromJson([tiles(only(5, 1), { name: 'Ice' })], { tilesets });
    expect([terrainAt(map, 1, 1), problems]).toEqual([expected, []]);
  });

  test.each([
    { name: 'Pits 2' },
    { class: 'pit' },
    { name: 'Walls', ...properties({ terrain: 'pit' }) },
    { name: 'pit', visible: false },
  ])('comes from a layer: %j', (layer) => {
    expect(fromJson([tiles(only(5, 30), layer)])).toMatchObject({
      problems: [],
      map: { legend: { O: ['pit'] } },
    });
  });

  test('stacks from layer to layer', () => {
    const { map } = fromJson([
      tiles(only(5, 30), { name: 'Elevated' }),
      tiles(only(5, 30), { name: 'Cover' }),
    ]);
    expect(terrainAt(map, 1, 1)).toEqual(['elevated', 'cover']);
  });

  test('that is left over is normal ground with a warning, until the user assigns it', () => {
    const files = {
      'keep.tmj': tmj([tiles([1, 30, 30, 1, 31, 0, 0, 0, 0, 0, 0, 0], { name: 'Ground' }), SPAWNS]),
    };
    const { map, warnings, openLayers } = convert(files);
    expect(map.legend).toEqual({});
    expect(warnings).toEqual([
      expect.stringContaining('layer `Ground` has 3 tiles with no terrain'),
    ]);
    const [layer] = openLayers;
    expect(layer.tiles).toMatchObject([
      { name: 'Tile 29 of keep', count: 2 },
      { name: 'Tile 30 of keep', count: 1 },
    ]);
    const assigned = convert(files, {
      assignments: { [layer.key]: 'water', [layer.tiles[1].key]: 'wall' },
    });
    expect([assigned.map.rows, assigned.problems]).toEqual([['.~~.', '#...', '....'], []]);
  });

  test('a tile to assign is shown from its place in the tileset', () => {
    const tilesets = [{ firstgid: 1, ...TILESET, image: 'keep.png', margin: 1, spacing: 2 }];
    const { openLayers, swatchPictures, pictures } = convert({
      'keep.tmj': tmj([tiles(only(5, 5))], { tilesets }),
      'keep.png': png(54, 36),
    });
    expect(openLayers[0].tiles[0].swatch).toEqual({
      picture: swatchPictures[0].hash,
      area: { x: 19, y: 19, width: 16, height: 16 },
    });
    expect(pictures).toEqual([]);
  });

  test('that is misspelled gets a suggestion', () => {
    const { warnings } = fromJson([tiles(only(5, 30), properties({ terrain: 'dificult' }))]);
    expect(warnings).toContain('there is no terrain `dificult`; did you mean `difficult`?');
  });

  test('covers the tiles under a rectangle, an ellipse, a polygon or a line', () => {
    const point = (x, y) => ({ x, y });
    const shapes = objects([
      { type: 'wall', x: 32, y: 0, width: 32, height: 16, rotation: 90 },
      { type: 'pit', x: 48, y: 0, width: 64, height: 64, ellipse: true },
      { type: 'ice', x: 0, y: 48, polygon: [point(0, 0), point(40, 0), point(0, 40)] },
      { type: 'mud', x: 72, y: 72, polyline: [point(0, 0), point(32, 0)] },
    ]);
    expect(convert({ 'a.tmj': tmj([shapes], { width: 7, height: 5 }) }).map.rows).toEqual([
      '.#..OO.',
      '.#.OOOO',
      '...OOOO',
      '__..OO.',
      '_...~~~',
    ]);
  });
});

describe('objects', () => {
  test('give spawns and treasure by class, name or layer, with the boss first', () => {
    const { map, problems } = convert({
      'a.tmj': tmj([
        objects(
          [
            { name: 'spawn', x: 40, y: 40 },
            { class: 'Boss', gid: 30, x: 48, y: 16, width: 16, height: 16 },
          ],
          { name: 'Enemies' },
        ),
        objects([
          { name: 'PlayerStart', x: 0, y: 16, width: 16, height: 16 },
          { type: 'chest', x: 20, y: 4, ...properties({ gold: 12, item: 'Dagger' }) },
        ]),
      ]),
    });
    expect(problems).toEqual([]);
    expect(map).toMatchObject({
      hero_spawns: [[0, 1]],
      monster_spawns: [
        [3, 0],
        [2, 2],
      ],
      treasure: [{ at: [1, 0], gold: 12, item: 'dagger' }],
    });
  });

  test('a spawn in a wall is moved, and missing ones are made up, each with a warning', () => {
    const { map, warnings } = convert({
      'a.tmj': tmj([tiles(IDS), objects([{ type: 'hero', x: 20, y: 4 }])]),
    });
    expect(map).toMatchObject({ hero_spawns: [[0, 0]], monster_spawns: [[2, 2]] });
    expect(warnings).toEqual([
      'the map has no monster spawns, so they are put at [2, 2]',
      'the hero spawn at [1, 0] is on a tile where nobody can stand, so it is moved to [0, 0]',
    ]);
  });

  test('a map of nothing but walls is refused', () => {
    expect(fromJson([tiles(IDS.map(() => 2))]).errors).toEqual([
      expect.stringContaining('too few free tiles'),
    ]);
  });
});

describe('the grid', () => {
  test('of an isometric map is square, and its objects are measured in tile heights', () => {
    expect(fromJson([tiles(IDS)], { orientation: 'isometric', tilewidth: 32 })).toMatchObject(
      CLEAN,
    );
  });

  test.each(['hexagonal', 'staggered'])('is refused by name if it is %s', (orientation) => {
    expect(fromJson([], { orientation }).errors).toEqual([
      expect.stringContaining(`this map is ${orientation}`),
    ]);
  });

  test('may be 256 by 256 and no larger', () => {
    expect(fromJson([], { width: 256, height: 256 }).map.rows).toHaveLength(256);
    expect(fromJson([], { width: 257 }).errors).toEqual([
      'the map is 257 by 3 tiles, and the limit is 256 by 256; crop it',
    ]);
  });
});

test.each([
  ['a byte-order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['blank lines first', (text) => `\n\n${text}`],
  ['a code fence', (text) => `\`\`\`json\n${text}\n\`\`\`\n`],
  ['quoted numbers', (text) => text.replace(/: (\d+)/g, ': "$1"')],
  [
    'keys in capitals',
    (text) => text.replace(/"\w+":| \w+="(?!1\.0|UTF)/g, (key) => key.toUpperCase()),
  ],
])('a map saved with %s reads the same', (_name, save) => {
  expect(convert({ 'keep.tmx': save(tmx(CSV_LAYER)) })).toMatchObject(CLEAN);
  expect(
    convert({ 'keep.tmj': save(JSON.stringify(tmj([tiles(IDS), SPAWNS]), null, 1)) }),
  ).toMatchObject(CLEAN);
});
