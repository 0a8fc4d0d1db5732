import { expect, test } from 'vitest';
import { Random } from '#shared/kernel';
import { inCone, inLine } from '#shared/tabletop/areas';
import { pickBlind } from '#shared/tabletop/bag';
import { bearing, DIRECTIONS, directionTo, tilesWithin } from '#shared/tabletop/grid';

const SIZE = { width: 15, height: 15 };
const CENTRE = [7, 7];
const covered = (inShape, direction, length) =>
  tilesWithin(SIZE, CENTRE, 7).filter((tile) => inShape(CENTRE, direction, length, tile));

test.each([1, 2, 3, 6])('at size %i a line, a cone and a radius have their areas', (size) => {
  for (const direction of DIRECTIONS) {
    expect(covered(inLine, direction, size)).toHaveLength(size);
    expect(covered(inCone, direction, size)).toHaveLength(size ** 2);
    expect(covered(inCone, direction, size)).toEqual(
      expect.arrayContaining(covered(inLine, direction, size)),
    );
  }
  expect(tilesWithin(SIZE, CENTRE, size)).toHaveLength((2 * size + 1) ** 2);
  expect(tilesWithin(SIZE, [0, 0], size)).toHaveLength((size + 1) ** 2);
});

test('a straight cone is 1, 3, 5 tiles wide, and a diagonal one is a square', () => {
  const east = covered(inCone, [1, 0], 3);
  expect([8, 9, 10].map((column) => east.filter(([x]) => x === column).length)).toEqual([1, 3, 5]);
  expect(covered(inCone, [1, 1], 3)).toEqual(tilesWithin(SIZE, [9, 9], 1));
});

test('bearings and directions agree with trigonometry', () => {
  const angle = ([x, y]) => (Math.atan2(x - 7, 7 - y) + 2 * Math.PI) % (2 * Math.PI);
  const tiles = tilesWithin(SIZE, CENTRE, 7).filter(([x, y]) => x !== 7 || y !== 7);
  const angles = tiles.toSorted((a, b) => bearing(CENTRE, a) - bearing(CENTRE, b)).map(angle);
  expect(angles.filter((one, index) => one < angles[index - 1] - 1e-9)).toEqual([]);
  for (const tile of tiles) {
    expect(directionTo(CENTRE, tile)).toEqual(
      DIRECTIONS[Math.round(angle(tile) / (Math.PI / 4)) % 8],
    );
  }
});

test('each piece in a bag is as likely as any other', () => {
  const random = new Random(1);
  const drawn = { a: 0, b: 0, c: 0 };
  for (let draw = 0; draw < 8000; draw++) {
    drawn[pickBlind(['a', 'b', 'c'], { a: 3, b: 0, c: 1 }, random)]++;
  }
  expect(drawn.b).toBe(0);
  expect(drawn.a / 8000).toBeCloseTo(0.75, 1);
  expect(() => pickBlind(['a'], { a: 0 }, random)).toThrow(/empty bag/);
});
