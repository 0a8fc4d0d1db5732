import { nameOf } from '../content/machine';
import type { EventOf } from '../events';
import type { Takes } from '../schema';
import type { Cause, Circumstances, Creature, Monster } from '../state';
import { conditionWith, removeConditions } from './conditions';
import { freePlaceFor, hasRoom } from './minions';
import { partOf } from './parts';
import { queuePhases } from './phases';
import { type Play } from './play';
import { addTakes, takesOf } from './stats';
import { noteForOthers, noteMoment } from './triggers';
import { arriveAt } from './wheel';
import { endWindup } from './windup';

/** What the attack that deals some damage adds to it. */
export interface Blow {
  circumstances: Circumstances;
  takes?: Takes;
  part?: string;
}

function damagePart(
  play: Play,
  monster: Monster,
  id: string,
  amount: number,
  by: string | null,
  circumstances: Circumstances,
): void {
  const part = partOf(play.lookup, monster, id);
  const before = monster.parts?.[id];
  if (!part || !before) return;
  const hp = Math.max(0, before - amount);
  monster.parts = { ...monster.parts, [id]: hp };
  play.context.emit({
    type: 'part_damaged',
    creature: monster.id,
    part: id,
    name: nameOf(part),
    hp,
  });
  const [onBreak] = hp === 0 ? play.lookup.triggers.of(part) : [];
  if (!onBreak) return;
  // It resolves with the blow's other triggers, before the monster's own.
  const step = {
    kind: 'trigger',
    bearer: monster.id,
    trigger: onBreak.key,
    other: by,
    circumstances,
  } as const;
  (play.due ??= []).push({ step, bearer: monster, rank: -1 });
}

export function dealDamage(
  play: Play,
  creature: Creature,
  dealt: number,
  cause: Cause,
  blow?: Blow,
): void {
  if (dealt <= 0 || creature.defeated) return;
  const takes = addTakes(takesOf(play.lookup, play.state, creature), blow?.takes) ?? 0;
  const damage = takes === 'none' ? 0 : Math.max(0, dealt + takes);
  let protection = 0;
  for (const { id, potency } of creature.conditions) {
    const { prevents } = play.lookup.conditions.get(id);
    if (prevents > 0) protection += prevents + potency;
  }
  const prevented = Math.min(damage, protection);
  const amount = damage - prevented;
  creature.hp = Math.max(0, creature.hp - amount);
  const event: EventOf<'damaged'> = {
    type: 'damaged',
    creature: creature.id,
    amount,
    prevented,
    hp: creature.hp,
    cause: { name: cause.name, by: cause.by },
  };
  if (damage !== dealt) event.changed = damage - dealt;
  play.context.emit(event);
  if (amount > 0) {
    if (blow?.part !== undefined && creature.kind === 'monster') {
      damagePart(play, creature, blow.part, amount, cause.by, blow.circumstances);
    }
    noteMoment(play, 'damaged', creature, cause.by, blow?.circumstances);
    noteForOthers(play, creature, 'ally_damaged', 'enemy_damaged', blow?.circumstances);
  }
  if (prevented > 0) removeConditions(play, creature, (condition) => condition.prevents > 0);
  if (creature.hp === 0) defeat(play, creature, 'wounds', cause.by, blow?.circumstances);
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

/** The creature leaves wheel and board at once. Its minions flee, which sets off no trigger. */
export function defeat(
  play: Play,
  creature: Creature,
  how: EventOf<'defeated'>['how'],
  by: string | null,
  circumstances?: Circumstances,
): void {
  if (creature.kind === 'monster') endWindup(play, creature, true);
  if (how !== 'fled') {
    noteMoment(play, 'defeated', creature, by, { ...circumstances, fellWith: creature.conditions });
    noteForOthers(play, creature, 'ally_defeated', 'enemy_defeated', circumstances);
  }
  creature.hp = 0;
  creature.defeated = true;
  creature.conditions = [];
  play.context.emit({ type: 'defeated', creature: creature.id, how, by });
  if (creature.kind === 'hero') return;
  for (const minion of play.state.creatures) {
    if (minion.kind === 'monster' && minion.summoner === creature.id && !minion.defeated)
      defeat(play, minion, 'fled', null);
  }
}

/** It gets up where it fell, or as near as it can, and joins the wheel as a minion does. */
export function revive(play: Play, creature: Creature, hp: number, cause: Cause): void {
  const { lookup, state, context } = play;
  const at = hp > 0 && hasRoom(state) && freePlaceFor(lookup, state, creature, creature);
  if (!at) return;
  Object.assign(creature, { defeated: false, hp: Math.min(hp, creature.maxHp), at });
  arriveAt(state, creature, state.now + lookup.rules.wheel.summon_delay);
  const { id, clock, arrival } = creature;
  context.emit({
    type: 'revived',
    creature: id,
    hp: creature.hp,
    at,
    clock,
    arrival,
    cause: { name: cause.name, by: cause.by },
  });
  if (creature.kind === 'monster') queuePhases(play, creature);
}
