import { expect, test } from 'vitest';
import { Comparison, isBeyondChance } from '#shared/simulation';
import { openingHeats } from '#shared/simulation/race';

const LEVERS = 300;

/** The games of the opening heats, where one lever gains this share of runs and the others none. */
function opening(gain) {
  const levers = Array.from({ length: LEVERS }, () => new Comparison({}));
  const planted = levers.at(-1);
  let games = 0;
  for (const { comparisons, upTo } of openingHeats(levers, LEVERS)) {
    for (const lever of comparisons) {
      games += upTo - lever.played;
      lever.played = lever.runs = upTo;
      if (lever === planted) lever.gained = Math.ceil(gain * upTo);
    }
  }
  return { games, isClear: isBeyondChance(planted, LEVERS) };
}

test('a small lever is clear within the opening heats, and a large one sooner', () => {
  const [small, large] = [opening(0.06), opening(0.4)];
  expect([small.isClear, large.isClear]).toEqual([true, true]);
  expect(large.games).toBeLessThan(small.games);
  expect(small.games).toBeLessThan(3000);
});
