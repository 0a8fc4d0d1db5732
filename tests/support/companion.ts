import { companionModel } from '#shared/games/companion/editing/model';
import { createCompanion } from '#shared/games/companion';
import { shippedContent } from './content';

/** The shipped content, and the game built over it. */
export const content = shippedContent(companionModel);
export const companion = createCompanion(content);

/**
 * The `[seat, input]` pairs that take a new table to its first initiatives. Each is made when it
 * is asked for, since goals are dealt on the way: `viewOf(seat)` gives that seat's present view.
 */
export async function* openingInputs(characters: number, viewOf) {
  const seats = companion.seats({ characters }).slice(1);
  for (const [index, seat] of seats.entries()) {
    yield [seat, { type: 'join', class: content.classes[index].id, level: 2 }];
  }
  yield ['table', { type: 'scenario', scenario: content.scenarios[0].id }];
  for (const seat of seats) yield [seat, { type: 'ready' }];
  yield ['table', { type: 'set-out' }];
  for (const seat of seats) {
    const { offered } = (await viewOf(seat)).secrets.find((secrets) => secrets.seat === seat);
    yield [seat, { type: 'goal', goal: offered[0] }];
  }
  for (const seat of seats) yield [seat, { type: 'ready' }];
}
