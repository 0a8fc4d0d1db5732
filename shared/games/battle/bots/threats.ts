import { sumOf } from '#shared/kernel';
import { directionTo, distance, indexOf, type Point } from '#shared/tabletop/grid';
import { gapBetween } from '#shared/tabletop/squares';
import { oddsOf } from '../choices/forecast';
import { compileAttack, type MonsterMove } from '../content/machine';
import { resolveAttack, settleAttack, withBonuses } from '../rules/attack';
import { countBeads } from '../rules/beads';
import { conditionWith } from '../rules/conditions';
import { phaseOf } from '../rules/creatures';
import { reaches, spanOf } from '../rules/reach';
import { takesOf } from '../rules/stats';
import { forcedPath } from '../rules/travel';
import { STATS, type Condition, type Stats } from '../schema';
import type { Attack, Creature, Monster } from '../state';
import { turnsOf, type BotContext } from './context';

/** One move that a monster may make next, estimated: in straight lines, as a player does. */
interface Blow {
  monster: Monster;
  /** Its place, copied here because every tile is measured from it. */
  origin: Point;
  size: number;
  attack: Attack;
  weight: number;
  /** Whom it goes for, and how far the attack itself reaches. */
  rule: MonsterMove['definition']['targeting'];
  span: number;
  /** How far from where the monster stands a target can be. */
  range: number;
  /** What a hit on each of the party would cost the party. */
  harms: number[];
  /** For a wind-up that has begun: 1 for each marked tile. */
  marked: Uint8Array | null;
}

/** A change to one hero's defences, to see what it would be worth. */
export interface Protection {
  member: Creature;
  stats: Stats;
  prevents: number;
  taunts: boolean;
}

const markedTiles = new WeakMap<readonly Point[], Uint8Array>();

/** What one stack costs the party, by its printed numbers. */
export function conditionHarm(context: BotContext, member: Creature, condition: Condition): number {
  const turns = turnsOf(condition);
  // A lasting loss of a stat, as of Speed in a grip, costs about a tick for each point.
  const lost =
    condition.turns === undefined
      ? sumOf(STATS, (stat) => Math.max(0, -(condition.stats[stat] ?? 0)))
      : 0;
  const ticks = (condition.skips_turn ?? 0) + condition.wheel_cost + Math.min(lost, 2);
  const lostTime = ticks * turns * context.weights.tempo;
  const unhealed = condition.blocks_healing && member.hp < member.maxHp ? 0.3 * context.hpWorth : 0;
  return context.hurt(member, condition.damage * turns) + lostTime + unhealed;
}

/** A state that hurts by an effect alone is feared as an attack that cannot miss. */
function attackOf({ attack, reach, definition }: MonsterMove): Attack | null {
  if (attack || definition.effects.length === 0) return attack;
  for (const effect of definition.effects) {
    if (effect.action === 'attack') return compileAttack(reach.name, effect);
    if (effect.action !== 'damage' || effect.who === 'self' || effect.who === 'allies') continue;
    const area = effect.who === 'target' ? undefined : `radius ${Number(effect.within) || 99}`;
    return compileAttack(reach.name, {
      damage: effect.amount,
      range: area ? 1 : reach.range,
      area,
    });
  }
  return null;
}

function awayFrom({ origin, size }: Blow, at: Point): number {
  return gapBetween(origin, size, at[0], at[1], 1);
}

