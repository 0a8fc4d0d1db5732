import { expect, test } from 'vitest';
import { createCampaignGame, suggestedParty } from '../../shared/games/battle/campaign';
import { content } from '../support/battle';
import { PROPERTIES } from './properties';
import { checkProperty, playAll } from './suite';

const game = createCampaignGame(content);
const setups = game.codex.campaigns.all.flatMap((campaign) =>
  [1, 2, 4].map((size) => ({
    campaign: campaign.id,
    heroes: suggestedParty(game.codex, campaign, size),
  })),
);
const subject = { game, setups, maxInputs: 150, withOtherSecrets: (state) => state };
const runs = playAll(subject);

test.each(Object.keys(PROPERTIES).filter((name) => !name.includes('secrets')))('%s', (name) => {
  expect(checkProperty(name, subject, runs)).toBeGreaterThan(0);
});

test('a campaign has no secrets: a spectator sees the whole state', () => {
  for (const { snapshot } of runs.flatMap(({ positions }) => positions)) {
    expect(game.view(snapshot.state, [])).toEqual(snapshot.state);
  }
});

test('random play gives every kind of input that a player can, and finishes a campaign', () => {
  const types = new Set(runs.flatMap(({ steps }) => steps.map(({ input }) => input.type)));
  expect([...types].sort().join(' ')).toBe(
    'buy embark equip give proceed rest result sell specialise train use',
  );
  expect(runs.some(({ steps }) => game.outcome(steps.at(-1).after.state))).toBe(true);
});
