import assert from 'node:assert/strict';
import { test } from 'vitest';
import { Random } from '#shared/kernel';
import { indexOf, tilesWithin } from '#shared/tabletop/grid';
import { highestOnLine, inSight, visibleTiles } from '#shared/tabletop/sight';

function randomGrid(random, side, levels) {
  const size = { width: 1 + random.below(side), height: 1 + random.below(side) };
  const density = random.pick([0.03, 0.1, 0.25, 0.5]);
  const values = Uint8Array.from({ length: size.width * size.height }, () =>
    random.fraction() < density ? 1 + random.below(levels) : 0,
  );
  return { size, values, tiles: tilesWithin(size, [0, 0], side) };
}

/** Tests every tile and corner between the two ends against the line, in whole numbers. */
function byGeometry(size, values, [x1, y1], [x2, y2]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const side = (x, y) => (2 * x - 2 * x1) * dy - (2 * y - 2 * y1) * dx;
  const valueAt = (x, y) => values[indexOf(size, [x, y])];
  const [right, bottom] = [Math.max(x1, x2), Math.max(y1, y2)];
  let highest = 0;
  for (let x = Math.min(x1, x2); x <= right; x++) {
    for (let y = Math.min(y1, y2); y <= bottom; y++) {
      const corners = [-0.5, 0.5].flatMap((a) => [side(x + a, y - 0.5), side(x + a, y + 0.5)]);
      const isEnd = (x === x1 && y === y1) || (x === x2 && y === y2);
      if (!isEnd && Math.min(...corners) < 0 && Math.max(...corners) > 0) {
        highest = Math.max(highest, valueAt(x, y));
      }
      if (x === right || y === bottom || side(x + 0.5, y + 0.5) !== 0) continue;
      const flanks =
        dx * dy > 0
          ? [valueAt(x + 1, y), valueAt(x, y + 1)]
          : [valueAt(x, y), valueAt(x + 1, y + 1)];
      highest = Math.max(highest, Math.min(...flanks));
    }
  }
  return highest;
}

test('a line of sight equals exact geometry, and is symmetric', () => {
  const random = new Random(1);
  for (let grid = 0; grid < 150; grid++) {
    const { size, values, tiles } = randomGrid(random, 12, 3);
    const from = random.pick(tiles);
    for (const to of tiles) {
      const expected = byGeometry(size, values, from, to);
      assert.equal(highestOnLine(size, values, from, to), expected, `grid ${grid}: ${from} ${to}`);
      assert.equal(highestOnLine(size, values, to, from), expected, `grid ${grid}: ${to} ${from}`);
    }
  }
});

test.each([
  [6, 1500],
  [20, 600],
  [256, 6],
])('cast shadows equal a line to each tile, on grids of up to %i a side', (side, grids) => {
  const random = new Random(side);
  for (let grid = 0; grid < grids; grid++) {
    const { size, values, tiles } = randomGrid(random, side, 1);
    const from = random.pick(tiles);
    const visible = visibleTiles(size, values, from);
    const wrong = tiles.filter(
      (to) => Boolean(visible[indexOf(size, to)]) !== inSight(size, values, from, to),
    );
    assert.deepEqual(wrong, [], `grid ${grid}, seen from ${from}`);
  }
});
