import { z } from 'zod';
import { idSchema, noSuch, refuse, type Refusal } from '#shared/kernel';
import { battleBots } from '../bots';
import type { ContentIndex } from '../content/content-index';
import { inspectPack } from '../validation/pack';
import type { MonsterMachine } from '../content/machine';
import { contentAt } from '../content/difficulty';
import { emptyPack } from '../content/packs';
import { createBattle, type Battle } from '../game';
import { planBattle } from '../planning';
import {
  buildSchema,
  difficultySchema,
  houseRulesSchema,
  LIMITS,
  type BattleContent,
  type BattleSetup,
  type Build,
} from '../schema';
import { applyChanges, changeSchema } from './changes';
import { broughtBy } from './in-play';

/** A fight that needs more decisions than this has stalled. */
export const MAX_INPUTS = 1000;

/** Who fights what in a simulation. */
export const studyPlanSchema = z.object({
  /** By default the Quick battle. */
  scenario: idSchema.optional(),
  /** Another boss than the scenario's. */
  monster: idSchema.optional(),
  /** Another map than the scenario's. */
  map: idSchema.optional(),
  /** By default the intended party, or as many as there are `builds`. */
  players: z.int().optional(),
  /**
   * `ready` is the scenario's own heroes. `random` draws each hero afresh for each run, and
   * `alike` draws one build for the whole party. A list that is too short starts over.
   */
  builds: z
    .union([
      z.enum(['ready', 'random', 'alike']),
      z.array(buildSchema).min(1).max(LIMITS.creatures),
    ])
    .default('ready'),
  /** Applied after the `changes`, which are to the content as it is written. */
  difficulty: difficultySchema.optional(),
  bot: idSchema.default('tactical'),
  changes: z.array(changeSchema).max(200).default([]),
  house_rules: houseRulesSchema.optional(),
  max_inputs: z.int().min(1).max(100_000).default(MAX_INPUTS),
});
/** As a caller writes one. */
export type StudyPlan = z.input<typeof studyPlanSchema>;
export type CheckedStudyPlan = z.output<typeof studyPlanSchema>;

/** A resolved plan: the game built over the changed content, and a valid set-up. */
export interface Staging {
  battle: Battle;
  /** With the scenario's own heroes, if the plan draws them at random. */
  setup: BattleSetup;
  setupFor(heroes: readonly Build[]): BattleSetup;
}

/** Every kind of monster that can appear in a fight, the boss first. */
export function monstersIn(lookup: ContentIndex, setup: BattleSetup): MonsterMachine[] {
  const { monsters } = broughtBy(lookup, {
    monsters: setup.monsters.map(({ monster }) => monster),
  });
  return monsters.map(({ id }) => lookup.monsters.get(id));
}

function checkChoices(
  lookup: ContentIndex,
  plan: CheckedStudyPlan,
  scenario: string,
): Refusal | null {
  const choices = [
    [lookup.scenarios, scenario],
    [lookup.monsters, plan.monster],
    [lookup.maps, plan.map],
  ] as const;
  for (const [catalog, id] of choices) {
    if (id !== undefined && !catalog.find(id)) return refuse(`There is ${catalog.missing(id)}`);
  }
  if (Object.hasOwn(battleBots, plan.bot)) return null;
  return refuse(`There is ${noSuch('bot', plan.bot, Object.keys(battleBots))}`);
}

/** Drafts reach the simulator unchecked. Only errors in the given parts block a run. */
function checkParts(content: BattleContent, parts: Partial<BattleContent>): Refusal | null {
  const diagnostics = inspectPack({ ...emptyPack(), ...parts }, content);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return errors.length > 0 ? refuse(errors.map(({ message }) => message).join('\n')) : null;
}

export function stagePlan(original: BattleContent, plan: CheckedStudyPlan): Staging | Refusal {
  const content = applyChanges(original, plan.changes);
  if ('reason' in content) return content;
  const battle = createBattle(contentAt(content, plan.difficulty));
  const { lookup } = battle;
  const id = plan.scenario ?? lookup.rules.quick_battle;
  const unknown = checkChoices(lookup, plan, id);
  if (unknown) return unknown;

  const scenario = content.scenarios.find((one) => one.id === id)!;
  const map = lookup.maps.find(plan.map ?? scenario.map);
  const unsound = checkParts(content, { scenarios: [scenario], maps: map ? [map] : [] });
  if (unsound) return unsound;

  const own = Array.isArray(plan.builds) ? plan.builds : null;
  const players = plan.players ?? own?.length ?? scenario.intended_heroes;
  const most = lookup.rules.party.max_heroes;
  if (players < 1 || players > most) {
    return refuse(`A party has 1 to ${most} heroes, not ${players}.`);
  }
  const builds = own ?? scenario.party.map((hero) => lookup.heroes.get(hero));
  const setupFor = (heroes: readonly Build[]): BattleSetup => {
    const { monster, house_rules: houseRules } = plan;
    return planBattle(lookup, { scenario: id, heroes, monster, map: plan.map, houseRules });
  };
  const setup = setupFor(Array.from({ length: players }, (_, at) => builds[at % builds.length]!));
  const cast = monstersIn(lookup, setup).map((monster) => monster.id);
  const monsters = content.monsters.filter((monster) => cast.includes(monster.id));
  const refusal = checkParts(content, { monsters }) ?? battle.checkSetup(setup);
  return refusal ?? { battle, setup, setupFor };
}
