import { directionTo, distance, indexOf, type Point } from '#shared/tabletop/grid';
import { nearestTile } from '#shared/tabletop/squares';
import { oddsOf } from '../choices/forecast';
import type { MonsterMove } from '../content/machine';
import { resolveAttack, settleAttack, withBonuses } from '../rules/attack';
import { countBeads } from '../rules/beads';
import { conditionWith } from '../rules/conditions';
import { phaseOf } from '../rules/creatures';
import { spanOf } from '../rules/reach';
import { forcedPath } from '../rules/travel';
import type { Condition, Stats } from '../schema';
import type { Attack, Hero, Monster } from '../state';
import type { BotContext } from './context';

/** One move that a monster may make next, estimated: in straight lines, as a player does. */
interface Blow {
  monster: Monster;
  move: MonsterMove;
  attack: Attack;
  weight: number;
  /** How far from where the monster stands a target can be. */
  range: number;
  /** What a hit on each standing hero would cost the party. */
  harms: number[];
  /** For a wind-up that has begun: 1 for each marked tile. */
  marked: Uint8Array | null;
}

/** A change to one hero's defences, to see what it would be worth. */
export interface Protection {
  hero: Hero;
  stats: Stats;
  prevents: number;
  taunts: boolean;
}

const markedTiles = new WeakMap<readonly Point[], Uint8Array>();

export function conditionHarm(context: BotContext, hero: Hero, condition: Condition): number {
  const turns = condition.turns ?? 1;
  const ticks = (condition.skips_turn ?? 0) + condition.wheel_cost;
  const lostTime = ticks * turns * context.weights.tempo;
  const unhealed = condition.blocks_healing && hero.hp < hero.maxHp ? 0.3 * context.hpWorth : 0;
  return context.hurt(hero, condition.damage * turns) + lostTime + unhealed;
}

function preventedFor({ lookup }: BotContext, hero: Hero): number {
  let prevented = 0;
  for (const { id, potency } of hero.conditions) {
    const { prevents } = lookup.conditions.get(id);
    if (prevents > 0) prevented += prevents + potency;
  }
  return prevented;
}

/** What an attack on a hero would cost the party. */
export function harmOf(
  context: BotContext,
  attack: Attack,
  from: Point,
  hero: Hero,
  protection?: Protection,
): number {
  const { lookup, view } = context;
  const stats = protection?.stats ?? context.statsOf(hero);
  const { result, damage } = resolveAttack(lookup, view, attack, from, hero, stats);
  if (result !== 'hit') return 0;
  const suffered = damage - preventedFor(context, hero) - (protection?.prevents ?? 0);
  let harm = context.hurt(hero, suffered);
  if (suffered >= hero.hp) return harm;
  for (const id of attack.applies) harm += conditionHarm(context, hero, lookup.conditions.get(id));
  return harm;
}

/** What the monsters may do to the party next, and how that depends on where this hero stands. */
export class Threats {
  private readonly blows: Blow[] = [];
  private readonly myPlace: number;
  private readonly taunting: boolean[];

  constructor(private readonly context: BotContext) {
    const { lookup, heroes, me, monsters } = context;
    this.myPlace = heroes.indexOf(me);
    this.taunting = heroes.map((hero) => !!conditionWith(lookup, hero, ({ taunts }) => taunts));
    for (const monster of monsters) this.addBlows(monster);
  }

  private addBlows(monster: Monster): void {
    const { lookup, view, heroes, field, weights } = this.context;
    const phase = phaseOf(lookup, monster);
    const stats = this.context.statsOf(monster);
    const stunned = conditionWith(lookup, monster, ({ skips_turn }) => skips_turn !== undefined);
    const odds = oddsOf(lookup, view, monster, weights.countsBeads ? undefined : phase.beads);
    for (const { move, chance } of odds) {
      if (!move.attack) continue;
      const attack = settleAttack(
        lookup,
        view,
        withBonuses(move.attack, stats),
        monster,
        this.context.me,
      );
      const { windup } = monster;
      const foreseen = move.definition.windup && !windup ? weights.windupFear : 1;
      let marked = windup && markedTiles.get(windup.tiles);
      if (windup && !marked) {
        markedTiles.set(windup.tiles, (marked = new Uint8Array(field.cost.length)));
        for (const tile of windup.tiles) marked[indexOf(field, tile)] = 1;
      }
      this.blows.push({
        monster,
        move,
        attack,
        weight: chance * foreseen * (stunned ? 0.3 : 1),
        range: spanOf(attack) + Math.max(0, move.definition.speed ?? phase.stats.speed),
        harms: heroes.map((hero) => harmOf(this.context, attack, monster.at, hero)),
        marked: marked ?? null,
      });
    }
  }

