import { z } from 'zod';
import { idSchema, playOut, refuse, type Bot, type Random, type Refusal } from '#shared/kernel';
import type { Count, Experiment } from '#shared/simulation/experiment';
import { choicesOf, readParameters, type Picks } from '#shared/simulation/parameters';
import type { SimulationSpec } from '#shared/simulation/spec';
import { estimateOf, histogramOf } from '#shared/simulation/statistics';
import { rowsOf, STALLED, type Tally } from '#shared/simulation/tally';
import { battleBots, type BattleBotName } from '../bots';
import { campaignBattles, campaignModule, campBot, createCampaignGame } from '../campaign';
import { nextBattle, planCampaignBattle, resultOf, suggestedParty } from '../campaign';
import type { CampaignState, CampaignTypes } from '../campaign';
import { embarkInput } from '../campaign/choices';
import { indexContent } from '../content/content-index';
import { contentAt } from '../content/difficulty';
import { createBattle, type Battle, type BattleTypes } from '../game';
import { difficultySchema, type BattleContent, type BattleSetup, type Campaign } from '../schema';
import { MAX_INPUTS } from './plan';
import { battleSpec } from './spec';

const ATTEMPTS = [1, 2, 3, 5, 10, 20];

const planSchema = z.object({
  scenario: idSchema,
  players: z.int().min(1).max(64),
  difficulty: difficultySchema.optional(),
  bot: z.enum(Object.keys(battleBots) as BattleBotName[]),
  /** A party gives up after this many defeats in one battle. */
  attempts: z.int().min(1).max(100),
});

/** Tables by the index of the battle. */
const [FOUGHT, WON, GAVE_UP] = ['fought', 'won', 'gave up'];

function prepare(
  content: BattleContent,
  plan: z.infer<typeof planSchema>,
): Experiment<CampaignTypes> | Refusal {
  const rules = createCampaignGame(content);
  const battle = createBattle(contentAt(content, plan.difficulty));
  const { lookup } = battle;
  const campaign = lookup.campaigns.find(plan.scenario);
  if (!campaign) return refuse(`There is ${lookup.campaigns.missing(plan.scenario)}`);
  if (campaignBattles(lookup, campaign).length === 0)
    return refuse(`${campaign.name} has no battle.`);
  const heroes = suggestedParty(lookup, campaign, plan.players);
  const setup = {
    campaign: campaign.id,
    heroes,
    ...(lookup.content.difficulty && { difficulty: plan.difficulty }),
  };
  const makeBot: (battle: Battle) => Bot<BattleTypes> = battleBots[plan.bot];
  const fighter = makeBot(battle);
  const hasGivenUp = (state: CampaignState): boolean => state.defeats >= plan.attempts;
  // The rules compile a map once for each object, so every party is given the same ones.
  const maps: BattleSetup['map'][] = [];

  function fight(state: CampaignState, random: Random, count: Count) {
    const entry = nextBattle(lookup, state);
    const planned = planCampaignBattle(lookup, state.party, entry);
    const fightSetup = { ...planned, map: (maps[entry.index] ??= planned.map) };
    const seed = random.below(2 ** 32);
    const end = playOut(battle, {
      setup: fightSetup,
      seed,
      botFor: () => fighter,
      maxInputs: MAX_INPUTS,
    });
    count(FOUGHT, entry.index);
    if (end.ending === 'victory') count(WON, entry.index);
    if (!end.ending) count(`${STALLED} battles`, entry.index);
    return resultOf(lookup, end);
  }

  return (
    rules.checkSetup(setup) ?? {
      game: {
        ...rules,
        prompts: (state) => (hasGivenUp(state) ? [] : rules.prompts(state)),
        outcome: (state) =>
          hasGivenUp(state) ? { ending: 'defeat', winners: [] } : rules.outcome(state),
      },
      content,
      maxInputs: 100_000,
      trial: (_seed, count) => ({
        setup,
        botFor: () => ({
          choose(state, _seat, random) {
            if (state.stage === 'camp') return campBot(lookup, state) ?? embarkInput(state);
            if (state.match === null) return { type: 'proceed' };
            return { type: 'result', match: state.match, result: fight(state, random, count) };
          },
        }),
        onEnd({ rewards, defeats }, ending) {
          if (ending === 'defeat') count(GAVE_UP, rewards.length);
          count(
            'defeats',
            rewards.reduce((sum, reward) => sum + reward.defeats, defeats),
          );
        },
        downfall: (state) =>
          hasGivenUp(state) ? { who: null, cause: nextBattle(lookup, state).name } : undefined,
      }),
    }
  );
}

