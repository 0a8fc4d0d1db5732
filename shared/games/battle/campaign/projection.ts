import type { Codex } from '../content/codex';
import { buildSchema, type Build, type Campaign } from '../schema';
import { bareVictory, embarkInput } from './choices';
import { afterInput, startCampaign } from './game';
import { legsOf } from './journey';
import { quartermaster } from './quartermaster';
import type { BattleResult, CampaignInput, CampaignState } from './state';

function played(codex: Codex, state: CampaignState, input: CampaignInput): CampaignState {
  const after = afterInput(codex, state, input);
  if ('reason' in after) throw new Error(`A bot chose to ${input.type}: ${after.reason}`);
  return after;
}

/** The ready-made heroes of the first scenario, repeated if there are too few. */
export function suggestedHeroIds(codex: Codex, campaign: Campaign, size?: number): string[] {
  const { party, intended_heroes } = codex.scenarios.get(
    legsOf(codex, campaign)[0]!.battle.scenario,
  );
  return Array.from(
    { length: size ?? intended_heroes },
    (_, place) => party[place % party.length]!,
  );
}

export function suggestedParty(codex: Codex, campaign: Campaign, size?: number): Build[] {
  return suggestedHeroIds(codex, campaign, size).map((id) =>
    buildSchema.parse(codex.heroes.get(id)),
  );
}

/** The party once the quartermaster has done all that it would. */
export function madeReady(codex: Codex, start: CampaignState): CampaignState {
  let state = start;
  for (let input; (input = quartermaster(codex, state));) state = played(codex, state, input);
  return state;
}

/** From camp, through a battle with this result, to the next camp. */
export function afterBattle(
  codex: Codex,
  camp: CampaignState,
  result: BattleResult,
): CampaignState {
  const away = played(codex, camp, embarkInput(camp));
  const back = played(codex, away, { type: 'result', match: away.match ?? '', result });
  return back.stage === 'reward' ? played(codex, back, { type: 'proceed' }) : back;
}

/** The party before each battle, if it wins them all unhurt, earns no bonus and shops by the policy. */
export function projectParty(codex: Codex, campaign: Campaign, size: number): CampaignState[] {
  const heroes = suggestedParty(codex, campaign, size);
  let state = startCampaign(codex, { campaign: campaign.id, heroes });
  return legsOf(codex, campaign).map(() => {
    const ready = madeReady(codex, state);
    state = afterBattle(codex, ready, bareVictory(ready));
    return ready;
  });
}
