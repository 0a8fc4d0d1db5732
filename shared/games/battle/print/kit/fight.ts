import {
  lookupAt,
  planBattle,
  type BattleSetup,
  type ContentIndex,
  type Difficulty,
  type MonsterMachine,
} from '../..';
import { ItemIndex } from '#shared/content/item-index';
import type { KitPlan } from '#shared/print/kit';
import { needsOf, type Needs } from './needs';

/** The battle that a kit is for. */
export interface Fight {
  /** At its difficulty. The boss has the HP and stats that it has against this party. */
  lookup: ContentIndex;
  plan: KitPlan;
  setup: BattleSetup;
  needs: Needs;
  /** The boss first. */
  monsters: { monster: MonsterMachine; copies: number }[];
}

export function fightOf(written: ContentIndex, plan: KitPlan): Fight {
  const atLevel = lookupAt(written, plan.difficulty as Difficulty);
  const heroes = plan.heroes.map((id) => atLevel.heroes.get(id));
  const setup = planBattle(atLevel, { scenario: plan.scenario, heroes });
  const needs = needsOf(atLevel, setup);
  const monsters = [...needs.monsters].map(([id, copies]) => {
    const monster = atLevel.monsters.get(id);
    const { max_hp: hp = monster.hp, stats = {} } =
      setup.monsters.find((placed) => placed.monster === id) ?? {};
    const phases = monster.phases.map((phase) => {
      const sums = Object.entries(phase.stats).map(([stat, own]) => [
        stat,
        own + (stats[stat] ?? 0),
      ]);
      return { ...phase, stats: Object.fromEntries(sums) as typeof phase.stats };
    });
    return { monster: { ...monster, hp, phases }, copies };
  });
  const changed = new Map(monsters.map(({ monster }) => [monster.id, monster]));
  const machineOf = ({ id }: { id: string }) => changed.get(id) ?? atLevel.monsters.get(id);
  const index = new ItemIndex('monster', atLevel.content.monsters, undefined, machineOf);
  return { lookup: { ...atLevel, monsters: index }, plan, setup, needs, monsters };
}
