import { expect, test } from 'vitest';
import { Random } from '../../shared/kernel';
import { playThrough } from './playthrough';
import { PROPERTIES } from './properties';

/**
 * A subject is `{ game, setups, maxInputs, withOtherSecrets(state, seats, random) }`, where the
 * last changes what those seats must not know. It may add `choose`, to steer play, and
 * `otherSecretInput(state, seat, input, random)`, an input that other seats cannot tell apart.
 */
export function playAll(subject) {
  return subject.setups.map((setup, seed) => {
    expect(subject.game.checkSetup(subject.game.schemas.setup.parse(setup))).toBeNull();
    return playThrough(subject, setup, seed);
  });
}

/** Returns how many cases it checked. */
export function checkProperty(name, subject, runs) {
  let cases = 0;
  for (const run of runs) {
    try {
      cases += PROPERTIES[name](subject, run, Random.named(run.seed, name));
    } catch (cause) {
      throw new Error(`With set-up ${run.seed}: ${cause.message}`, { cause });
    }
  }
  return cases;
}

/** Declares one test for each property, and returns the playthroughs for a game's own checks. */
export function testConformance(subject) {
  let runs;
  const playthroughs = () => (runs ??= playAll(subject));
  test.each(Object.keys(PROPERTIES))('%s', (name) => {
    expect(checkProperty(name, subject, playthroughs())).toBeGreaterThan(0);
  });
  return playthroughs;
}
