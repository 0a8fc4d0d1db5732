import type { Point } from '#shared/tabletop/grid';
import { distanceBetween, nearestTiles } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import {
  LIMITS,
  type Effect,
  type EffectOf,
  type PersonalEffect,
  type StatChanges,
  type Who,
} from '../schema';
import type { BattleState, Creature, EffectSource } from '../state';
import { pathAway, pathToward } from './approach';
import { attackFor } from './attack';
import { discardAtRandom, drawAndKeep, drawToHand, giveBead, peek } from './beads';
import { applyCondition, removeStacks } from './conditions';
import { spendStacks } from './costs';
import { areAllies, creatureById, findCreature } from './creatures';
import { fieldOf } from './field';
import { amountOf, bonusOf, holds, type Scope } from './formulas';
import { dealDamage, heal, revive } from './health';
import { aimedAt, impactOf } from './impact';
import { loadoutOf } from './loadout';
import { summon } from './minions';
import { setState } from './phases';
import type { Play } from './play';
import { ADJACENT, needsAim, reaches } from './reach';
import { findLeap, findRoute } from './routes';
import { scopeFor, scopeOf, statsOf } from './stats';
import { boost, intercept, launchAttack } from './strike';
import { alterTerrain } from './terrain';
import { queuePush, queueWalk, swapPlaces } from './travel';
import { checkWeapon, weaponOf } from './weapons';
import { delay } from './wheel';

/** What Mind adds to a paid action that heals, prevents or moves. */
export function potencyOf(lookup: ContentIndex, actor: Creature, paid: boolean): number {
  return paid && actor.kind === 'hero' ? loadoutOf(lookup, actor).potency : 0;
}

/** Without a source, the move is unpaid and aimed at nobody. */
export function movementOf(
  lookup: ContentIndex,
  state: BattleState,
  mover: Creature,
  effect: EffectOf<'move'>,
  source?: EffectSource,
): number {
  const speed = mover.kind === 'hero' ? statsOf(lookup, state, mover).speed : 0;
  let { distance } = effect;
  if (typeof distance === 'string') {
    const scope = source ? scopeFor(lookup, state, source) : scopeOf(lookup, state, mover);
    distance = amountOf(distance, scope, 0, LIMITS.mapSide);
  }
  return Math.max(0, distance + speed + potencyOf(lookup, mover, source?.paid ?? false));
}

function isAmong(
  who: Who,
  state: BattleState,
  source: EffectSource,
  actor: Creature,
  other: Creature,
): boolean {
  switch (who) {
    case 'self':
      return other === actor;
    case 'target':
      return other.id === source.aim.target;
    case 'hit':
      if (source.trigger === undefined) return state.turn?.hit.includes(other.id) ?? false;
      return source.blows?.some(({ target, hit }) => hit && target === other.id) ?? false;
    case 'summoner':
      return actor.kind === 'monster' && other.id === actor.summoner;
    case 'allies':
      return areAllies(other, actor);
    case 'enemies':
      return !areAllies(other, actor);
    case 'everyone':
      return other !== actor;
  }
}

export function recipientsOf(
  lookup: ContentIndex,
  state: BattleState,
  source: EffectSource,
  effect: PersonalEffect,
): Creature[] {
  const actor = creatureById(state, source.actor);
  const { who, within, around, where } = effect;
  const wantsFallen = effect.action === 'revive';
  const chosen = state.creatures.filter(
    (other) => other.defeated === wantsFallen && isAmong(who, state, source, actor, other),
  );
  // The first release measured only groups, and what was written for it must play the same.
  const isMeasured =
    who === 'allies' ||
    who === 'enemies' ||
    who === 'everyone' ||
    around !== undefined ||
    source.trigger !== undefined;
  const limit = isMeasured ? within : undefined;
  if (limit === undefined && where === undefined) return chosen;
  const centre = around === 'target' ? aimedAt(state, source.aim) : actor;
  const scope = scopeFor(lookup, state, source);
  return chosen.filter((each) => {
    const inner = { ...scope, each };
    const isNear =
      limit === undefined || (centre && distanceBetween(centre, each) <= amountOf(limit, inner));
    return isNear && holds(where, inner);
  });
}

export function resolveEffect(play: Play, source: EffectSource, effect: Effect): void {
  const { lookup, state } = play;
  const actor = creatureById(state, source.actor);
  if (actor.defeated && !source.fellWith) return;
  const scope = scopeOf(lookup, state, actor, findCreature(state, source.aim.target), source);
  if (!holds(effect.if, scope)) return;
  switch (effect.action) {
    case 'attack':
      return attack(play, actor, source, effect);
    case 'move':
      return actor.defeated
        ? undefined
        : queueWalk(play, actor, pathOf(play, actor, source, effect), effect.leap);
    case 'intercept':
      return intercept(play, actor);
    case 'summon': {
      if (source.trigger !== undefined && state.creatures.length >= LIMITS.everSummoned) return;
      return summon(
        play,
        actor,
        effect.minion,
        amountOf(effect.count, scope),
        amountOf(effect.limit ?? Infinity, scope),
      );
    }
    case 'terrain': {
      const aimed = aimedAt(state, source.aim) ?? (effect.around === 'self' ? actor : undefined);
      if (aimed) alterTerrain(play, actor, nearestTiles(actor, aimed)[1], source, effect, scope);
      return;
    }
    default:
      for (const each of recipientsOf(lookup, state, source, effect)) {
        if (each.defeated === (effect.action === 'revive'))
          affect(
            play,
            actor,
            each,
            source,
            effect,
            scopeOf(lookup, state, actor, scope.target, source, each),
          );
      }
  }
}