function campaignOf({ campaigns }: BattleContent, picks: Picks): Campaign | undefined {
  return campaigns.find(({ id }) => id === picks.scenario) ?? campaigns[0];
}

function battlesOf(content: BattleContent, picks: Picks) {
  const campaign = campaignOf(content, picks);
  return campaign ? campaignBattles(indexContent(content), campaign) : [];
}

function recordsOf(tally: Tally, content: BattleContent, picks: Picks) {
  return battlesOf(content, picks).map(({ index, name, battle }) => {
    const of = (table: string): number => rowsOf(tally, table).get(String(index)) ?? 0;
    const rate = estimateOf({ wins: of(WON), runs: of(FOUGHT) });
    return {
      name,
      scenario: battle.scenario,
      rate,
      gaveUp: of(GAVE_UP),
      stalled: of(`${STALLED} battles`),
    };
  });
}

/** Whole campaigns: the camp bot rests, trains and shops, and a battle bot fights. */
export const campaignSpec: SimulationSpec<BattleContent> = {
  module: campaignModule,
  planSchema,
  prepare,
  game: campaignModule.id,
  noun: 'campaign',
  usualRuns: 200,
  endings: { victory: { name: 'Finished' }, defeat: { name: 'Gave up', lost: true } },
  fields(content, picks) {
    const choices = choicesOf(content.campaigns);
    const opening = { scenario: battlesOf(content, picks)[0]?.battle.scenario ?? '' };
    return [
      {
        key: 'scenario',
        name: 'Campaign',
        choices,
        initial: choices[0]?.value ?? 'none',
        takesAnyId: true,
      },
      ...battleSpec
        .fields(content, opening)
        .filter(({ key }) => ['players', 'difficulty', 'bot'].includes(key)),
      {
        key: 'attempts',
        name: 'Attempts at each battle',
        choices: ATTEMPTS.map((value) => ({ value, name: String(value) })),
        initial: 3,
      },
    ];
  },
  title: (content, picks) => campaignOf(content, picks)?.name ?? 'Campaign',
  planOf: (picks) => picks,
  parameters(content, picks) {
    const { id = '', name: title = '' } = campaignOf(content, picks) ?? {};
    const number = (group: string, name: string, path: (string | number)[]) => {
      return { group, name, place: { kind: 'campaigns', id, path }, least: 0, most: 9999 };
    };
    const rewards = battlesOf(content, picks).flatMap(({ name, chapterIndex, battleIndex }) => {
      const path = ['chapters', chapterIndex, 'battles', battleIndex];
      return [number(name, 'Gold', [...path, 'gold']), number(name, 'XP', [...path, 'xp'])];
    });
    return readParameters(
      content,
      id ? [number(title, 'Starting gold', ['starting_gold']), ...rewards] : [],
    );
  },
  measures: (tally) => [{ id: 'wins', name: 'Parties that finish', ...estimateOf(tally) }],
  charts(tally, content, picks) {
    const records = recordsOf(tally, content, picks);
    const rates = records.flatMap(({ name, rate }) => (rate.runs > 0 ? { name, ...rate } : []));
    const amounts = records
      .map(({ name, gaveUp }) => ({ name, value: gaveUp }))
      .filter(({ value }) => value > 0);
    return [
      { id: 'battles', title: 'Attempts won', type: 'rates', rates },
      {
        id: 'gave_up',
        title: 'Parties that gave up at',
        type: 'amounts',
        amounts: amounts.sort((a, b) => b.value - a.value),
      },
      {
        id: 'defeats',
        title: 'Defeats on the way',
        type: 'spread',
        axis: 'Defeats',
        counts: histogramOf(rowsOf(tally, 'defeats')),
      },
    ];
  },
  document: (tally, content, picks) => ({
    battles: recordsOf(tally, content, picks).map(({ rate, gaveUp, ...rest }) => {
      return {
        ...rest,
        attempts: rate.runs,
        win_rate: rate.rate,
        interval: rate.interval,
        gave_up: gaveUp,
      };
    }),
  }),
};
