import {
  refuse,
  unchangedUpTo,
  type Context,
  type Game,
  type GameModule,
  type Refusal,
} from '#shared/kernel';
import { indexContent, type ContentIndex } from '../content/content-index';
import { Diagnostics } from '#shared/content/diagnostics';
import { inspectCampaign } from '../validation/campaign';
import { checkBuild } from '../rules/build';
import { contentSchema, type BattleContent } from '../schema';
import type { Changed } from './belongings';
import { afterCampInput } from './camp';
import { randomCampaignInput } from './choices';
import { campaignBattles, describeProgress } from './progress';
import { checkResult, settle } from './rewards';
import { campSeating, checkOwnHero, heroSeats } from './seating';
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
  readonly lookup: ContentIndex;
}

const RULES = { id: 'campaign', rulesVersion: 1 };

const NOT_NOW: Record<CampaignState['stage'], string> = {
  camp: 'No battle is under way.',
  battle: 'A battle is under way. Finish it or concede it first.',
  reward: 'Take the rewards of the last battle first.',
  complete: 'This campaign is complete.',
};

function checkSetup(lookup: ContentIndex, { campaign: id, heroes }: CampaignSetup): Refusal | null {
  const campaign = lookup.campaigns.find(id);
  if (!campaign) return refuse(`There is ${lookup.campaigns.missing(id)}`);
  const diagnostics = new Diagnostics();
  inspectCampaign(lookup, campaign, diagnostics.about(campaign.name));
  const most = lookup.rules.party.max_heroes;
  if (heroes.length < 1 || heroes.length > most) {
    diagnostics.error(`A party has 1 to ${most} heroes, not ${heroes.length}.`);
  }
  for (const hero of heroes) {
    const here = diagnostics.about(hero.name);
    if (hero.training) here.error('A campaign begins with heroes who have no levels yet.');
    else for (const { reason } of checkBuild(lookup, hero)) here.error(reason);
  }
  const errors = diagnostics.all.filter(({ severity }) => severity === 'error');
  return errors.length > 0 ? refuse(errors.map(({ message }) => message).join('\n')) : null;
}

export function startCampaign(
  lookup: ContentIndex,
  { campaign, heroes, difficulty }: CampaignSetup,
): CampaignState {
  const party = heroes.map((hero) => {
    return { build: { ...hero, training: { level: 1 } }, wounds: 0, conditions: [] };
  });
  const gold = lookup.campaigns.get(campaign).starting_gold;
  const nothingYet = { xp: 0, spoils: [], rewards: [], defeats: 0, match: null };
  return { campaign, stage: 'camp', party, gold, ...nothingYet, ...(difficulty && { difficulty }) };
}

/** The state that an input leads to, or why it is refused. It changes nothing. */
export function afterInput(
  lookup: ContentIndex,
  state: CampaignState,
  input: CampaignInput,
  emit: Context<CampaignEvent>['emit'] = () => undefined,
): Changed {
  const notNow = refuse(NOT_NOW[state.stage]);
  switch (input.type) {
    case 'embark':
      return state.stage === 'camp' ? { ...state, stage: 'battle', match: input.match } : notNow;
    case 'difficulty':
      return state.stage === 'camp' ? { ...state, difficulty: input.level } : notNow;
    case 'withdraw':
      return state.stage === 'battle' ? { ...state, stage: 'camp', match: null } : notNow;
    case 'result':
      if (input.match !== state.match) return refuse('That is not the battle under way.');
      return checkResult(lookup, state, input.result) ?? settle(lookup, state, input.result, emit);
    case 'proceed': {
      if (state.stage !== 'reward') return refuse('There are no rewards waiting.');
      const { length } = campaignBattles(lookup, lookup.campaigns.get(state.campaign));
      return { ...state, stage: state.rewards.length < length ? 'camp' : 'complete' };
    }
    default: {
      const after = state.stage === 'camp' ? afterCampInput(lookup, state, input) : notNow;
      if ('gold' in after && (input.type === 'buy' || input.type === 'sell')) {
        const { item } = input.type === 'buy' ? input : input.holding;
        emit({ type: 'traded', item, gold: after.gold - state.gold });
      }
      return after;
    }
  }
}

export function createCampaignGame(content: BattleContent): CampaignGame {
  const lookup = indexContent(content);
  // A state's parts are replaced and never changed, so a shallow copy is a whole one.
  const clone = (state: CampaignState): CampaignState => ({ ...state });
  return {
    ...RULES,
    lookup,
    schemas: { setup: campaignSetupSchema, input: campaignInputSchema },
    checkSetup: (setup) => checkSetup(lookup, setup),
    seating: campSeating(lookup),
    seats: (setup) => [PARTY, ...heroSeats(lookup, startCampaign(lookup, setup))],
    start: (setup) => startCampaign(lookup, setup),
    prompts: ({ stage }) => (stage === 'complete' ? [] : [{ seat: PARTY, kind: stage }]),
    check(state, seat, input) {
      const refusal =
        seat === PARTY ? null : checkOwnHero(state, heroSeats(lookup, state).indexOf(seat), input);
      const after = refusal ?? afterInput(lookup, state, input);
      return 'reason' in after ? after : null;
    },
    apply(state, _seat, input, context) {
      Object.assign(state, afterInput(lookup, state, input, context.emit));
      // A battle is a match of its own, which an undo here could not take back.
      if ('match' in input || input.type === 'withdraw') context.markRevealed();
    },
    view: clone,
    viewEvent: (event) => event,
    outcome: ({ stage }) => (stage === 'complete' ? { ending: 'victory', winners: [PARTY] } : null),
    describeStanding: (state) => describeProgress(lookup, state),
    imagine: clone,
    randomInput: (state, _seat, random) => randomCampaignInput(lookup, state, random),
    clone,
    migrate: unchangedUpTo(RULES.rulesVersion, 'campaign'),
  };
}

export const campaignModule: GameModule<CampaignTypes, BattleContent> = {
  ...RULES,
  contentSchema,
  create: createCampaignGame,
};
