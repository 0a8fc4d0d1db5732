import assert from 'node:assert/strict';
import { test } from 'vitest';
import { Random } from '#shared/kernel';
import { distance, indexOf, pointAt } from '#shared/tabletop/grid';
import { Pathfinder } from '#shared/tabletop/paths';

/** A path's cost and risk as one number, cost first. */
const COST = 1000;

function randomFooting(random) {
  const [width, height] = [1 + random.below(8), 1 + random.below(8)];
  const layer = (choices) =>
    Uint8Array.from({ length: width * height }, () => random.pick(choices));
  const cost = layer([0, 1, 1, 1, 1, 2, 2, 9, 15]);
  const solid = cost.map((entry) => (entry === 0 ? random.below(2) : 0));
  return { width, height, cost, solid, risk: layer([0, 0, 1]), tricky: layer([0, 0, 0, 0, 1]) };
}

function canStep(footing, search, from, to) {
  const [a, b] = [pointAt(footing, from), pointAt(footing, to)];
  const corners = [indexOf(footing, [a[0], b[1]]), indexOf(footing, [b[0], a[1]])];
  if (distance(a, b) !== 1 || footing.cost[to] === 0 || search.closed.includes(to)) return false;
  if (search.shunRisk && footing.risk[to]) return false;
  if (search.stopAtTricky && footing.tricky[from] && from !== search.from) return false;
  return !corners.some((corner) => footing.solid[corner]);
}

const weightOf = (footing, tile) => footing.cost[tile] * COST + footing.risk[tile];

/** Tries every step from every tile until nothing improves. */
function bruteForce(footing, search) {
  const best = Array.from(footing.cost, (_, tile) => (tile === search.from ? 0 : Infinity));
  const tiles = [...best.keys()];
  const steps = tiles.flatMap((from) =>
    tiles.filter((to) => canStep(footing, search, from, to)).map((to) => [from, to]),
  );
  for (let improved = true; improved;) {
    improved = false;
    for (const [from, to] of steps) {
      const weight = best[from] + weightOf(footing, to);
      if (weight >= best[to] || Math.floor(weight / COST) > search.budget) continue;
      best[to] = weight;
      improved = true;
    }
  }
  return best;
}

function* randomSearches(seed) {
  const random = new Random(seed);
  for (let grid = 0; grid < 120; grid++) {
    const footing = randomFooting(random);
    const open = [...footing.cost.keys()].filter((tile) => footing.cost[tile] > 0);
    const finder = new Pathfinder(footing);
    for (const from of random.shuffled(open).slice(0, 2)) {
      const search = {
        from,
        budget: random.pick([2, 6, Infinity, Infinity]),
        closed: [random.pick(open), random.pick(open)].filter((tile) => tile !== from),
        shunRisk: random.below(5) === 0,
        stopAtTricky: random.below(2) === 0,
      };
      yield { footing, finder, search, random, best: bruteForce(footing, search) };
    }
  }
}

test('every path is legal, the cheapest, and the safest of the cheapest', () => {
  for (const { footing, finder, search, best } of randomSearches(1)) {
    finder.search(search);
    const reachable = [...best.keys()].filter((tile) => best[tile] < Infinity);
    assert.deepEqual(
      finder.reached.toSorted((a, b) => a - b),
      reachable,
    );
    for (const goal of reachable) {
      let [at, weight] = [search.from, 0];
      for (const next of finder.pathTo(goal).map((point) => indexOf(footing, point))) {
        assert.ok(canStep(footing, search, at, next));
        [at, weight] = [next, weight + weightOf(footing, next)];
      }
      assert.deepEqual([at, weight], [goal, best[goal]]);
      assert.equal(finder.costTo(goal) * COST + finder.riskTo(goal), best[goal]);
    }
  }
});

test('a search for goals finds all the cheapest and no others', () => {
  for (const { finder, search, best, random } of randomSearches(2)) {
    const goals = [...best.keys()].filter(() => random.below(4) === 0);
    const costOf = (tile) => Math.floor(best[tile] / COST);
    const least = Math.min(...goals.map(costOf));
    assert.deepEqual(
      finder.search({ ...search, isGoal: (tile) => goals.includes(tile) }).sort((a, b) => a - b),
      goals.filter((tile) => costOf(tile) === least && least < Infinity),
    );
  }
});
