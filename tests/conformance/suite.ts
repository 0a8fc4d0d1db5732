import { expect, test } from 'vitest';
import { Random } from '#shared/kernel';
import { playThrough } from './playthrough';
import { PROPERTIES } from './properties';

/**
 * A subject is `{ game, setups, maxInputs }`. It may add:
 * - `choose`, to steer play;
 * - `withOtherSecrets(state, seats, random, coming)`, which changes, in the state itself and never
 *   by way of a view, what those seats must not know. It leaves what `coming.events` rightly show
 *   to `coming.seats`;
 * - `otherSecretInput(state, seat, input, random)`, an input that other seats cannot tell apart;
 * - `content`, `create(content)` and `withOtherContent(state, setup)`, which changes what is yet to
 *   be revealed.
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

const SECRETS = "another seat's secrets show in no view and no event";
const CONTENT = 'content that is yet to be revealed reaches no guest';

/** Declares one test for each property, and returns the playthroughs for a game's own checks. */
export function testConformance(subject) {
  let runs;
  const playthroughs = () => (runs ??= playAll(subject));
  const applies = { [SECRETS]: !!subject.withOtherSecrets, [CONTENT]: !!subject.withOtherContent };
  test.each(Object.keys(PROPERTIES).filter((name) => applies[name] ?? true))('%s', (name) => {
    expect(checkProperty(name, subject, playthroughs())).toBeGreaterThan(0);
  });

  // A property that cannot fail proves nothing.
  const expectCaught = (name, change) =>
    expect(() => checkProperty(name, { ...subject, ...change }, playthroughs())).toThrow(
      /With set-up \d+: Expected values to be strictly deep-equal/,
    );
  const { game, create, content, leaks = {} } = subject;
  if (applies[SECRETS]) {
    const wholeState = { view: (state) => game.clone(state) };
    const aside = {
      apply(state, seat, input, context) {
        const before = game.clone(state);
        game.apply(state, seat, input, context);
        if (context.revealed) context.emit({ type: 'aside', before });
      },
      viewEvent: (event, seats) => (event.type === 'aside' ? event : game.viewEvent(event, seats)),
    };
    const planted = {
      'a view of the whole state': wholeState,
      'an event that tells all as something is drawn': aside,
      ...leaks,
    };
    test.each(Object.keys(planted))('the suite catches %s', (leak) =>
      expectCaught(SECRETS, { game: { ...game, ...planted[leak] } }),
    );
  }
  if (applies[CONTENT]) {
    const leaky = (whole) => ({ ...create(whole), seating: { guestContent: () => whole } });
    test('the suite catches a guest who is given all content', () =>
      expectCaught(CONTENT, { game: leaky(content), create: leaky }));
  }
  return playthroughs;
}
