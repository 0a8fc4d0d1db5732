import { z } from 'zod';
import type { Experiment } from '#shared/simulation/experiment';
import { readParameters } from '#shared/simulation/parameters';
import type { SimulationSpec } from '#shared/simulation/spec';
import { estimateOf, histogramOf } from '#shared/simulation/statistics';
import { rowsOf } from '#shared/simulation/tally';
import { MAX_VALUE, type Content } from './content';
import { createGame, gameModule, randomBot, type Types } from './rules';

const planSchema = z.object({ players: z.int().min(2).max(4) });

function prepare(content: Content, { players }: z.infer<typeof planSchema>): Experiment<Types> {
  const seats = Array.from({ length: players }, (_, index) => `Bot ${index + 1}`);
  const rounds = Math.ceil(content.cards.length / 2);
  return {
    game: createGame(content),
    content,
    maxInputs: players * rounds,
    trial: (_seed, count) => ({
      setup: { seats, rounds },
      botFor: () => randomBot,
      onEvent(event) {
        if (event.type === 'shown') count('winning_bids', Math.max(...event.bids));
      },
    }),
  };
}

/** Gives the game its Balance screen, and `beadwheel simulate sealed-bids`. */
export const simulation: SimulationSpec<Content> = {
  game: 'sealed-bids',
  noun: 'game',
  endings: { scored: { name: 'Scored' } },
  module: gameModule,
  planSchema,
  prepare,
  fields() {
    const choices = [2, 3, 4].map((value) => ({ value, name: String(value) }));
    return [{ key: 'players', name: 'Players', choices, initial: 2 }];
  },
  planOf: (picks) => picks,
  parameters: (content) =>
    readParameters(
      content,
      content.cards.map(({ id, name }) => {
        const place = { kind: 'cards', id, path: ['value'] };
        return { group: 'Values', name, place, least: 1, most: MAX_VALUE };
      }),
    ),
  measures: (tally) => [{ id: 'seat', name: 'Seat 1 wins', ...estimateOf(tally) }],
  charts(tally) {
    const counts = histogramOf(rowsOf(tally, 'winning_bids'));
    return [{ id: 'bids', title: 'Winning bids', type: 'spread', axis: 'Value', counts }];
  },
};
