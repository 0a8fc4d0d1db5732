import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPicture } from '#shared/content';
import { box, convert, door, line, png, uvtt } from './map-fixtures';

const read = (...args) => convert({ 'inn.dd2vtt': uvtt(...args) });
const ROOM = ['........', '.######.', '.#....#.', '.#....#.', '.#....#.', '.######.', '........'];

/** The tiles that can be walked to, as `x,y`. */
function reach(rows, [x, y]) {
  const seen = new Set([`${x},${y}`]);
  for (const tile of seen) {
    const [a, b] = tile.split(',').map(Number);
    for (const [c, d] of [
      [a + 1, b],
      [a - 1, b],
      [a, b + 1],
      [a, b - 1],
    ])
      if (rows[d]?.[c] === '.') seen.add(`${c},${d}`);
  }
  return seen;
}

describe('the file', () => {
  test.each(['dd2vtt', 'uvtt', 'df2vtt', 'json'])('may end in .%s', (ending) => {
    expect(convert({ [`inn.${ending}`]: uvtt([8, 7], [box(2, 2, 6, 5)]) }).map).toMatchObject({
      id: 'inn',
      rows: ROOM,
    });
  });

  test('has its origin subtracted from walls and doors', () => {
    const portals = [door([26, -7], [26, -6])];
    const { map } = read([8, 7], [box(22, -8, 26, -5)], { portals }, { x: 20, y: -10 });
    expect(map.rows).toEqual(ROOM.with(3, '.#......'));
    expect(map.monster_spawns).toEqual([[5, 3]]);
  });

  test.each([0.2, 0.3, 1.0, undefined])('may have the format %s', (format) => {
    const { map, warnings } = read([8, 7], [box(2, 2, 6, 5)], { format });
    expect([map.rows, warnings]).toEqual([ROOM, [expect.stringContaining('spawns')]]);
  });

  test('has walls in either list or both, and may lack either', () => {
    const [near, far] = [line([2, 5], [2, 2], [6, 2]), line([6, 2], [6, 5], [2, 5])];
    expect(
      read([8, 7], undefined, { objects_line_of_sight: [near, far], portals: undefined }).map.rows,
    ).toEqual(ROOM);
    expect(read([8, 7], [near], { objects_line_of_sight: [far] }).map.rows).toEqual(ROOM);
    expect(read([8, 7], undefined).warnings).toContainEqual(
      expect.stringContaining('has no walls'),
    );
  });

  test('says how much lies outside the picture', () => {
    const walls = [line([4, 3], [14, 3]), line([-5, 0], [-5, 10])];
    const { warnings } = read([8, 7], walls, {
      portals: [door([20, 1], [20, 2]), door([5, 3], [6, 3])],
    });
    expect(warnings).toContain(
      '16 of 20 tiles of wall (80%) and 1 of 2 doors lie outside the picture, and are left out',
    );
  });

  test('is refused past 256 by 256, or with a point that is none', () => {
    expect(read([10, 300], []).errors).toEqual([expect.stringContaining('10 by 300 tiles')]);
    expect(read([8, 7], [[{ x: 1, y: 'two' }]]).errors).toEqual([
      '`y` must be a number, but is `two`',
    ]);
  });
});

describe('the picture', () => {
  const jpeg = Buffer.from('ffd8ffe000040000ffc0000b080046005001011100ffd9', 'hex');
  const webp = Buffer.concat([
    Buffer.from('RIFF\0\0\0\0WEBPVP8X'),
    Buffer.from('0a000000000000004f0000450000', 'hex'),
  ]);

  test.each([
    ['png', png(80, 70)],
    ['jpeg', jpeg],
    ['webp', webp],
  ])('is told to be %s by its bytes, and becomes the background', (type, bytes) => {
    const { map, pictures } = read([8, 7], [], { image: bytes.toString('base64') });
    expect(pictures).toEqual([
      { type, hash: readPicture(bytes).hash, bytes: new Uint8Array(bytes) },
    ]);
    expect(map.background).toEqual({ picture: pictures[0].hash, tile_size: 10, offset: [0, 0] });
  });

  test('that was scaled down still fits the grid', () => {
    expect(
      read([8, 7], [], { image: png(40, 35).toString('base64') }).map.background.tile_size,
    ).toBe(5);
  });

  test('may be empty, and is a warning if it is something else', () => {
    expect(read([8, 7], []).map.background).toBeUndefined();
    const { map, warnings } = read([8, 7], [], { image: 'R0lGODlh' });
    expect([map.background, warnings.at(-1)]).toEqual([
      undefined,
      expect.stringContaining('not PNG, JPEG or WebP'),
    ]);
  });
});

