import { sumOf } from '#shared/kernel';
import { directionTo, distance, type Point } from '#shared/tabletop/grid';
import { nearestTile } from '#shared/tabletop/squares';
import { attackFor, basicAttack, resolveAttack } from '../rules/attack';
import { countBeads } from '../rules/beads';
import { conditionWith, hasCondition, resistanceTo, stacksOf } from '../rules/conditions';
import { findCreature, isFoe, isImmune, machineOf } from '../rules/creatures';
import { potencyOf, recipientsOf } from '../rules/effects';
import { partsOf } from '../rules/parts';
import { canReach, footprintOf } from '../rules/reach';
import { caughtIn, impactOf } from '../rules/impact';
import { forcedPath } from '../rules/travel';
import {
  parseArea,
  STATS,
  type Condition,
  type Effect,
  type EffectOf,
  type PersonalEffect,
  type Quantity,
  type StatBonuses,
  type Stats,
} from '../schema';
import type { Attack, Creature, EffectSource, Monster } from '../state';
import { turnsOf, type BotContext } from './context';
import { Outlook } from './outlook';
import { conditionHarm, harmOf, type Threats } from './threats';

export const VICTORY = 100;
/** Other things being equal, a part is worth breaking. */
const CURIOSITY = 0.1;
/** A counter is used once. As with beads, gaining one counts for more than spending it. */
const COUNTER = { gained: 0.8, lost: 0.2, least: 0.4 };

function boosted(stats: Stats, bonuses: StatBonuses): Stats {
  const result = { ...stats };
  for (const stat of STATS) result[stat] = Math.max(0, stats[stat] + (bonuses[stat] ?? 0));
  return result;
}

/** What effects are worth to the party. It reads only their data, so it suits any content. */
export class Evaluator {
  private readonly outlook: Outlook;

  constructor(
    private readonly context: BotContext,
    private readonly threats: Threats,
  ) {
    this.outlook = new Outlook(context);
  }

  private once(key: string, work: () => number): number {
    const { memory } = this.context;
    const worth = memory.get(key) ?? work();
    memory.set(key, worth);
    return worth;
  }

  /** The worth of each HP that a monster loses. */
  hpWorthOf(monster: Monster): number {
    const { lookup, aims, boss, weights, isPlain } = this.context;
    if (monster === boss) return this.context.bossWorth;
    const { aura, reward } = machineOf(lookup, monster).definition;
    const relief =
      this.threats.averageHarmOf(monster) * weights.minionTurns +
      (aura ? weights.aura : 0) +
      this.context.wardAtStake(monster) +
      reward.length * weights.drawnBead;
    // Near the end it is quicker to finish the boss.
    const worth = (relief * Math.min(1, boss.hp / 5)) / monster.hp;
    return worth + Number(aims.targets.includes(monster)) + (isPlain ? 0 : this.propping(monster));
  }

  /** What each HP of this kind of minion does for the boss, as pillars that hold a ward do. */
  propping({ definition }: Monster): number {
    return this.once(definition, () => {
      const { monsters, boss, bossWorth } = this.context;
      const kind = monsters.filter((one) => one.definition === definition && one !== boss);
      const gain = kind.length > 0 ? Math.max(0, this.outlook.ofFall(kind)) : 0;
      return gain && (gain * bossWorth) / sumOf(kind, ({ hp }) => hp);
    });
  }

  /** What the damage to a monster's parts gains, each by its share of the way to a break. */
  chipping(was: Monster, now: Monster): number {
    return sumOf(partsOf(this.context.lookup, was), (part) => {
      const [hp = 0, left = 0] = [was.parts?.[part.id], now.parts?.[part.id]];
      if (left === hp) return 0;
      const gain = this.once(`${was.id} ${part.id}`, () => this.outlook.ofBreak(was, part));
      return ((hp - left) / hp) * (gain + CURIOSITY);
    });
  }

