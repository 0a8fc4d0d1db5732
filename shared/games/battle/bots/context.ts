import { clamp } from '#shared/kernel';
import { distance } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import { basicAttack } from '../rules/attack';
import { bossOf, heroById, standingHeroes, standingMonsters } from '../rules/creatures';
import { fieldOf, type Field } from '../rules/field';
import { amountOf } from '../rules/formulas';
import { scopeFor, scopeOf, statsOf } from '../rules/stats';
import type { Quantity, Stats } from '../schema';
import type { BattleView, Creature, EffectSource, Hero, Monster } from '../state';
import type { Weights } from './weights';

/** After this many rotations a bot is half as careful, so that no stand-off lasts for ever. */
const PATIENCE = 10;
/** The fall of a ward loses the battle, so it counts this many times a hero's. */
const WARD_LOSS = 4;
/** A weapon with less range than this is fought with in the front line. */
const SHOOTING_RANGE = 3;

/** A position as one hero sees it, with what every judgement needs worked out once. */
export class BotContext {
  readonly me: Hero;
  readonly heroes: Hero[];
  readonly monsters: Monster[];
  readonly boss: Monster;
  readonly field: Field;
  /** What one HP of the party is worth: more, the farther the party is behind. */
  readonly hpWorth: number;
  /** What one HP of the boss is worth: little, where the goal is not to fell it. */
  readonly bossWorth: number;
  /** What each tile between the hero and the boss is worth. */
  readonly distanceKept: number;
  private readonly stats: (Stats | undefined)[] = [];

  constructor(
    readonly lookup: ContentIndex,
    readonly view: BattleView,
    seat: string,
    readonly weights: Weights,
  ) {
    this.me = heroById(view, seat);
    this.heroes = standingHeroes(view);
    this.monsters = standingMonsters(view);
    const boss = bossOf(view);
    this.boss = boss.defeated ? (this.monsters[0] ?? boss) : boss;
    this.field = fieldOf(lookup, view.ground);
    this.bossWorth = view.goal.kind === 'survive' || view.goal.kind === 'reach' ? 0.2 : 1;
    let partyHp = 0;
    for (const hero of this.heroes) partyHp += hero.hp;
    const deficit = clamp(this.boss.hp / partyHp, 0.5, 3);
    const impatience = view.now / (PATIENCE * lookup.rules.wheel.segments);
    this.hpWorth = (weights.caution * deficit) / (1 + impatience * impatience);
    const allShoot = view.creatures.every(
      (one) =>
        one.kind !== 'hero' || one.ward || basicAttack(lookup, view, one).range >= SHOOTING_RANGE,
    );
    this.distanceKept = Math.max(
      weights.distanceKept,
      allShoot ? weights.distanceKeptByArchers : 0,
    );
  }

  statsOf(creature: Creature): Stats {
    const place = this.view.creatures.indexOf(creature);
    return (this.stats[place] ??= statsOf(this.lookup, this.view, creature));
  }

  /** What a number or formula of the hero's comes to, for one recipient. It may be negative. */
  amount(quantity: Quantity, source?: EffectSource, each?: Creature): number {
    if (typeof quantity === 'number') return quantity;
    const { lookup, view, me } = this;
    const scope = source ? scopeFor(lookup, view, source) : scopeOf(lookup, view, me);
    return amountOf(quantity, { ...scope, each }, -99);
  }

  /** What stopping a monster saves, if it is nearer to the ward than to any hero. */
  wardAtStake(monster: Monster): number {
    const ward = this.view.goal.kind === 'protect' && this.heroes.find((hero) => hero.ward);
    if (!ward) return 0;
    const away = distance(monster.at, ward.at);
    const isDrawnOff = this.heroes.some((hero) => distance(monster.at, hero.at) < away);
    return isDrawnOff ? 0 : this.hurt(ward, ward.hp) / ward.hp;
  }

  /** What it costs the party if a hero loses this much. */
  hurt(hero: Creature, damage: number): number {
    if (damage <= 0) return 0;
    const lost = damage >= hero.hp ? hero.hp + this.weights.lastHp : damage;
    const weight = hero.kind === 'hero' && hero.ward && damage >= hero.hp ? WARD_LOSS : 1;
    return weight * lost * this.hpWorth * (hero.hp - damage === 1 ? 1.15 : 1);
  }
}
