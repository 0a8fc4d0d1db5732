import { strictEqual } from 'node:assert';
import { createRequire } from 'node:module';
import { Random } from '#shared/kernel';
import { indexOf, pointAt } from '#shared/tabletop/grid';
import { NO_LIMIT, Pathfinder } from '#shared/tabletop/paths';
import { visibleTiles } from '#shared/tabletop/sight';
import { micros, timeInTurns } from './timing';

const { FOV, Path } = createRequire(import.meta.url)('rot-js');

const SIDE = 64;
const WALL_SHARE = 0.15;
const size = { width: SIDE, height: SIDE };
const random = new Random(1);
const walls = Uint8Array.from({ length: SIDE * SIDE }, () =>
  Number(random.fraction() < WALL_SHARE),
);
const floor = [...walls.keys()].filter((tile) => !walls[tile]);
const origins = random
  .shuffled(floor)
  .slice(0, 8)
  .map((tile) => pointAt(size, tile));
const isFloor = (x, y) => x >= 0 && y >= 0 && x < SIDE && y < SIDE && !walls[y * SIDE + x];

/** rot.js lets a diagonal pass any corner, so here ours does too: both then find the same. */
const nothing = new Uint8Array(walls.length);
const finder = new Pathfinder({
  ...size,
  cost: walls.map((wall) => 1 - wall),
  solid: nothing,
  risk: nothing,
  tricky: nothing,
});

/** Asked for a path from outside the map, rot.js searches every tile and keeps what it found. */
function rotDistances([x, y]) {
  const dijkstra = new Path.Dijkstra(x, y, isFloor, { topology: 8 });
  dijkstra.compute(-1, -1, () => undefined);
  return dijkstra;
}

function checkEqualDistances(origin) {
  const ours = finder.distancesFrom(indexOf(size, origin));
  const theirs = rotDistances(origin);
  for (const tile of floor.filter((one) => one % 7 === 0)) {
    let steps = -1;
    theirs.compute(...pointAt(size, tile), () => steps++);
    strictEqual(ours[tile], steps < 0 ? NO_LIMIT : steps);
  }
}

const shadows = new FOV.PreciseShadowcasting(isFloor, { topology: 8 });

function rotVisible([x, y]) {
  const visible = new Uint8Array(walls.length);
  const radius = Math.max(x, y, SIDE - 1 - x, SIDE - 1 - y);
  shadows.compute(x, y, radius, (seenX, seenY) => {
    if (seenX >= 0 && seenY >= 0 && seenX < SIDE && seenY < SIDE) visible[seenY * SIDE + seenX] = 1;
  });
  return visible;
}

function compare(name, atLeast, ours, theirs) {
  const [own, other] = timeInTurns([() => origins.forEach(ours), () => origins.forEach(theirs)]);
  const detail = `${micros(own / origins.length)} and ${micros(other / origins.length)}`;
  return { name, value: other / own, unit: 'times faster', atLeast, detail };
}

export function measure() {
  origins.forEach(checkEqualDistances);
  return [
    compare(
      'Distances to all tiles, beside rot.js Dijkstra',
      10,
      (origin) => finder.distancesFrom(indexOf(size, origin)),
      rotDistances,
    ),
    compare(
      'Visible tiles, beside rot.js precise shadowcasting',
      2,
      (origin) => visibleTiles(size, walls, origin),
      rotVisible,
    ),
  ];
}
