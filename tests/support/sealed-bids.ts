import { createGame } from '#tests/fifth-game/shared/games/sealed-bids/rules';

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The smallest game with secrets and simultaneous decisions. */
export const sealedBids = createGame({ cards: VALUES.map((value) => ({ value })) });

/** Gives new cards to every player whom these seats cannot see. */
export function withOtherCards(state, seats, random, { events }) {
  for (const player of state.players.filter(({ seat }) => !seats.includes(seat))) {
    player.hand = random.shuffled(VALUES).slice(0, player.hand.length);
    if (!events.some(({ type }) => type === 'shown')) player.bid &&= random.pick(VALUES);
  }
  return state;
}