  damage(victim: Creature, amount: number): number {
    const { context } = this;
    if (victim.kind === 'hero' || victim.ally) return -context.hurt(victim, amount);
    const isSure = !context.triesOut && context.view.goal.kind !== 'custom';
    if (amount >= victim.hp && victim === context.boss && isSure) return VICTORY;
    return Math.min(amount, victim.hp) * this.hpWorthOf(victim);
  }

  /** One attack on one creature. */
  strike(attack: Attack, from: Point, victim: Creature): number {
    const { context } = this;
    const { lookup, view, me, field } = context;
    if (victim.kind === 'hero' || victim.ally) return -harmOf(context, attack, from, victim);
    const { result, damage } = resolveAttack(
      lookup,
      view,
      attack,
      from,
      victim,
      context.statsOf(victim),
    );
    if (result === 'dodged' && !victim.reacted && !attack.modifiers.includes('swift')) {
      const riposte =
        machineOf(lookup, victim).reaction === 'riposte' && basicAttack(lookup, view, victim);
      const answers = riposte && canReach(field, riposte, nearestTile(victim, from), from);
      return answers ? -harmOf(context, riposte, victim.at, me) : 0;
    }
    if (result !== 'hit') return 0;
    const dealt = context.suffered(victim, damage);
    let worth = this.damage(victim, dealt);
    if (dealt >= victim.hp) return worth;
    for (const id of attack.applies) worth += this.condition(victim, lookup.conditions.get(id), 0);
    return worth + this.push(from, victim, attack.push);
  }

  /** The effects of an action, made from a tile. Its moves are the caller's to judge. */
  effects(effects: readonly Effect[], source: EffectSource, from: Point): number {
    const { view, me } = this.context;
    let worth = 0;
    let hit: Creature[] = [];
    for (const effect of effects) {
      if (effect.action === 'move' || effect.action === 'summon' || effect.action === 'intercept')
        continue;
      if (effect.if !== undefined && this.context.amount(effect.if, source) === 0) continue;
      if (effect.action === 'terrain') worth += this.terrain(effect, source, from);
      else if (effect.action === 'attack') {
        const attack = attackFor(this.context.lookup, view, me, effect, source);
        for (const victim of this.victims(attack, source, from)) {
          const gain = this.strike(attack, from, victim);
          if (gain > 0) hit = [...hit, victim];
          worth += gain;
        }
      } else {
        const others =
          effect.who === 'hit' ? hit : recipientsOf(this.context.lookup, view, source, effect);
        for (const other of others) worth += this.personal(effect, other, source, from);
      }
    }
    return worth;
  }

  private victims(attack: Attack, source: EffectSource, from: Point): Creature[] {
    const { lookup, view, me, field } = this.context;
    if (attack.area?.shape === 'targets')
      return impactOf(lookup, view, me, attack, source.aim).targets;
    const target = findCreature(view, source.aim.target);
    const aim = {
      tile: source.aim.tile ?? (target ? nearestTile(target, from) : from),
      atCreature: target !== undefined,
    };
    const footprint = footprintOf(field, attack, { at: from }, aim);
    if (footprint) return caughtIn(view, me, attack, (tile) => footprint.covers(tile));
    return target ? [target] : [];
  }

  private personal(
    effect: PersonalEffect,
    other: Creature,
    source: EffectSource,
    from: Point,
  ): number {
    const { lookup, me, weights } = this.context;
    const potency = potencyOf(lookup, me, source.paid);
    const amount = (quantity: Quantity): number => this.context.amount(quantity, source, other);
    switch (effect.action) {
      case 'damage':
        return this.damage(other, amount(effect.amount));
      case 'heal':
        return this.healing(other, amount(effect.amount) + potency);
      case 'push':
        return this.push(from, other, amount(effect.distance));
      case 'apply':
        return this.condition(other, lookup.conditions.get(effect.condition), potency);
      case 'cure':
        return sumOf(effect.conditions, (id) => this.restack(other, lookup.conditions.get(id), 0));
      case 'draw': {
        const room =
          other.kind === 'hero' ? lookup.rules.beads.hand_limit - countBeads(other.hand) : 0;
        return Math.min(amount(effect.count), room) * weights.drawnBead;
      }
      case 'discard':
        return other.kind === 'hero' ? -amount(effect.count) * weights.drawnBead : 0;
      case 'delay':
        return this.delay(other, amount(effect.ticks));
      default:
        // The rest are not plain, so they are tried out instead.
        return 0;
    }
  }

