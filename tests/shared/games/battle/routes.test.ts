import assert from 'node:assert/strict';
import { test } from 'vitest';
import { forecast, previewInput } from '#shared/games/battle';
import { Random } from '#shared/kernel';
import { DIRECTIONS, distance } from '#shared/tabletop/grid';
import { position } from '#tests/support/situations';

// Whole positions against brute force, so that no shortcut in the engine can change a route.

const SIDE = 6;
const TILES = Array.from({ length: SIDE ** 2 }, (_, at) => [at % SIDE, Math.floor(at / SIDE)]);
/** A path's weight is its cost in hundreds, plus the hazards on it. */
const WEIGHTS = { '.': 100, '~': 200, '*': 101, a: 100, b: 100, G: 100 };

function randomBoard(random, grounds) {
  const ground = random.pick(grounds);
  const cells = TILES.map(() => random.pick([...ground]));
  const places = random.shuffled([...cells.keys()]);
  [...'abG'].forEach((symbol, index) => (cells[places[index]] = symbol));
  const rows = cells.join('').match(new RegExp(`.{${SIDE}}`, 'g'));
  const [a, b, G] = places.map((place) => TILES[place]);
  return { rows, a, b, G, symbolAt: ([x, y]) => rows[y]?.[x] };
}

/** The weight of the best path to each tile, never entering those marked `closed`. */
function weightsFrom({ symbolAt }, start, closed) {
  const best = new Map([[String(start), 0]]);
  const queue = [start];
  for (const [x, y] of queue) {
    for (const [dx, dy] of DIRECTIONS) {
      const to = [x + dx, y + dy];
      const weight = best.get(`${x},${y}`) + WEIGHTS[symbolAt(to)];
      const cutsCorner = symbolAt([x + dx, y]) === 'X' || symbolAt([x, y + dy]) === 'X';
      if (cutsCorner || closed.includes(symbolAt(to))) continue;
      if (!(weight < (best.get(String(to)) ?? Infinity))) continue;
      best.set(String(to), weight);
      queue.push(to);
    }
  }
  return (tile) => best.get(String(tile)) ?? Infinity;
}

test('a Run reaches just the tiles it can afford, by the cheapest and then safest path', () => {
  const random = new Random(1);
  for (let round = 0; round < 80; round++) {
    const board = randomBoard(random, ['........*', '.........X', '....~~**XO']);
    const { lookup, view } = position({ rows: board.rows, ana: { hp: 99 } });
    const weightTo = weightsFrom(board, board.a, 'G');
    for (const to of TILES) {
      const preview = previewInput(lookup, view, 'ana', { type: 'action', action: 'run', to });
      const weight = preview.after && preview.movement * 100 + 99 - preview.after.creatures[0].hp;
      const legal = weightTo(to) < 700 && !'abG'.includes(board.symbolAt(to));
      assert.equal(weight, legal ? weightTo(to) : undefined, `${board.rows} to ${to}`);
    }
  }
});

test('a monster goes for the nearest hero by path, and gets as near as its speed allows', () => {
  const random = new Random(2);
  let blows = 0;
  for (let round = 0; round < 300; round++) {
    const board = randomBoard(random, ['.', '.......X', '....~~XO']);
    const golem = { does: { damage: 1, speed: 1 + random.below(3) } };
    const { lookup, view } = position({ rows: board.rows, golem });
    const awayFrom = (start, hero) =>
      Math.min(
        ...TILES.filter((tile) => distance(tile, hero) === 1).map(weightsFrom(board, start, 'ab')),
      ) / 100;
    const [id, hero] =
      awayFrom(board.G, board.b) < awayFrom(board.G, board.a) ? ['ben', board.b] : ['ana', board.a];
    const away = awayFrom(board.G, hero);
    if (away === Infinity) continue;

    const [threat] = forecast(lookup, view, 'golem');
    const spent = threat.path.reduce((sum, tile) => sum + WEIGHTS[board.symbolAt(tile)] / 100, 0);
    const left = awayFrom(threat.path.at(-1) ?? board.G, hero);
    const struck = threat.blows.map(({ target }) => target);
    assert.deepEqual(struck, away <= golem.does.speed ? [id] : [], String(board.rows));
    assert.equal(spent + left, away, String(board.rows));
    // One point may be left over before Difficult ground.
    assert.ok(spent <= golem.does.speed && (left === 0 || spent >= golem.does.speed - 1));
    blows += struck.length;
  }
  assert.ok(blows > 100);
});
