import { expect, test } from 'vitest';
import { FACE_DOWN, joined } from '#shared/games/kingdoms';
import { without } from '#shared/games/kingdoms/piles';
import { kingdoms, rules, setupFor, Sitting } from '#tests/support/kingdoms';
import { testConformance } from './suite';

/** Other cards in every hand, army, offer, deck and stack that these seats may not see. */
function withOtherSecrets(state, known, random, coming) {
  const ids = [...rules.cards.keys()];
  const other = (pile) => joined(pile.map(() => random.pick(ids)));
  const those = (type) => coming.events.filter((event) => event.type === type);
  if (those('ended').length > 0) return state;
  // Whether an offer can stand depends on its parties' hands.
  const haggling =
    coming.events.length > 0 ? state.offers.flatMap(({ from, to }) => [from, to]) : [];
  const seats = [...known, ...haggling];
  for (const player of state.players.filter(({ seat }) => !seats.includes(seat))) {
    if (those('fought').length > 0) {
      player.hand = joined(player.army, other(without(player.hand, player.army)));
      continue;
    }
    player.hand = other(player.hand);
    if (state.phase === 'battle' && player.ready)
      player.army = Array(random.below(5)).fill('horde');
  }
  state.offers = state.offers.map((offer) =>
    seats.includes(offer.from) || seats.includes(offer.to)
      ? offer
      : { ...offer, give: other(offer.give), take: other(offer.take) },
  );
  if (!those('drew').some(({ seat }) => coming.seats.includes(seat))) {
    state.decks.resources = other(state.decks.resources);
  }
  if (those('turn_began').length === 0) state.stack = other(state.stack);
  return state;
}

const showing = (type) => ({
  viewEvent: (event, seats) => (event.type === type ? event : kingdoms.viewEvent(event, seats)),
});

const playthroughs = testConformance({
  game: kingdoms,
  setups: [setupFor(2), setupFor(3, { formula: 'harsh' }), setupFor(4, { formula: 'light' })],
  maxInputs: 2000,
  withOtherSecrets,
  leaks: {
    'an event that shows a draw': showing('drew'),
    'an event that shows an army': showing('committed'),
  },
  otherSecretInput: (state, seat, input, random) =>
    input.type === 'commit' ? kingdoms.randomInput(state, seat, random) : null,
});

test('every playthrough reaches the final score', () => {
  for (const { positions } of playthroughs()) {
    expect(kingdoms.outcome(positions.at(-1).snapshot.state).winners).not.toEqual([]);
  }
});

// The suite compares inputs, and the deal comes before the first.
test('the deal shows a seat its own cards, and no other hand, deck or coming artifact', () => {
  const { events, state } = new Sitting([null, null]);
  const seen = events.map((event) => kingdoms.viewEvent(event, ['p1']));
  const drawnBy = (seat) =>
    joined(...seen.flatMap((one) => (one.seat === seat ? [one.cards] : [])));
  expect(drawnBy('p1')).toEqual(state.players[0].hand);
  expect(drawnBy('p2')).toEqual(Array(7).fill(FACE_DOWN));
  const { decks, stack } = seen[0].table;
  expect(new Set([...decks.hordes, ...decks.resources, ...stack])).toEqual(new Set([FACE_DOWN]));
});