  delay(other: Creature, ticks: number): number {
    const { view, weights } = this.context;
    if (other.kind === 'monster' && !other.ally) return ticks * this.tickOf(other);
    return Math.min(-ticks, other.clock - view.now) * weights.tempo;
  }

  healing(other: Creature, amount: number): number {
    const { lookup, hpWorth, weights } = this.context;
    const wounds = other.maxHp - other.hp;
    if (wounds === 0 || conditionWith(lookup, other, (one) => one.blocks_healing)) return 0;
    if (isFoe(other)) return -Math.min(amount, wounds);
    const rescue = other.hp === 1 ? weights.lastHp / 2 : 0;
    const waste = Math.max(0, amount - wounds) / 2;
    return (Math.min(amount, wounds) + rescue - waste) * hpWorth * weights.healing;
  }

  /** The worth of making a monster wait one tick: the whole party gains that time. */
  private tickOf(monster: Monster): number {
    const { heroes, weights, boss } = this.context;
    const share = monster === boss ? (heroes.length * weights.tempo) / 2 : 0;
    return share + this.threats.averageHarmOf(monster) / 6;
  }

  /** Giving a plain condition. */
  condition(bearer: Creature, condition: Condition, potency: number): number {
    const isIdle =
      hasCondition(bearer, condition.id) || resistanceTo(this.context.lookup, bearer, condition);
    return isIdle ? 0 : this.estimate(bearer, condition, potency);
  }

  /** Changing how many stacks of any condition a creature has. */
  restack(bearer: Creature, condition: Condition, to: number, potency = 0): number {
    const { plainness } = this.context;
    const { id, boon, turns, spent_by, stats, takes, triggers } = condition;
    const from = stacksOf(bearer, id);
    if (to === from) return 0;
    if (plainness.condition(condition) && !(boon && isFoe(bearer))) {
      if (to > from) return this.estimate(bearer, condition, potency);
      const isSpent = boon || (spent_by && isFoe(bearer));
      // A condition with an end would soon have passed anyway.
      return isSpent ? 0 : -this.estimate(bearer, condition, 0) / (turns === undefined ? 1 : 2);
    }
    const left = to < from ? bearer.conditions.find((one) => one.id === id)?.turns : turns;
    const share = (to - from) * (left && turns ? left / turns : 1);
    return this.once(`${bearer.id} ${id} ${from} ${to}`, () => {
      const timeAndDamage = { ...condition, stats: { speed: stats.speed }, prevents: 0 };
      const printed = share * this.estimate(bearer, timeAndDamage, 0);
      const eachTurn = this.outlook.ofStacks(bearer, condition, from, to);
      const isInert = !(turns ?? takes ?? triggers) && Object.keys(stats).length === 0;
      if (!isInert && !spent_by && !plainness.ofHeroes.spent.has(id)) {
        return printed + (eachTurn * turnsOf(condition) * share) / (to - from);
      }
      const worth = printed + eachTurn * COUNTER[to > from ? 'gained' : 'lost'];
      // What it allows may be of no use this very turn, like a bolt with nothing to pierce.
      const isKept = to > from && worth >= 0 && !isFoe(bearer) && plainness.ofHeroes.named.has(id);
      return isKept ? Math.max(worth, COUNTER.least * (to - from)) : worth;
    });
  }

