import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  keptOf,
  readDocument,
  readPackContents,
  readPicture,
  writePackFiles,
  writePackYaml,
  writePackZip,
} from '#shared/content';
import { CONTENT_KINDS, mapSchema, packSchema } from '#shared/games/battle/schema';
import { pictureIcon } from '#shared/kernel';
import { writeTiledMap } from '#shared/games/battle/import/maps/tiled-export';
import { battleModel } from '#shared/games/battle/editing/model';
import { writeSource } from '#shared/content/editing';
import { arbitraryOf, awkwardText } from './arbitrary-content';
import { CELLAR, check, OGRE, shipped } from './fixtures';
import { convert, CSV_LAYER, png, ROWS, tmx } from './map-fixtures';

const byId = (items) => items.toSorted((a, b) => (a.id < b.id ? -1 : 1));
const inOrder = (pack) => ({ ...pack, monsters: byId(pack.monsters), maps: byId(pack.maps) });
const asFolder = (files) => Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
const zipOf = (files, options?) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, body]) => [name, Buffer.from(body)])),
    options,
  );

const [face, floor] = [png(2, 2), png(3, 3)].map((bytes) => readPicture(new Uint8Array(bytes)));
const [ogre, cellar] = [check(OGRE).pack.monsters[0], check(CELLAR).pack.maps[0]];
const background = { picture: floor.hash, tile_size: 1.5, offset: [-2, 0.25] };
const illustrated = {
  monsters: [{ ...ogre, icon: pictureIcon(face.hash) }],
  maps: [{ ...cellar, background, treasure: [{ at: [1, 0], gold: 5, item: 'dagger' }] }],
};

describe('written YAML', () => {
  test('has no defaults, the same order whatever it is given, and unknown keys last', () => {
    const shuffled = { zeal: { of: 2 }, ...Object.fromEntries(Object.entries(cellar).reverse()) };
    expect(writeSource(battleModel, 'maps', shuffled)).toBe(`id: cellar
name: Cellar
rows:
  - '..aA'
  - '.#..'
legend:
  a: [difficult]
  A: [{id: trap, effect: stun}]
  "#": [full-cover]
hero_spawns: [[0, 0]]
monster_spawns: [[3, 1]]
zeal: {of: 2}
`);
  });

  test('changes by one line when one number does', () => {
    const [before, after] = [12, 13].map((hp) =>
      writePackYaml({ monsters: [{ ...ogre, hp }] }, battleModel).split('\n'),
    );
    expect(after.filter((line, index) => line !== before[index])).toEqual(['    hp: 13']);
  });

  test.each(CONTENT_KINDS)('of any %s that fit the schema reads back equal', (kind) => {
    const schema = packSchema.shape[kind].unwrap().element;
    fc.assert(
      fc.property(arbitraryOf(schema), awkwardText, (data, note) => {
        const item = { ...schema.parse(data), my_note: note };
        const reading = readDocument(
          'item',
          Buffer.from(writeSource(battleModel, kind, item)),
          schema,
        );
        expect(keptOf(reading), JSON.stringify(reading.problems)).toEqual(item);
        const { readings } = readPackContents(
          [{ name: 'p.zip', bytes: writePackZip({ [kind]: [item] }, [], battleModel) }],
          { formats: [battleModel], contentOf: () => shipped },
        );
        expect(readings.map((each) => keptOf(each)?.[kind])).toEqual([[item]]);
      }),
      { seed: 11, numRuns: 60 },
    );
  });
});

describe('a pack', () => {
  test('of all the shipped content survives as a zip, a folder and one file', () => {
    const forms = [
      { 'p.zip': writePackZip(shipped, [], battleModel) },
      asFolder(writePackFiles(shipped, [], battleModel)),
      { 'p.yaml': writePackYaml(shipped, battleModel) },
    ];
    for (const files of forms) {
      const { pack, problems } = convert(files);
      expect([inOrder(pack), problems]).toEqual([inOrder(shipped), []]);
    }
  });

  test('carries the pictures that it shows, and no others', () => {
    const all = [face, floor, readPicture(png(4, 4))];
    const files = writePackFiles(illustrated, all, battleModel);
    expect(files.map(({ name }) => name)).toEqual([
      'monsters/café-ogre.yaml',
      'maps/cellar.yaml',
      ...[face, floor].map(({ hash }) => `pictures/${hash}.png`).sort(),
    ]);
    for (const form of [
      asFolder(files),
      { 'p.zip': writePackZip(illustrated, all, battleModel) },
    ]) {
      const { pack, pictures, problems } = convert(form);
      expect(pack).toMatchObject(illustrated);
      expect([new Set(pictures), problems]).toEqual([new Set([face, floor]), []]);
    }
    expect(convert({ 'p.zip': writePackZip(illustrated, [face], battleModel) }).warnings).toEqual([
      expect.stringMatching(/^Cellar: its picture .* did not come along/),
    ]);
  });

  test('gives every item a safe file of its own', () => {
    const maps = ['../up', 'Con', 'con', 'a/b'].map((id) => ({ ...cellar, id }));
    expect(writePackFiles({ maps }, [], battleModel).map(({ name }) => name)).toEqual([
      'maps/up.yaml',
      'maps/_Con.yaml',
      'maps/_con-2.yaml',
      'maps/a b.yaml',
    ]);
  });

  test('with one broken file gives nothing', () => {
    const { pack, kept, problems } = convert({
      'p.zip': zipOf({ 'a.yaml': CELLAR, 'b.yaml': OGRE.replace('hp: 12', 'hp: 0') }),
    });
    expect([pack.maps, kept, problems]).toMatchObject([
      [],
      {},
      [{ file: 'p.zip/b.yaml', line: 3 }],
    ]);
  });

  test('has its treasure checked', () => {
    const { problems } = check(
      `${CELLAR}    treasure: [{ at: [9, 9], item: daggr }, { at: [0, 0] }]\n`,
    );
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('off the 4 by 2 map'),
      expect.stringContaining('daggr'),
      expect.stringContaining('needs `gold` or an `item`'),
    ]);
  });
});

