import type { ContentIndex } from '../content/content-index';
import { buildSchema, type Build, type Campaign } from '../schema';
import { bareVictory, embarkInput } from './choices';
import { afterInput, startCampaign } from './game';
import { campaignBattles } from './progress';
import { campBot } from './camp-bot';
import type { BattleResult, CampaignInput, CampaignState } from './state';

function played(lookup: ContentIndex, state: CampaignState, input: CampaignInput): CampaignState {
  const after = afterInput(lookup, state, input);
  if ('reason' in after) throw new Error(`A bot chose to ${input.type}: ${after.reason}`);
  return after;
}

/** The ready-made heroes of the first scenario, repeated if there are too few. */
export function suggestedHeroIds(
  lookup: ContentIndex,
  campaign: Campaign,
  size?: number,
): string[] {
  const { party, intended_heroes } = lookup.scenarios.get(
    campaignBattles(lookup, campaign)[0]!.battle.scenario,
  );
  return Array.from(
    { length: size ?? intended_heroes },
    (_, place) => party[place % party.length]!,
  );
}

export function suggestedParty(lookup: ContentIndex, campaign: Campaign, size?: number): Build[] {
  return suggestedHeroIds(lookup, campaign, size).map((id) =>
    buildSchema.parse(lookup.heroes.get(id)),
  );
}

/** The party once the camp bot has done all that it would. */
export function madeReady(lookup: ContentIndex, start: CampaignState): CampaignState {
  let state = start;
  for (let input; (input = campBot(lookup, state));) state = played(lookup, state, input);
  return state;
}

/** From camp, through a battle with this result, to the next camp. */
export function afterBattle(
  lookup: ContentIndex,
  camp: CampaignState,
  result: BattleResult,
): CampaignState {
  const away = played(lookup, camp, embarkInput(camp));
  const back = played(lookup, away, { type: 'result', match: away.match ?? '', result });
  return back.stage === 'reward' ? played(lookup, back, { type: 'proceed' }) : back;
}

/** The party before each battle, if it wins them all unhurt, earns no bonus and shops by the policy. */
export function projectParty(
  lookup: ContentIndex,
  campaign: Campaign,
  size: number,
): CampaignState[] {
  const heroes = suggestedParty(lookup, campaign, size);
  let state = startCampaign(lookup, { campaign: campaign.id, heroes });
  return campaignBattles(lookup, campaign).map(() => {
    const ready = madeReady(lookup, state);
    state = afterBattle(lookup, ready, bareVictory(ready));
    return ready;
  });
}
