import { expect, test } from 'vitest';
import { createAdventure, createBot } from '#shared/games/adventure';
import { playOut } from '#shared/kernel';
import { content, skarrow } from '#tests/support/adventure';

test('the expert plays fights out in its head, and never reads ahead in the story', () => {
  const game = createAdventure(content);
  const imagined = [];
  const watched = {
    ...game,
    apply(state, ...rest) {
      imagined.push(state.fight !== null);
      game.apply(state, ...rest);
    },
  };
  const [expert, tactical] = [createBot(watched, 'expert'), createBot(game, 'tactical')];
  const botFor = () => (imagined.length === 0 ? expert : tactical);
  const end = playOut(game, { setup: { story: skarrow.id }, seed: 1, botFor, maxInputs: 80 });
  expect(end.visited.length).toBeGreaterThan(2);
  expect(new Set(imagined)).toEqual(new Set([true]));
});