function preventedFor({ lookup }: BotContext, member: Creature): number {
  let prevented = 0;
  for (const { id, potency } of member.conditions) {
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
  member: Creature,
  protection?: Protection,
): number {
  const { lookup, view } = context;
  const stats = protection?.stats ?? context.statsOf(member);
  const { result, damage } = resolveAttack(lookup, view, attack, from, member, stats);
  const takes = context.isPlain ? 0 : (takesOf(lookup, view, member) ?? 0);
  if (result !== 'hit' || takes === 'none') return 0;
  const suffered = damage + takes - preventedFor(context, member) - (protection?.prevents ?? 0);
  let harm = context.hurt(member, suffered);
  if (suffered >= member.hp) return harm;
  for (const id of attack.applies) {
    const condition = lookup.conditions.get(id);
    // What its triggers will do is guessed at half a HP.
    harm +=
      conditionHarm(context, member, condition) + (condition.triggers ? context.hpWorth / 2 : 0);
  }
  return harm;
}

/** What the monsters may do to the party next, and how that depends on where this hero stands. */
export class Threats {
  private readonly blows: Blow[] = [];
  /** Those that are not marked yet, and would do harm. */
  private readonly feared: Blow[];
  private readonly myPlace: number;
  private readonly taunting: boolean[];

  constructor(private readonly context: BotContext) {
    const { lookup, party, me, monsters } = context;
    this.myPlace = party.indexOf(me);
    this.taunting = party.map((hero) => !!conditionWith(lookup, hero, ({ taunts }) => taunts));
    for (const monster of monsters) this.addBlows(monster);
    this.feared = this.blows.filter(({ marked, harms }) => !marked && harms.some(Boolean));
  }

  private addBlows(monster: Monster): void {
    const { lookup, view, party, field, weights } = this.context;
    const phase = phaseOf(lookup, monster);
    const stats = this.context.statsOf(monster);
    const stunned = conditionWith(lookup, monster, ({ skips_turn }) => skips_turn !== undefined);
    const odds = oddsOf(lookup, view, monster, weights.countsBeads ? undefined : phase.beads);
    for (const { move, chance } of odds) {
      const written = attackOf(move);
      if (!written) continue;
      const raised = withBonuses(written, stats);
      const against = (one: Creature): Attack => settleAttack(lookup, view, raised, monster, one);
      const attack = against(this.context.me);
      const { windup } = monster;
      const foreseen = move.definition.windup && !windup ? weights.windupFear : 1;
      let marked = windup && markedTiles.get(windup.tiles);
      if (windup && !marked) {
        markedTiles.set(windup.tiles, (marked = new Uint8Array(field.cost.length)));
        for (const tile of windup.tiles) marked[indexOf(field, tile)] = 1;
      }
      this.blows.push({
        monster,
        origin: monster.at,
        size: monster.size ?? 1,
        attack,
        rule: move.definition.targeting,
        span: spanOf(attack),
        weight: chance * foreseen * (stunned ? 0.3 : 1),
        range: spanOf(attack) + Math.max(0, move.definition.speed ?? phase.stats.speed),
        harms: party.map((hero) => harmOf(this.context, against(hero), monster.at, hero)),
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

  /** Whether any monster has a state that attacks, likely or not. */
  anyToCome(): boolean {
    const { lookup, monsters } = this.context;
    const attacks = (monster: Monster): boolean =>
      [...phaseOf(lookup, monster).states.values()].some(attackOf);
    return this.blows.length > 0 || monsters.some(attacks);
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
    for (const blow of this.feared) total += this.harmFrom(blow, at, blow.harms);
    return total;
  }

  /** How much less the party can expect to suffer with a protection. */
  savedBy(protection: Protection): number {
    const { party, me, field } = this.context;
    const place = party.indexOf(protection.member);
    const taunted = this.taunting[place]!;
    let saved = 0;
    for (const blow of this.blows) {
      const harm = harmOf(
        this.context,
        blow.attack,
        blow.monster.at,
        protection.member,
        protection,
      );
      if (blow.marked) {
        if (blow.marked[indexOf(field, protection.member.at)])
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
    const { party } = this.context;
    const { attack, span } = blow;
    const target = this.targetOf(blow, mine);
    const targetAt = target === this.myPlace ? mine : party[target]!.at;
    const away = awayFrom(blow, targetAt);
    if (away > blow.range) return 0;
    if (attack.area?.shape === 'arc') return blow.weight * this.sweepHarm(blow, mine, harms);
    let harm = harms[target]!;
    if (target === this.myPlace && harm > 0) harm += this.fallHarm(blow, mine);
    const { area } = attack;
    for (let place = 0; area && place < party.length; place++) {
      if (place === target) continue;
      const at = place === this.myPlace ? mine : party[place]!.at;
      const walk = Math.max(0, away - span);
      let share = 1;
      if (area.shape === 'radius' && attack.range > 1)
        share = distance(at, targetAt) <= area.size ? 1 : 0;
      else if (area.shape !== 'all') {
        const near = awayFrom(blow, at) <= span + walk;
        const together = walk === 0 || distance(at, targetAt) <= span;
        share =
          !near || !together ? 0 : area.shape === 'line' ? 0.2 : area.shape === 'cone' ? 0.5 : 1;
      }
      harm += share * harms[place]!;
    }
    return blow.weight * harm;
  }

  /** A monster does not turn for an arc. It may yet walk, which makes anywhere near a little unsafe. */
  private sweepHarm(blow: Blow, mine: Point, harms: readonly number[]): number {
    const { monster, attack, span, range } = blow;
    const { party, field } = this.context;
    const walks = range > span;
    let harm = 0;
    party.forEach((member, place) => {
      const at = place === this.myPlace ? mine : member.at;
      const isNear = walks && awayFrom(blow, at) <= range;
      harm += harms[place]! * (reaches(field, attack, monster, { at }) ? 1 : isNear ? 0.3 : 0);
    });
    return harm;
  }

  private targetOf(blow: Blow, mine: Point): number {
    const { rule } = blow;
    const { party } = this.context;
    let best = 0;
    let lowest = Infinity;
    for (let place = 0; place < party.length; place++) {
      const hero = party[place]!;
      const away = awayFrom(blow, place === this.myPlace ? mine : hero.at);
      let rank = (rule === 'farthest' ? -away : away) + hero.hp / 100;
      if (rule === 'weakest') rank += 1000 * hero.hp;
      else if (rule === 'strongest') rank -= 1000 * hero.hp;
      else if (rule === 'most_beads' && hero.kind === 'hero') rank -= 1000 * countBeads(hero.hand);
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