  /** One stack of a condition, by its printed numbers. */
  private estimate(bearer: Creature, condition: Condition, potency: number): number {
    const { context } = this;
    const stats = boosted(context.statsOf(bearer), condition.stats);
    const turns = turnsOf(condition);
    if (bearer.kind === 'monster' && !bearer.ally) {
      const ticks = ((condition.skips_turn ?? 0) + condition.wheel_cost) * turns;
      const burn = Math.min(condition.damage * turns, bearer.hp) * this.hpWorthOf(bearer);
      const opened = context.heroes.reduce(
        (sum, hero) => sum + this.gainAgainst(hero, bearer, {}, stats),
        0,
      );
      const held =
        (condition.stats.speed ?? 0) < 0 && distance(bearer.at, context.me.at) > 2 ? 0.3 : 0;
      return (
        ticks * this.tickOf(bearer) + burn + opened + held * this.threats.averageHarmOf(bearer)
      );
    }
    if (!condition.boon) return -conditionHarm(context, bearer, condition);
    const prevents = condition.prevents > 0 ? condition.prevents + potency : 0;
    const saved = this.threats.savedBy({
      member: bearer,
      stats,
      prevents,
      taunts: condition.taunts,
    });
    // A protection that waits until it is needed is not wasted by a harmless draw.
    const waits = prevents > 0 && condition.turns === undefined && this.threats.anyToCome();
    const kept = waits ? context.hpWorth * context.weights.keptProtection : 0;
    const { boss, weights } = context;
    return (
      Math.max(saved, kept + saved / 2) -
      condition.wheel_cost * turns * weights.tempo +
      this.gainAgainst(bearer, boss, condition.stats, context.statsOf(boss))
    );
  }

  /** How much more a hero's plain attack would do with these bonuses, against these defences. */
  private gainAgainst(
    hero: Creature,
    monster: Monster,
    bonuses: StatBonuses,
    defences: Stats,
  ): number {
    const { lookup, view, field } = this.context;
    const usual = this.context.statsOf(monster);
    const { power = 0, agility = 0 } = bonuses;
    const weaker =
      defences.armor + defences.guard + defences.evasion <
      usual.armor + usual.guard + usual.evasion;
    if (power === 0 && agility === 0 && !weaker) return 0;
    const attack = basicAttack(lookup, view, hero);
    const better = {
      ...attack,
      power: (attack.power ?? 0) + power,
      agility: (attack.agility ?? 0) + agility,
    };
    const before = resolveAttack(lookup, view, attack, hero.at, monster, usual).damage;
    const after = resolveAttack(lookup, view, better, hero.at, monster, defences).damage;
    const ready = canReach(field, attack, hero.at, monster.at) ? 0.8 : 0.2;
    return (after - before) * ready * this.hpWorthOf(monster);
  }

  private push(from: Point, victim: Creature, length: number): number {
    const { lookup, view, field } = this.context;
    if (length === 0 || distance(from, victim.at) === 0 || isImmune(lookup, victim, 'push'))
      return 0;
    const felt = field.feltBy(victim);
    const direction = length > 0 ? directionTo(from, victim.at) : directionTo(victim.at, from);
    let damage = 0;
    for (const tile of forcedPath(view, felt, victim, victim.at, direction, Math.abs(length))) {
      if (felt.at(tile).pit) damage = victim.hp;
      else if (felt.at(tile).dangerous) damage++;
    }
    return this.damage(victim, damage);
  }

  private terrain(effect: EffectOf<'terrain'>, source: EffectSource, from: Point): number {
    const { lookup, view, field } = this.context;
    const centre =
      effect.around === 'target'
        ? (source.aim.tile ?? findCreature(view, source.aim.target)?.at)
        : from;
    const area = parseArea(effect.area);
    if (!centre || area?.shape !== 'radius') return 0;
    let worth = 0;
    for (const id of lookup.terrainChanges.get(effect.effect).add) {
      const { dangerous, evasion } = lookup.terrain.get(id);
      for (const other of view.creatures) {
        if (other.defeated || distance(other.at, centre) > area.size || isImmune(lookup, other, id))
          continue;
        if (dangerous && !field.at(other.at).dangerous) worth += 1.5 * this.damage(other, 1);
        if (evasion === 0 || field.at(other.at).evasion > 0) continue;
        const stats = boosted(this.context.statsOf(other), { evasion });
        worth +=
          other.kind === 'hero' || other.ally
            ? 2 * this.threats.savedBy({ member: other, stats, prevents: 0, taunts: false })
            : -this.hpWorthOf(other);
      }
    }
    return worth;
  }
}
