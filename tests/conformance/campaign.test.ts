import { expect, test } from 'vitest';
import { createCampaignGame, suggestedParty } from '#shared/games/battle/campaign';
import { content } from '#tests/support/battle';
import { testConformance } from './suite';

const game = createCampaignGame(content);
const setups = game.lookup.campaigns.all.flatMap((campaign) =>
  [1, 2, 4].map((size) => ({
    campaign: campaign.id,
    heroes: suggestedParty(game.lookup, campaign, size),
  })),
);
const playthroughs = testConformance({ game, setups, maxInputs: 150 });

test('a campaign has no secrets: a spectator sees the whole state', () => {
  for (const { snapshot } of playthroughs().flatMap(({ positions }) => positions)) {
    expect(game.view(snapshot.state, [])).toEqual(snapshot.state);
  }
});

test('random play gives every kind of input that a player can, and finishes a campaign', () => {
  const runs = playthroughs();
  const types = new Set(runs.flatMap(({ steps }) => steps.map(({ input }) => input.type)));
  expect([...types].sort().join(' ')).toBe(
    'buy embark equip give proceed rest result sell specialise train use',
  );
  expect(runs.some(({ steps }) => game.outcome(steps.at(-1).after.state))).toBe(true);
});