function boostOf({ stats }: EffectOf<'boost'>, scope: Scope): StatChanges {
  const entries = Object.entries(stats).flatMap(([stat, value]) =>
    value === undefined
      ? []
      : [[stat, stat === 'takes' && value === 'none' ? value : bonusOf(value, scope)]],
  );
  return Object.fromEntries(entries) as StatChanges;
}

function affect(
  play: Play,
  actor: Creature,
  other: Creature,
  source: EffectSource,
  effect: PersonalEffect,
  scope: Scope,
): void {
  const potency = potencyOf(play.lookup, actor, source.paid);
  switch (effect.action) {
    case 'push':
      return queuePush(play, actor, other, bonusOf(effect.distance, scope));
    case 'heal':
      return heal(play, other, amountOf(effect.amount, scope) + potency, source);
    case 'damage':
      return dealDamage(play, other, amountOf(effect.amount, scope), source);
    case 'draw': {
      if (other.kind !== 'hero') return;
      const count = amountOf(effect.count, scope);
      if (effect.keep === undefined || other.ward) return drawToHand(play, other, count);
      return drawAndKeep(play, other, count, amountOf(effect.keep, scope));
    }
    case 'discard':
      return discardAtRandom(play, other, amountOf(effect.count, scope));
    case 'apply':
      return applyCondition(
        play,
        other,
        effect.condition,
        potency,
        amountOf(effect.stacks ?? 1, scope),
      );
    case 'cure': {
      const stacks = amountOf(effect.stacks ?? Infinity, scope);
      return removeStacks(play, other, (id) => (effect.conditions.includes(id) ? stacks : 0));
    }
    case 'delay':
      // The actor's own place on the wheel is settled by the cost of its turn.
      return other.id === play.state.turn?.actor
        ? undefined
        : delay(play, other, bonusOf(effect.ticks, scope));
    case 'boost':
      return boost(play, other, boostOf(effect, scope));
    case 'peek':
      return other.kind === 'monster' ? peek(play, other) : undefined;
    case 'give':
      return giveBead(play, other, effect.bead);
    case 'swap_places':
      return actor.defeated ? undefined : swapPlaces(play, actor, other);
    case 'revive':
      return revive(play, other, amountOf(effect.hp, scope, 0, other.maxHp), source);
    case 'enter_state':
      return other.kind === 'monster' ? setState(play, other, effect.state) : undefined;
  }
}

function attack(
  play: Play,
  attacker: Creature,
  source: EffectSource,
  effect: EffectOf<'attack'>,
): void {
  const { lookup, state, context } = play;
  const { aim } = source;
  const target = findCreature(state, aim.target);
  const profile = attackFor(lookup, state, attacker, effect, source);
  if (needsAim(profile) && !aim.tile) {
    if (!target || target.defeated || target.id === attacker.id) return;
    if (!reaches(fieldOf(lookup, state.ground), profile, attacker, target)) {
      return context.emit({ type: 'out_of_reach', creature: attacker.id, target: target.id });
    }
  }
  const weapon = weaponOf(lookup, attacker, source.weapon);
  const refusal = checkWeapon(lookup, state, attacker, weapon, target);
  if (refusal)
    return context.emit({ type: 'attack_failed', creature: attacker.id, reason: refusal.reason });
  const part = aim.part === undefined ? undefined : { id: aim.part, of: aim.target };
  launchAttack(play, attacker, profile, impactOf(lookup, state, attacker, profile, aim), { part });
  if (weapon?.spends) spendStacks(play, attacker, weapon.spends);
}

function pathOf(
  play: Play,
  mover: Creature,
  source: EffectSource,
  effect: EffectOf<'move'>,
): Point[] {
  const { lookup, state } = play;
  const aimed = aimedAt(state, source.aim);
  if (!aimed) return [];
  const budget = movementOf(lookup, state, mover, effect, source);
  if (effect.direction === 'toward')
    return pathToward(lookup, state, mover, aimed, ADJACENT, budget);
  if (effect.direction === 'away') return pathAway(lookup, state, mover, aimed, budget);
  const route = effect.leap
    ? findLeap(lookup, state, mover, budget, aimed.at)
    : findRoute(lookup, state, mover, budget, aimed.at, source.aim.via);
  return 'path' in route ? route.path : [];
}