describe('a zip', () => {
  const refusal = (bytes) => convert({ 'p.zip': bytes }).errors;
  const claiming = (zip, size) => {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  };

  test("may have a folder around it, other programs' maps, and the litter of a Mac", () => {
    const files = {
      'mine/': '',
      'mine\\keep.tmx': tmx(CSV_LAYER),
      'mine/pack.schema.json': '{ "type": "object" }',
      'mine/notes.txt': '?',
      '__MACOSX/mine/._a.yaml': '\0\0',
      './mine/a.yaml': OGRE,
    };
    expect(convert({ 'p.zip': zipOf(files) })).toMatchObject({
      problems: [],
      map: { rows: ROWS },
      pack: { monsters: [ogre] },
    });
  });

  test.each(['../a.yaml', 'x/../../a.yaml', '/etc/a.yaml', 'C:\\a.yaml', '..\\a.txt'])(
    'may not hold the path %s',
    (path) => {
      expect(refusal(zipOf({ 'ok.yaml': OGRE, [path]: OGRE }))).toEqual([
        expect.stringContaining('outside the pack'),
      ]);
    },
  );

  test('is refused unread past 200 MB, and stopped if it lies about its size', () => {
    const zip = zipOf({ 'a.yaml': ' '.repeat(5_000_000) });
    expect(refusal(claiming(zip, 200 * 2 ** 20 + 1))).toEqual([expect.stringContaining('200 MB')]);
    expect(refusal(claiming(zip, 11 * 2 ** 20))).toEqual([
      expect.stringContaining('limit is 10 MB'),
    ]);
    expect(refusal(claiming(zip, 100))).toEqual(['`a.yaml` is larger than the zip says it is']);
  });

  test('is refused if it is damaged, cut short, empty or holds a zip', () => {
    const stored = Buffer.from(zipOf({ 'a.yaml': OGRE }, { level: 0 }));
    expect(refusal(stored.subarray(0, -30))).toEqual([expect.stringContaining('cut short')]);
    expect(refusal(zipOf({ 'a.yaml': stored }))).toEqual([expect.stringContaining('another zip')]);
    expect(refusal(zipOf({}))).toEqual([expect.stringContaining('no content')]);
    stored.write('99', stored.indexOf('hp: 12') + 4);
    expect(refusal(stored)).toEqual([expect.stringContaining('`a.yaml` is damaged')]);
  });
});

describe('a map exported to Tiled', () => {
  const roundTrip = (map, picture?) =>
    convert({ 'x.tmj': writeTiledMap(map, shipped.terrain, picture) });

  test('reads back equal, with its picture', () => {
    for (const map of shipped.maps)
      expect(roundTrip(map)).toMatchObject({ problems: [], pack: { maps: [map] } });
    const { map, pictures, problems } = roundTrip(illustrated.maps[0], floor);
    expect([map, pictures, problems]).toEqual([illustrated.maps[0], [floor], []]);
  });

  test('keeps the keys that Tiled has no place for', () => {
    expect(roundTrip({ ...cellar, music: ['drums'] }).kept.maps).toEqual([
      { ...cellar, music: ['drums'] },
    ]);
  });

  test('names no other file, and has its tiles in a tile layer', () => {
    const text = Buffer.from(writeTiledMap(cellar, shipped.terrain)).toString();
    expect(text).not.toMatch(/"(?:source|image|template)"/);
    expect(JSON.parse(text).layers[0]).toMatchObject({
      type: 'tilelayer',
      data: [0, 0, 1, 2, 0, 3, 0, 0],
    });
  });

  test('reads back equal whatever its legend', () => {
    const piece = fc.constantFrom(
      'normal',
      'difficult',
      'cover',
      { id: 'elevated' },
      { id: 'trap', effect: 'slow' },
      { id: 'full-cover', facing: 'west' },
    );
    const legend = fc.dictionary(
      fc.constantFrom('.', '#', '1', '竜', '𝔛', '"'),
      fc.array(piece, { maxLength: 3 }),
      { noNullPrototype: true },
    );
    const maps = fc.tuple(legend, fc.integer({ min: 1, max: 6 })).chain(([legend, width]) => {
      const row = fc.string({
        unit: fc.constantFrom('.', ...Object.keys(legend)),
        minLength: width,
        maxLength: width,
      });
      const name = awkwardText.filter((text) => text.trim() !== '');
      return fc.record({
        id: name,
        name,
        description: awkwardText,
        legend: fc.constant(legend),
        rows: fc.array(row, { minLength: 1, maxLength: 6 }),
      });
    });
    fc.assert(
      fc.property(maps, (data) => {
        const map = mapSchema.parse({
          ...data,
          theme: 'ice',
          hero_spawns: [
            [0, 0],
            [0, 0],
          ],
          monster_spawns: [[0, data.rows.length - 1]],
        });
        expect(roundTrip(map).map).toEqual(map);
      }),
      { seed: 3, numRuns: 150 },
    );
  });
});