  /** The harm that one turn of this monster does on average, once it is in reach. */
  averageHarmOf(monster: Monster): number {
    let total = 0;
    for (const { monster: owner, weight, harms } of this.blows) {
      if (owner !== monster) continue;
      for (const harm of harms) total += (weight * harm) / harms.length;
    }
    return total;
  }

  /** Whether a monster that could do harm is due by this tick. */
  anyDueBy(clock: number): boolean {
    return this.blows.some((blow) => !blow.marked && blow.monster.clock <= clock);
  }

  /** The harm from wind-ups. One that falls after `clock` costs only the step out of its way. */
  markedHarm(at: Point, clock: number): number {
    let total = 0;
    for (const blow of this.blows) {
      if (!blow.marked?.[indexOf(this.context.field, at)]) continue;
      const harm = blow.harms[this.myPlace]! + this.fallHarm(blow, at);
      total += blow.monster.clock <= clock ? harm : Math.min(harm, 2 * this.context.weights.tempo);
    }
    return total;
  }

  /** The party's expected harm from the next draws, with this hero on a tile. */
  drawnHarm(at: Point): number {
    let total = 0;
    for (const blow of this.blows) if (!blow.marked) total += this.harmFrom(blow, at, blow.harms);
    return total;
  }

  /** How much less the party can expect to suffer with a protection. */
  savedBy(protection: Protection): number {
    const { heroes, me, field } = this.context;
    const place = heroes.indexOf(protection.hero);
    const taunted = this.taunting[place]!;
    let saved = 0;
    for (const blow of this.blows) {
      const harm = harmOf(this.context, blow.attack, blow.monster.at, protection.hero, protection);
      if (blow.marked) {
        if (blow.marked[indexOf(field, protection.hero.at)])
          saved += (blow.harms[place]! - harm) / 2;
        continue;
      }
      if (harm === blow.harms[place] && !protection.taunts) continue;
      saved += this.harmFrom(blow, me.at, blow.harms);
      this.taunting[place] = taunted || protection.taunts;
      saved -= this.harmFrom(blow, me.at, blow.harms.with(place, harm));
      this.taunting[place] = taunted;
    }
    return saved;
  }

  private harmFrom(blow: Blow, mine: Point, harms: readonly number[]): number {
    const { heroes } = this.context;
    const { monster, attack } = blow;
    const target = this.targetOf(blow, mine);
    const targetAt = target === this.myPlace ? mine : heroes[target]!.at;
    const away = distance(nearestTile(monster, targetAt), targetAt);
    if (away > blow.range) return 0;
    let harm = harms[target]!;
    if (target === this.myPlace && harm > 0) harm += this.fallHarm(blow, mine);
    const { area } = attack;
    for (let place = 0; area && place < heroes.length; place++) {
      if (place === target) continue;
      const at = place === this.myPlace ? mine : heroes[place]!.at;
      const walk = Math.max(0, away - spanOf(attack));
      let share = 1;
      if (area.shape === 'radius' && attack.range > 1)
        share = distance(at, targetAt) <= area.size ? 1 : 0;
      else if (area.shape !== 'all') {
        const near = distance(monster.at, at) <= spanOf(attack) + walk;
        const together = walk === 0 || distance(at, targetAt) <= spanOf(attack);
        share =
          !near || !together ? 0 : area.shape === 'line' ? 0.2 : area.shape === 'cone' ? 0.5 : 1;
      }
      harm += share * harms[place]!;
    }
    return blow.weight * harm;
  }

  private targetOf({ monster, move }: Blow, mine: Point): number {
    const { heroes } = this.context;
    const rule = move.definition.targeting;
    let best = 0;
    let lowest = Infinity;
    for (let place = 0; place < heroes.length; place++) {
      const hero = heroes[place]!;
      const away = distance(monster.at, place === this.myPlace ? mine : hero.at);
      let rank = (rule === 'farthest' ? -away : away) + hero.hp / 100;
      if (rule === 'weakest') rank += 1000 * hero.hp;
      else if (rule === 'strongest') rank -= 1000 * hero.hp;
      else if (rule === 'most_beads') rank -= 1000 * countBeads(hero.hand);
      if (this.taunting[place]) rank -= 1e7;
      if (rank < lowest) [best, lowest] = [place, rank];
    }
    return best;
  }

  /** What being pushed from a tile would add: a pit, or hazards on the way. */
  private fallHarm({ attack, monster }: Blow, at: Point): number {
    if (attack.push === 0) return 0;
    const { view, field, me } = this.context;
    const direction = attack.push > 0 ? directionTo(monster.at, at) : directionTo(at, monster.at);
    if (direction[0] === 0 && direction[1] === 0) return 0;
    let damage = 0;
    for (const tile of forcedPath(view, field, me, at, direction, Math.abs(attack.push))) {
      if (field.at(tile).pit) damage = me.hp;
      else if (field.at(tile).dangerous) damage++;
    }
    return this.context.hurt(me, damage);
  }
}
