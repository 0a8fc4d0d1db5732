import { rollDie } from '#shared/tabletop/dice';
import type { Blow, Condition } from '../schema';
import type { Creature } from '../state';
import { who, type Play, type Position } from './play';

function turnsOf({ lookup: { rules } }: Position, condition: Condition): number {
  if (condition === 'bleeding') return rules.bleed_turns;
  return condition === 'raging' ? rules.rage_turns : 1;
}

export function addCondition(play: Play, target: Creature, condition: Condition): void {
  target.conditions[condition] = turnsOf(play, condition);
  play.context.emit({ type: 'condition', target: who(target), condition, on: true });
}

export function removeCondition(play: Play, target: Creature, condition: Condition): void {
  if (!target.conditions[condition]) return;
  target.conditions = Object.fromEntries(
    Object.entries(target.conditions).filter(([other]) => other !== condition),
  );
  if (condition === 'grappled') target.heldBy = null;
  play.context.emit({ type: 'condition', target: who(target), condition, on: false });
}

/** Uses up one of a condition's turns. Returns whether the creature had it. */
export function countDown(play: Play, creature: Creature, condition: Condition): boolean {
  const turns = creature.conditions[condition];
  if (!turns) return false;
  if (turns > 1) creature.conditions[condition] = turns - 1;
  else removeCondition(play, creature, condition);
  return true;
}

/** Rolls for and applies the blow's condition, if it has one. */
export function inflict(play: Play, actor: Creature, target: Creature, { inflicts }: Blow): void {
  if (!inflicts) return;
  const { condition, chance } = inflicts;
  if (chance < 100) {
    const die = rollDie(100, play.context.random('dice'));
    play.context.emit({ type: 'chance', target: who(target), condition, die, needed: chance });
    if (die > chance) return;
  }
  addCondition(play, target, condition);
  if (condition === 'grappled') target.heldBy = actor.id;
}
