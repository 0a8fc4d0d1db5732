import {
  refuse,
  unchangedUpTo,
  type Context,
  type Game,
  type GameModule,
  type Refusal,
} from '../../../kernel';
import { compileCodex, type Codex } from '../content/codex';
import { Findings } from '../../../kernel';
import { inspectCampaign } from '../content/inspect-campaign';
import { checkBuild } from '../rules/build';
import { contentSchema, type BattleContent } from '../schema';
import type { Changed } from './belongings';
import { afterCampInput } from './camp';
import { randomCampaignInput } from './choices';
import { legsOf } from './journey';
import { checkResult, settle } from './rewards';
import {
  campaignInputSchema,
  campaignSetupSchema,
  PARTY,
  type CampaignEvent,
  type CampaignInput,
  type CampaignSetup,
  type CampaignState,
  type CampaignTypes,
} from './state';

export interface CampaignGame extends Game<CampaignTypes> {
  readonly codex: Codex;
}

const ID = 'campaign';
/** Goes up whenever the same inputs could lead to another state or other events. */
const RULES_VERSION = 1;

const NOT_NOW: Record<CampaignState['stage'], string> = {
  camp: 'No battle is under way.',
  battle: 'A battle is under way. Finish it or concede it first.',
  reward: 'Take the rewards of the last battle first.',
  complete: 'This campaign is complete.',
};

function checkSetup(codex: Codex, { campaign: id, heroes }: CampaignSetup): Refusal | null {
  const campaign = codex.campaigns.find(id);
  if (!campaign) return refuse(`There is ${codex.campaigns.missing(id)}`);
  const findings = new Findings();
  inspectCampaign(codex, campaign, findings.about(campaign.name));
  const most = codex.rules.party.max_heroes;
  if (heroes.length < 1 || heroes.length > most) {
    findings.error(`A party has 1 to ${most} heroes, not ${heroes.length}.`);
  }
  for (const hero of heroes) {
    const here = findings.about(hero.name);
    if (hero.training) here.error('A campaign begins with heroes who have no levels yet.');
    else for (const { reason } of checkBuild(codex, hero)) here.error(reason);
  }
  const errors = findings.all.filter(({ severity }) => severity === 'error');
  return errors.length > 0 ? refuse(errors.map(({ message }) => message).join('\n')) : null;
}

export function startCampaign(codex: Codex, { campaign, heroes }: CampaignSetup): CampaignState {
  const party = heroes.map((hero) => {
    return { build: { ...hero, training: { level: 1 } }, wounds: 0, conditions: [] };
  });
  const gold = codex.campaigns.get(campaign).starting_gold;
  const nothingYet = { xp: 0, spoils: [], rewards: [], defeats: 0, match: null };
  return { campaign, stage: 'camp', party, gold, ...nothingYet };
}

/** The state that an input leads to, or why it is refused. It changes nothing. */
export function afterInput(
  codex: Codex,
  state: CampaignState,
  input: CampaignInput,
  emit: Context<CampaignEvent>['emit'] = () => undefined,
): Changed {
  const notNow = refuse(NOT_NOW[state.stage]);
  switch (input.type) {
    case 'embark':
      return state.stage === 'camp' ? { ...state, stage: 'battle', match: input.match } : notNow;
    case 'withdraw':
      return state.stage === 'battle' ? { ...state, stage: 'camp', match: null } : notNow;
    case 'result':
      if (input.match !== state.match) return refuse('That is not the battle under way.');
      return checkResult(codex, state, input.result) ?? settle(codex, state, input.result, emit);
    case 'proceed': {
      if (state.stage !== 'reward') return refuse('There are no rewards waiting.');
      const { length } = legsOf(codex, codex.campaigns.get(state.campaign));
      return { ...state, stage: state.rewards.length < length ? 'camp' : 'complete' };
    }
    default: {
      const after = state.stage === 'camp' ? afterCampInput(codex, state, input) : notNow;
      if ('gold' in after && (input.type === 'buy' || input.type === 'sell')) {
        const { item } = input.type === 'buy' ? input : input.holding;
        emit({ type: 'traded', item, gold: after.gold - state.gold });
      }
      return after;
    }
  }
}

export function createCampaignGame(content: BattleContent): CampaignGame {
  const codex = compileCodex(content);
  // A state's parts are replaced and never changed, so a shallow copy is a whole one.
  const clone = (state: CampaignState): CampaignState => ({ ...state });
  return {
    id: ID,
    rulesVersion: RULES_VERSION,
    codex,
    schemas: { setup: campaignSetupSchema, input: campaignInputSchema },
    checkSetup: (setup) => checkSetup(codex, setup),
    seats: () => [PARTY],
    start: (setup) => startCampaign(codex, setup),
    prompts: ({ stage }) => (stage === 'complete' ? [] : [{ seat: PARTY, kind: stage }]),
    check(state, seat, input) {
      if (seat !== PARTY) return refuse('Only the party decides in a campaign.');
      const after = afterInput(codex, state, input);
      return 'reason' in after ? after : null;
    },
    apply(state, _seat, input, context) {
      Object.assign(state, afterInput(codex, state, input, context.emit));
      // A battle is a match of its own, which an undo here could not take back.
      if ('match' in input || input.type === 'withdraw') context.markRevealed();
    },
    view: clone,
    viewEvent: (event) => event,
    outcome: ({ stage }) => (stage === 'complete' ? { ending: 'victory', winners: [PARTY] } : null),
    imagine: clone,
    randomInput: (state, _seat, random) => randomCampaignInput(codex, state, random),
    clone,
    migrate: unchangedUpTo(RULES_VERSION, 'campaign'),
  };
}

export const campaignModule: GameModule<CampaignTypes, BattleContent> = {
  id: ID,
  rulesVersion: RULES_VERSION,
  contentSchema,
  create: createCampaignGame,
};
