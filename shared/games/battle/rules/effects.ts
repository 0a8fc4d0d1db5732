import { distance, type Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { Effect, EffectOf, Who } from '../schema';
import type { BattleState, Creature, EffectSource } from '../state';
import { pathAway, pathToward } from './approach';
import { attackFor } from './attack';
import { discardAtRandom, drawToHand } from './beads';
import { applyCondition, removeConditions } from './conditions';
import { creatureById, findCreature } from './creatures';
import { fieldOf } from './field';
import { dealDamage, heal } from './health';
import { loadoutOf } from './loadout';
import { summon } from './minions';
import type { Play } from './play';
import { ADJACENT, canReach, needsAim } from './reach';
import { findLeap, findRoute } from './routes';
import { statsOf } from './stats';
import { aimedTile, impactOf, launchAttack } from './strike';
import { alterTerrain } from './terrain';
import { queuePush, queueWalk } from './travel';
import { delay } from './wheel';

type PersonalEffect = Extract<Effect, { who: Who }>;

/** What Mind adds to a paid action that heals, prevents or moves. */
export function potencyOf(lookup: ContentIndex, actor: Creature, paid: boolean): number {
  return paid && actor.kind === 'hero' ? loadoutOf(lookup, actor).potency : 0;
}

export function movementOf(
  lookup: ContentIndex,
  state: BattleState,
  mover: Creature,
  effect: EffectOf<'move'>,
  paid: boolean,
): number {
  const speed = mover.kind === 'hero' ? statsOf(lookup, state, mover).speed : 0;
  return Math.max(0, effect.distance + speed + potencyOf(lookup, mover, paid));
}

export function recipientsOf(
  state: BattleState,
  actor: Creature,
  target: string | null,
  { who, within = Infinity }: PersonalEffect,
): Creature[] {
  const chosen = (other: Creature): boolean => {
    switch (who) {
      case 'self':
        return other.id === actor.id;
      case 'target':
        return other.id === target;
      case 'hit':
        return state.turn?.hit.includes(other.id) ?? false;
      case 'summoner':
        return actor.kind === 'monster' && other.id === actor.summoner;
      case 'allies':
        return other.kind === actor.kind && distance(actor.at, other.at) <= within;
      case 'enemies':
        return other.kind !== actor.kind && distance(actor.at, other.at) <= within;
    }
  };
  return state.creatures.filter((other) => !other.defeated && chosen(other));
}

export function resolveEffect(play: Play, source: EffectSource, effect: Effect): void {
  const { state } = play;
  const actor = creatureById(state, source.actor);
  if (actor.defeated) return;
  switch (effect.action) {
    case 'attack':
      return attack(play, actor, source, effect);
    case 'move':
      return queueWalk(play, actor, pathOf(play, actor, source, effect), effect.leap);
    case 'summon':
      return summon(play, actor, effect);
    case 'terrain': {
      const aimed = aimedTile(state, source.aim) ?? (effect.around === 'self' ? actor.at : null);
      if (aimed) alterTerrain(play, actor, aimed, source, effect);
      return;
    }
    default:
      for (const recipient of recipientsOf(state, actor, source.aim.target, effect)) {
        if (!recipient.defeated) affect(play, actor, recipient, source, effect);
      }
  }
}

function affect(
  play: Play,
  actor: Creature,
  other: Creature,
  source: EffectSource,
  effect: PersonalEffect,
): void {
  const potency = potencyOf(play.lookup, actor, source.paid);
  switch (effect.action) {
    case 'push':
      return queuePush(play, actor, other, effect.distance);
    case 'heal':
      return heal(play, other, effect.amount + potency, source);
    case 'damage':
      return dealDamage(play, other, effect.amount, source);
    case 'draw':
      return other.kind === 'hero' ? drawToHand(play, other, effect.count) : undefined;
    case 'discard':
      return discardAtRandom(play, other, effect.count);
    case 'apply':
      return applyCondition(play, other, effect.condition, potency);
    case 'cure':
      return removeConditions(play, other, ({ id }) => effect.conditions.includes(id));
    case 'delay':
      // The actor's own place on the wheel is settled by the cost of its turn.
      return other.id === play.state.turn?.actor ? undefined : delay(play, other, effect.ticks);
  }
}

function attack(
  play: Play,
  attacker: Creature,
  source: EffectSource,
  effect: EffectOf<'attack'>,
): void {
  const { lookup, state, context } = play;
  const profile = attackFor(lookup, state, attacker, effect, source);
  if (needsAim(profile) && !source.aim.tile) {
    const target = findCreature(state, source.aim.target);
    if (!target || target.defeated || target.id === attacker.id) return;
    if (!canReach(fieldOf(lookup, state.ground), profile, attacker.at, target.at)) {
      return context.emit({ type: 'out_of_reach', creature: attacker.id, target: target.id });
    }
  }
  launchAttack(play, attacker, profile, impactOf(lookup, state, attacker, profile, source.aim));
}

function pathOf(
  play: Play,
  mover: Creature,
  source: EffectSource,
  effect: EffectOf<'move'>,
): Point[] {
  const { lookup, state } = play;
  const aimed = aimedTile(state, source.aim);
  if (!aimed) return [];
  const budget = movementOf(lookup, state, mover, effect, source.paid);
  if (effect.direction === 'toward')
    return pathToward(lookup, state, mover, aimed, ADJACENT, budget);
  if (effect.direction === 'away') return pathAway(lookup, state, mover, aimed, budget);
  const route = effect.leap
    ? findLeap(lookup, state, mover, budget, aimed)
    : findRoute(lookup, state, mover, budget, aimed, source.aim.via);
  return 'path' in route ? route.path : [];
}