describe('snapping', () => {
  test('a wall through the middle of tiles takes those tiles', () => {
    expect(read([8, 7], [box(1.45, 1.55, 6.4, 5.6)]).map.rows).toEqual(ROOM);
  });

  test('a corridor one tile wide stays open between its rooms', () => {
    const outline = line(
      [1, 1],
      [4, 1],
      [4, 2],
      [8, 2],
      [8, 1],
      [11, 1],
      [11, 4],
      [8, 4],
      [8, 3],
      [4, 3],
      [4, 4],
      [1, 4],
      [1, 1],
    );
    expect(read([12, 5], [outline]).map.rows).toEqual([
      '#####..#####',
      '#...####...#',
      '#..........#',
      '#...####...#',
      '#####..#####',
    ]);
  });

  test('a door is placed by its bounds, even a narrow one between two centres', () => {
    const walls = [box(1, 1, 9, 6), line([5, 1], [5, 3.7]), line([5, 4.3], [5, 6])];
    const across = (portals) =>
      reach(read([10, 7], walls, { portals }).map.rows, [1, 1]).has('8,5');
    expect([across([door([5, 3.7], [5, 4.3])]), across([])]).toEqual([true, false]);
  });

  test('a hairline gap between two walls is closed', () => {
    const leaky = line([3.53, 2], [6, 2], [6, 5], [2, 5], [2, 2], [3.47, 2]);
    expect(read([8, 7], [leaky]).map.rows).toEqual(ROOM);
  });

  test('pillars take their own tiles, and spawns are put indoors', () => {
    const objects_line_of_sight = [box(3, 3, 4, 4), box(5.7, 2.7, 6.4, 3.4)];
    const { map } = read([14, 12], [box(2, 2, 9, 6)], { objects_line_of_sight });
    expect(map.rows[3]).toBe('.#.#..#..#....');
    const indoors = reach(map.rows, [2, 2]);
    expect(
      [...map.hero_spawns, ...map.monster_spawns].filter((at) => !indoors.has(at.join())),
    ).toEqual([]);
  });

  test('a way that cannot be kept open is named', () => {
    const walls = [box(1, 1, 9, 3), line([2, 2], [9, 2])];
    const portals = [door([9, 1], [9, 2]), door([9, 2], [9, 3])];
    expect(read([11, 4], walls, { portals }).warnings).toContainEqual(
      expect.stringMatching(/no room for the way at \[\d+, \d\]/),
    );
  });

  test('two rooms at any place and angle stay closed, and their door stays open', () => {
    const between = (min, max) =>
      fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
    const degrees = fc.oneof(fc.constantFrom(0, 90, 45), fc.integer({ min: 0, max: 359 }));
    const shift = fc.oneof(fc.constantFrom(0, 0.5), between(0, 1));
    const plan = fc.record({
      degrees,
      dx: shift,
      dy: shift,
      at: between(-1, 1),
      half: between(0.3, 1),
      hasDoor: fc.boolean(),
    });
    fc.assert(
      fc.property(plan, ({ degrees, dx, dy, at, half, hasDoor }) => {
        const [cos, sin] = [Math.cos, Math.sin].map((each) => each((degrees * Math.PI) / 180));
        const place = ([x, y]) => [11 + dx + x * cos - y * sin, 11 + dy + x * sin + y * cos];
        const wall = (...points) => line(...points.map(place));
        const [top, bottom] = [
          [0, at - half],
          [0, at + half],
        ];
        const divider = hasDoor
          ? [wall([0, -3], top), wall(bottom, [0, 3])]
          : [wall([0, -3], [0, 3])];
        const walls = [wall([-7, -3], [7, -3], [7, 3], [-7, 3], [-7, -3]), ...divider];
        const { rows } = read([23, 23], walls, {
          portals: hasDoor ? [door(place(top), place(bottom))] : [],
        }).map;
        const [left, right] = [-3.5, 3.5].map((x) => place([x, 0]).map(Math.floor));
        expect(reach(rows, left).has('0,0') || reach(rows, right).has('0,0')).toBe(false);
        expect(reach(rows, left).has(right.join())).toBe(hasDoor);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
