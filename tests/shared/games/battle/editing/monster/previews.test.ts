import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawBead, longRunShares, randomBead } from '#shared/games/battle/editing/monster';
import { replayDraws, sampleArea, startDraws } from '#shared/games/battle/editing/monster';
import { countBeads, parseArea } from '#shared/games/battle';
import { Random } from '#shared/kernel';
import { lookup } from '#tests/support/battle';
import { ana, play } from '#tests/support/situations';
import { monsterOf, monsters, newt, phasesOf, SEEDED } from './fixtures';

const phaseOf = (beads, exits) => {
  const states = Object.entries(exits).map(([id, transitions]) => [id, { transitions }]);
  return phasesOf(monsterOf({ beads, states: Object.fromEntries(states) }))[0];
};

/** `twice` follows two reds in a row. */
const STREAK = {
  none: { red: 'once', blue: 'none' },
  once: { red: 'twice', blue: 'none' },
  twice: { red: 'twice', blue: 'none' },
};

function expectShares(phase, expected) {
  const close = Object.entries(expected).map(([id, share]) => [id, expect.closeTo(share, 10)]);
  expect(longRunShares(phase)).toEqual({ byState: new Map(close), exact: true });
}

test('shares allow for beads staying out of the bag', () => {
  // Two reds meet only across a refill, one time in four. With beads put back `twice` is 1/4.
  expectShares(phaseOf({ red: 1, blue: 1 }, STREAK), { none: 1 / 2, once: 3 / 8, twice: 1 / 8 });
});

test('a cycle shares its draws evenly, and a state left for good gets none', () => {
  const exits = { a: { red: 'b' }, b: { red: 'c' }, c: { red: 'd' }, d: { red: 'b' } };
  expectShares(phaseOf({ red: 2 }, exits), { a: 0, b: 1 / 3, c: 1 / 3, d: 1 / 3 });
});

test('states with no way out share the draws by the chance of falling into each', () => {
  const exits = { a: { red: 'b', blue: 'c' }, b: {}, c: {} };
  expectShares(phaseOf({ red: 3, blue: 1 }, exits), { a: 0, b: 3 / 4, c: 1 / 4 });
});

test('with no beads it stays in its start state, and with a missing start there are no shares', () => {
  expectShares(phaseOf({}, STREAK), { none: 1, once: 0, twice: 0 });
  expect(longRunShares({ ...phaseOf({ red: 1 }, STREAK), startState: 'gone' })).toBeNull();
});

test('a bag too large to work out is sampled, and says so', () => {
  const shares = longRunShares(phaseOf({ red: 50, blue: 50, green: 50, white: 50 }, STREAK));
  expect(shares.exact).toBe(false);
  expect(shares.byState.get('none')).toBeCloseTo(0.5, 1);
});

test('the shares of any monster agree with simulated draws', () => {
  const [RUNS, WARM_UP, DRAWS] = [300, 120, 120];
  const property = fc.property(monsters, (monster) => {
    const phase = phasesOf(monster).at(-1);
    const [random, counts] = [new Random(3), new Map()];
    for (let run = 0; run < RUNS; run++) {
      let draws = startDraws(phase);
      for (let count = -WARM_UP; count < DRAWS; count++) {
        draws = drawBead(phase, draws, randomBead(phase, draws, random));
        if (count >= 0) counts.set(draws.state, (counts.get(draws.state) ?? 0) + 1);
      }
    }
    for (const [id, share] of longRunShares(phase).byState) {
      expect(Math.abs(share - (counts.get(id) ?? 0) / RUNS / DRAWS)).toBeLessThan(0.015);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 15 });
});

test('drawing by hand, and the shares, match a monster in a real fight', () => {
  const still = { speed: 0, wheel_cost: 1 };
  const states = Object.entries(STREAK).map(([id, transitions]) => [id, { ...still, transitions }]);
  const traits = { beads: { red: 2, blue: 1 }, states: Object.fromEntries(states) };
  const fight = play({ rows: ['a..G'], golem: { traits }, steps: ana.waits(1500) });
  const draws = fight.all('beads_drawn').filter(({ creature }) => creature === 'golem');
  const entered = fight.all('state_entered').map(({ state }) => state);
  const phase = phasesOf(monsterOf(traits))[0];

  expect(entered.length).toBeGreaterThan(1400);
  expect(
    replayDraws(
      phase,
      draws.map(({ beads }) => beads[0]),
    ).slice(1),
  ).toEqual(draws.map(({ piles }, index) => ({ state: entered[index], bag: piles.bag })));
  for (const [id, share] of longRunShares(phase).byState) {
    const seen = entered.filter((state) => state === id).length / entered.length;
    expect(Math.abs(share - seen)).toBeLessThan(0.02);
  }
});

test('the bag empties and refills, and a bead that it lacks is not drawn', () => {
  const left = (beads) => replayDraws(phasesOf(newt)[0], beads).map(({ bag }) => countBeads(bag));
  expect(left(['red', 'blue', 'red', 'blue'])).toEqual([3, 2, 1, 0, 2]);
  expect(left(['blue', 'blue', 'red'])).toEqual([3, 2]);
});

test.each([
  [undefined, 3, 1],
  ['radius 1', 1, 8],
  ['radius 1', 4, 9],
  ['line 4', 1, 4],
  ['cone 3', 1, 9],
  ['2 targets', 2, 0],
])('the area %s at range %i strikes %i tiles of the preview', (area, range, count) => {
  const { tiles } = sampleArea(lookup, { range, area: area ? parseArea(area) : null });
  expect(tiles.filter(({ struck }) => struck)).toHaveLength(count);
});

test('the preview turns toward its aim, and stays small however far the attack reaches', () => {
  const reach = { range: 1, area: parseArea('line 2') };
  const [x, y] = sampleArea(lookup, reach).monster;
  const struck = sampleArea(lookup, reach, [x - 1, y - 1]).tiles.filter((tile) => tile.struck);
  expect(struck.map(({ at }) => at)).toEqual([2, 1].map((step) => [x - step, y - step]));
  expect(sampleArea(lookup, { range: 256, area: null })).toMatchObject({ width: 17, isCut: true });
});
