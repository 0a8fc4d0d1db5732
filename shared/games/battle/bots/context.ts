import { clamp, sumOf } from '#shared/kernel';
import { distanceBetween } from '#shared/tabletop/squares';
import { sandbox } from '../choices/preview';
import type { ContentIndex } from '../content/content-index';
import { basicAttack } from '../rules/attack';
import { bossOf, heroById, isFoe, standingHeroes, standingMonsters } from '../rules/creatures';
import { fieldOf, type Field } from '../rules/field';
import { amountOf } from '../rules/formulas';
import type { Play } from '../rules/play';
import { scopeFor, scopeOf, statsOf, takesOf } from '../rules/stats';
import { resolvePending } from '../rules/turns';
import type { Condition, Quantity, Stats } from '../schema';
import type { BattleView, Creature, EffectSource, Hero, Monster } from '../state';
import { aimsOf, type Aims } from './aims';
import { Plainness } from './plainness';
import type { Weights } from './weights';

/** For how many turns a change without an end is taken to matter. */
export const LASTING_TURNS = 4;
/** After this many rotations a bot is half as careful, so that no stand-off lasts for ever. */
const PATIENCE = 10;
/** The fall of a ward loses the battle, so it counts this many times a hero's. */
const WARD_LOSS = 4;
/** A weapon with less range than this is fought with in the front line. */
const SHOOTING_RANGE = 3;

/** What came of trying something on a copy. */
export interface Trial {
  after: BattleView;
  /** How many beads were paid. */
  paid: number;
  /** Whether it set off a trigger of a monster. */
  isAnswered: boolean;
}

/** What lasting changes are worth, each worked out once. */
export type Memory = Map<string, number>;

export function turnsOf({ turns, spent_by }: Condition): number {
  return turns ?? (spent_by ? 1 : LASTING_TURNS);
}

/** A position as one hero sees it, with what every judgement needs worked out once. */
export class BotContext {
  readonly me: Hero;
  readonly heroes: Hero[];
  /** The heroes, and the monsters on their side. */
  readonly party: Creature[];
  readonly monsters: Monster[];
  readonly boss: Monster;
  readonly field: Field;
  readonly aims: Aims;
  readonly plainness: Plainness;
  /** Whether every creature that stands is plain, and the goal too. */
  readonly isPlain: boolean;
  /** Whether it tries every action out by the real rules, since numbers may not say all. */
  readonly triesOut: boolean;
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
    readonly memory: Memory = new Map(),
  ) {
    this.me = heroById(view, seat);
    this.heroes = standingHeroes(view);
    this.monsters = standingMonsters(view);
    const boss = bossOf(view);
    this.boss = boss.defeated ? (this.monsters[0] ?? boss) : boss;
    this.field = fieldOf(lookup, view.ground);
    this.party = view.creatures.filter((one) => !one.defeated && !isFoe(one));
    this.aims = aimsOf(lookup, view, this.me);
    const plainness = (this.plainness = Plainness.of(lookup));
    this.isPlain =
      view.goal.kind !== 'custom' &&
      view.creatures.every((one) => one.defeated || plainness.creature(one));
    this.triesOut = !this.isPlain && !weights.isHasty;
    this.bossWorth = this.aims.targets.includes(this.boss) ? 1 : 0.2;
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

  /** What a hit for this much takes from a creature. */
  suffered(creature: Creature, damage: number): number {
    const takes = this.isPlain ? 0 : (takesOf(this.lookup, this.view, creature) ?? 0);
    return takes === 'none' ? 0 : Math.max(0, damage + takes);
  }

  /** What a number or formula of the hero's comes to, for one recipient. It may be negative. */
  amount(quantity: Quantity, source?: EffectSource, each?: Creature): number {
    if (typeof quantity === 'number') return quantity;
    const { lookup, view, me } = this;
    const scope = source ? scopeFor(lookup, view, source) : scopeOf(lookup, view, me);
    return amountOf(quantity, { ...scope, each }, -99);
  }

  /** Resolves what `begin` starts, and all that it sets off. No hero reacts. */
  tryOut(begin: (play: Play) => unknown, view = this.view): Trial {
    const { play, events } = sandbox(this.lookup, view);
    play.unasked = true;
    for (const one of play.state.creatures) if (one.kind === 'hero') one.reacted = true;
    begin(play);
    resolvePending(play);
    return {
      after: play.state,
      paid: sumOf(events, (one) =>
        one.type === 'beads_discarded' && one.paid ? one.beads.length : 0,
      ),
      isAnswered: events.some(
        (one) => one.type === 'triggered' && this.monsters.some(({ id }) => id === one.creature),
      ),
    };
  }

  /** What stopping a monster saves, if it is nearer to a ward that nobody plays than to any hero. */
  wardAtStake(monster: Monster): number {
    const ward = this.aims.wards.find((one) => one.kind === 'monster' || one.ward);
    if (!ward) return 0;
    const away = distanceBetween(monster, ward);
    const isDrawnOff = this.heroes.some((hero) => distanceBetween(monster, hero) < away);
    return isDrawnOff ? 0 : this.hurt(ward, ward.hp) / ward.hp;
  }

  /** What it costs the party if one of it loses this much. */
  hurt(member: Creature, damage: number): number {
    if (damage <= 0) return 0;
    const falls = damage >= member.hp;
    const lost = falls ? member.hp + this.weights.lastHp : damage;
    const weight = falls && this.aims.wards.includes(member) ? WARD_LOSS : 1;
    return weight * lost * this.hpWorth * (member.hp - damage === 1 ? 1.15 : 1);
  }
}
