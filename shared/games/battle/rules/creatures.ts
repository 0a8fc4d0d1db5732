import { type Point } from '#shared/tabletop/grid';
import { gapBetween, occupies } from '#shared/tabletop/squares';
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
    if (!creature.defeated && occupies(creature, tile)) return creature;
  }
  return undefined;
}

/** Whether nobody else stands on any tile that the mover would fill at `at`. */
export function isFreeFor(
  state: BattleState,
  mover: Pick<Creature, 'id' | 'size'>,
  at: Point,
): boolean {
  const { id, size = 1 } = mover;
  for (const other of state.creatures) {
    if (other.defeated || gapBetween(other.at, other.size ?? 1, at[0], at[1], size) > 0) continue;
    if (other.id !== id) return false;
  }
  return true;
}

/** A monster that is not on the heroes' side. */
export function isFoe(creature: Creature): boolean {
  return creature.kind === 'monster' && !creature.ally;
}

export function areAllies(a: Creature, b: Creature): boolean {
  return isFoe(a) === isFoe(b);
}

export function standingHeroes(state: BattleState): Hero[] {
  return state.creatures.filter((one): one is Hero => one.kind === 'hero' && !one.defeated);
}

/** The heroes' foes, without the monsters that are on their side. */
export function standingMonsters(state: BattleState): Monster[] {
  return state.creatures.filter((one): one is Monster => isFoe(one) && !one.defeated);
}

export function enemiesOf(state: BattleState, creature: Creature): Creature[] {
  return state.creatures.filter((other) => !areAllies(other, creature) && !other.defeated);
}

export function bossOf(state: BattleState): Monster {
  for (const creature of state.creatures)
    if (creature.kind === 'monster' && !creature.ally) return creature;
  throw new Error("A battle has at least one monster that is not on the heroes' side.");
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
