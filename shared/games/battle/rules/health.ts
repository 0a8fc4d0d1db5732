import type { EventOf } from '../events';
import type { Cause, Creature } from '../state';
import { conditionWith, removeConditions } from './conditions';
import { findCreature, machineOf, standingMonsters } from './creatures';
import { queuePhases } from './phases';
import { ownSource, queueEffects, type Play } from './play';
import { endWindup } from './windup';

export function dealDamage(play: Play, creature: Creature, damage: number, cause: Cause): void {
  if (damage <= 0 || creature.defeated) return;
  let protection = 0;
  for (const { id, potency } of creature.conditions) {
    const { prevents } = play.lookup.conditions.get(id);
    if (prevents > 0) protection += prevents + potency;
  }
  const prevented = Math.min(damage, protection);
  const amount = damage - prevented;
  creature.hp = Math.max(0, creature.hp - amount);
  play.context.emit({
    type: 'damaged',
    creature: creature.id,
    amount,
    prevented,
    hp: creature.hp,
    cause: { name: cause.name, by: cause.by },
  });
  if (prevented > 0) removeConditions(play, creature, (condition) => condition.prevents > 0);
  if (creature.hp === 0) defeat(play, creature, 'wounds', cause.by);
  else if (creature.kind === 'monster') queuePhases(play, creature);
}

export function heal(play: Play, creature: Creature, healing: number, cause: Cause): void {
  const amount = Math.min(healing, creature.maxHp - creature.hp);
  if (amount <= 0) return;
  const blocker = conditionWith(play.lookup, creature, (condition) => condition.blocks_healing);
  if (blocker) {
    const because = blocker.name;
    play.context.emit({ type: 'resisted', creature: creature.id, what: 'healing', because });
    return;
  }
  creature.hp += amount;
  play.context.emit({
    type: 'healed',
    creature: creature.id,
    amount,
    hp: creature.hp,
    cause: { name: cause.name, by: cause.by },
  });
}

/** The creature leaves wheel and board at once. Its minions flee. */
export function defeat(
  play: Play,
  creature: Creature,
  how: EventOf<'defeated'>['how'],
  by: string | null,
): void {
  const { lookup, state } = play;
  if (creature.kind === 'monster') endWindup(play, creature, true);
  creature.hp = 0;
  creature.defeated = true;
  creature.conditions = [];
  play.context.emit({ type: 'defeated', creature: creature.id, how, by });
  if (creature.kind === 'hero') return;

  const victor = findCreature(state, by);
  if (victor?.kind === 'hero') {
    const { reward } = machineOf(lookup, creature).definition;
    queueEffects(state, ownSource(`${creature.name}'s fall`, victor.id, victor.id), reward);
  }
  for (const minion of standingMonsters(state)) {
    if (minion.summoner === creature.id && !minion.defeated) defeat(play, minion, 'fled', null);
  }
}
