import {
  attackKeys,
  attackSchema,
  type AttackDefinition,
  type MonsterDefinition,
  type Reaction,
} from '../..';
import { withValueAt } from '#shared/content/editing/data';

/** A light blow, as hard to dodge and to guard as the monster's first attack. */
export function starterAttack(monster: MonsterDefinition): AttackDefinition {
  const model = Object.values(monster.states).find(({ damage }) => damage !== undefined);
  return {
    ...attackSchema.parse({ damage: 1 }),
    ...(model?.power !== undefined && { power: model.power }),
    ...(model?.agility !== undefined && { agility: model.agility }),
  };
}

/** The range stays either way: it is also how near the state's effects need the target. */
export function setAttacking(
  monster: MonsterDefinition,
  id: string,
  attacks: boolean,
): MonsterDefinition {
  const kept = Object.entries(monster.states[id] ?? {}).filter(
    ([key]) => attacks || key === 'range' || !Object.hasOwn(attackKeys, key),
  );
  const base = attacks ? starterAttack(monster) : attackSchema.parse({});
  return withValueAt(monster, ['states', id], { ...base, ...Object.fromEntries(kept) });
}

/** A riposte comes with an attack of its own. */
export function setReaction(
  monster: MonsterDefinition,
  reaction: Reaction | undefined,
): MonsterDefinition {
  const written = reaction === 'riposte' ? { id: reaction, ...starterAttack(monster) } : reaction;
  return withValueAt(monster, ['reaction'], written);
}
