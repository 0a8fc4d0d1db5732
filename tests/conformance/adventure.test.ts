import { expect, test } from 'vitest';
import { createAdventure, createBot } from '#shared/games/adventure';
import { content, skarrow } from '#tests/support/adventure';
import { testConformance } from './suite';

const game = createAdventure(content);
const tactical = createBot(game, 'tactical');
const story = skarrow.id;
const late = { event: 'threshold', flags: ['no-guards'], items: ['powder', 'salve'], xp: 2000 };

const subject = {
  game,
  setups: [{ story }, { story }, { story, from: late }],
  maxInputs: 600,
  // Random play, but for the late party, which is there to reach the other ending.
  choose: (state, seat, random) =>
    state.visited[0] === late.event
      ? tactical.choose(game.view(state, [seat]), seat, random)
      : game.randomInput(state, seat, random),
  content,
  create: createAdventure,
  withOtherContent: ({ visited }) => ({
    ...content,
    stories: content.stories.map((one) => ({
      ...one,
      events: one.events.map((event) =>
        visited.includes(event.id) ? event : { ...event, text: 'Another tale.' },
      ),
    })),
  }),
};
const playthroughs = testConformance(subject);

test('heroes keep no secrets from each other, and a guest is not sent the story', () => {
  for (const { snapshot } of playthroughs()[0].positions) {
    const own = game.view(snapshot.state, skarrow.party);
    expect(game.view(snapshot.state, [])).toEqual({ ...own, seat: null });
  }
  expect(game.seating.guestContent({ story }).stories).toEqual([]);
});

test('the runs give every kind of input, and come to both endings', () => {
  const runs = playthroughs();
  const types = new Set(runs.flatMap(({ steps }) => steps.map(({ input }) => input.type)));
  expect([...types].sort()).toEqual(['act', 'choose', 'continue', 'fight', 'use']);
  const endings = runs.map(({ steps }) => game.outcome(steps.at(-1).after.state).ending);
  expect(new Set(endings)).toEqual(new Set(['success', 'failure']));
});
