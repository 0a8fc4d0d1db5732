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

/** Rewrites the other campaigns, and what this one has yet to tell. */
function withOtherContent({ campaign: id, rewards: { length: won } }) {
  const campaign = structuredClone(game.lookup.campaigns.get(id));
  const battles = campaign.chapters.flatMap((chapter) => chapter.battles);
  for (const battle of battles.slice(won)) battle.aftermath = 'Another tale.';
  for (const battle of battles.slice(won + 1)) Object.assign(battle, { briefing: '?', gold: 1 });
  if (won < battles.length) campaign.epilogue = 'Another end.';
  const seen = battles.slice(0, won + 1).map(({ scenario }) => scenario);
  const scenarios = content.scenarios.map((one) =>
    seen.includes(one.id) ? one : { ...one, advice: 'Other advice.' },
  );
  return { ...content, scenarios, campaigns: [campaign] };
}

const playthroughs = testConformance({
  game,
  setups,
  maxInputs: 150,
  content,
  create: createCampaignGame,
  withOtherContent,
});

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
