import { samePoint, type Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { MonsterMachine, MonsterMove, MonsterPhase } from '../content/machine';
import type { BattleState, Creature, Hero, Monster } from '../state';

export function findCreature(state: BattleState, id: string | null): Creature | undefined {
  for (const creature of state.creatures) if (creature.id === id) return creature;
  return undefined;
}

export function creatureById(state: BattleState, id: string): Creature {
  const creature = findCreature(state, id);
  if (!creature) throw new Error(`No creature has the id ${id}.`);
  return creature;
}

export function heroById(state: BattleState, id: string): Hero {
  const creature = creatureById(state, id);
  if (creature.kind !== 'hero') throw new Error(`${id} is not a hero.`);
  return creature;
}

export function monsterById(state: BattleState, id: string): Monster {
  const creature = creatureById(state, id);
  if (creature.kind !== 'monster') throw new Error(`${id} is not a monster.`);
  return creature;
}

export function creatureAt(state: BattleState, tile: Point): Creature | undefined {
  for (const creature of state.creatures) {
    if (!creature.defeated && samePoint(creature.at, tile)) return creature;
  }
  return undefined;
}

export function standingHeroes(state: BattleState): Hero[] {
  return state.creatures.filter((one): one is Hero => one.kind === 'hero' && !one.defeated);
}

export function standingMonsters(state: BattleState): Monster[] {
  return state.creatures.filter((one): one is Monster => one.kind === 'monster' && !one.defeated);
}

export function enemiesOf(state: BattleState, creature: Creature): Creature[] {
  return state.creatures.filter((other) => other.kind !== creature.kind && !other.defeated);
}

export function bossOf(state: BattleState): Monster {
  for (const creature of state.creatures) if (creature.kind === 'monster') return creature;
  throw new Error('A battle has at least one monster.');
}

export function machineOf(lookup: ContentIndex, monster: Monster): MonsterMachine {
  return lookup.monsters.get(monster.definition);
}

export function phaseOf(lookup: ContentIndex, monster: Monster): MonsterPhase {
  const phase = machineOf(lookup, monster).phases[monster.phase - 1];
  if (!phase) throw new Error(`${monster.name} has no phase ${monster.phase}.`);
  return phase;
}

export function moveOf(
  lookup: ContentIndex,
  monster: Monster,
  stateId = monster.state,
): MonsterMove {
  const move = phaseOf(lookup, monster).states.get(stateId);
  if (!move) throw new Error(`${monster.name} has no state ${stateId} in this phase.`);
  return move;
}

/** `what` is a condition's id, a terrain's id or `push`. */
export function isImmune(lookup: ContentIndex, creature: Creature, what: string): boolean {
  return (
    creature.kind === 'monster' && machineOf(lookup, creature).definition.immune.includes(what)
  );
}
