import { Random, type Bot, type Refusal } from '#shared/kernel';
import { withDetails, type Experiment, type Simulator } from '#shared/simulation/experiment';
import { battleBots, randomBuild, type BattleBotName } from '../bots';
import { battleModule, type Battle, type BattleTypes } from '../game';
import type { BattleContent, BattleSetup } from '../schema';
import { collectDetails } from './details';
import { inPlay, type InPlay } from './in-play';
import { collectStats, listUnused } from './stats';
import { checkFight } from './checks';
import { stagePlan, studyPlanSchema, type CheckedStudyPlan, type Staging } from './plan';

function randomSetup(
  { battle, setup, setupFor }: Staging,
  alike: boolean,
  seed: number,
): BattleSetup {
  const random = Random.named(seed, 'builds');
  const first = randomBuild(battle.lookup, random);
  const heroes = setup.heroes.map((_, index) =>
    alike || index === 0 ? first : randomBuild(battle.lookup, random),
  );
  // The rules compile a map once for each object, so every run is given the same one.
  return { ...setupFor(heroes), map: setup.map };
}

function prepare(
  content: BattleContent,
  plan: CheckedStudyPlan,
): Experiment<BattleTypes> | Refusal {
  const staging = stagePlan(content, plan);
  if ('reason' in staging) return staging;
  const { battle } = staging;
  const makeBot: (battle: Battle) => Bot<BattleTypes> = battleBots[plan.bot as BattleBotName];
  const bot = makeBot(battle);
  const isDrawn = plan.builds === 'random' || plan.builds === 'alike';
  let cast: InPlay | undefined;
  return {
    game: battle,
    content: battle.lookup.content,
    maxInputs: plan.max_inputs,
    trial(seed, count, detailed) {
      const setup = isDrawn ? randomSetup(staging, plan.builds === 'alike', seed) : staging.setup;
      const trial = { setup, botFor: () => bot, ...collectStats(battle.lookup, setup, count) };
      return detailed ? withDetails(trial, collectDetails(battle.lookup, count)) : trial;
    },
    listRows: (count) =>
      listUnused((cast ??= inPlay(battle.lookup, staging.setup, isDrawn)), count),
    examine: () => checkFight(battle.lookup, staging.setup),
  };
}

export const battleSimulator: Simulator<BattleTypes, BattleContent, CheckedStudyPlan> = {
  module: battleModule,
  planSchema: studyPlanSchema,
  prepare,
};
