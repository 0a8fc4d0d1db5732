import { sumOf } from '#shared/kernel';
import { countBeads } from '../rules/beads';
import { bossOf, monsterById, standingMonsters } from '../rules/creatures';
import type { BattleView, Creature, Hero } from '../state';
import { LASTING_TURNS } from './context';
import type { Judgement } from './judgement';

/**
 * What each feature adds to the log-odds of a win. They come from a logistic regression on 36,000
 * positions of `tactical`'s own fights. Counts are for each hero.
 */
export const ODDS = {
  base: 1.2,
  hpShare: 3.85,
  standingShare: 1,
  /** Times the square root of the share of the goal that is still to do. */
  toDo: -7.7,
  bead: 0.21,
  consumable: 0.63,
  boon: 0.5,
  bane: -0.2,
  minion: -0.45,
  /** For each tick by which the party's turns come before the boss's. */
  lead: 0.25,
  /** For one point of `tactical`'s worth. */
  point: 0.2,
};

function hpShareOf(creatures: readonly Creature[]): number {
  return sumOf(creatures, ({ hp }) => hp) / sumOf(creatures, ({ maxHp }) => maxHp);
}

/** Values the positions that may follow the one being judged. */
export class Prospects {
  constructor(private readonly judgement: Judgement) {}

  chanceToWin(state: BattleView): number {
    if (state.ending) return Number(state.ending === 'victory');
    const heroes = state.creatures.filter((one): one is Hero => one.kind === 'hero' && !one.ward);
    const standing = heroes.filter(({ defeated }) => !defeated);
    const boss = bossOf(state);
    const wards = this.later(state, this.judgement.context.aims.wards);
    const minions = standingMonsters(state).filter((one) => one !== boss);
    const lead = boss.clock - sumOf(standing, ({ clock }) => clock) / standing.length;
    const counted = sumOf(standing, (hero) => this.assetsOf(hero)) + ODDS.minion * minions.length;
    const odds =
      ODDS.base +
      ODDS.hpShare *
        (wards.length ? (hpShareOf(heroes) + hpShareOf(wards)) / 2 : hpShareOf(heroes)) +
      (ODDS.standingShare * standing.length + counted) / heroes.length +
      ODDS.toDo * Math.sqrt(this.toDo(state, standing)) +
      (boss.defeated || standing.length === 0 ? 0 : ODDS.lead * lead) +
      ODDS.point * this.groundwork(state);
    return 1 / (1 + Math.exp(-odds));
  }

  private later(state: BattleView, creatures: readonly Creature[]): Creature[] {
    return state.creatures.filter(({ id }) => creatures.some((one) => one.id === id));
  }

  private assetsOf({ hand, gear, conditions }: Hero): number {
    const { lookup } = this.judgement.context;
    const consumables = gear.backpack.filter((id) => lookup.items.find(id)?.kind === 'consumable');
    const lot = sumOf(conditions, ({ id, turns }) => {
      if (lookup.conditions.get(id).boon) return ODDS.boon;
      return ODDS.bane * (turns === null ? LASTING_TURNS / 2 : 1);
    });
    return ODDS.bead * countBeads(hand) + ODDS.consumable * consumables.length + lot;
  }

  /** From 1 to 0: the HP of the targets, the way to the exit, and the time to hold out. */
  private toDo(state: BattleView, heroes: Hero[]): number {
    const { context, positions } = this.judgement;
    const { targets, exits } = context.aims;
    const { reliefAt, now, goal, ground } = state;
    const shares: number[] = [];
    if (targets.length > 0) shares.push(hpShareOf(this.later(state, targets)));
    if (reliefAt) shares.push(Math.max(0, 1 - now / reliefAt));
    if (exits.length > 0) {
      const far = ground.width + ground.height;
      const ways = heroes.map(({ at }) => Math.min(1, positions.wayOut(at) / far));
      shares.push(goal.kind === 'reach' ? Math.min(1, ...ways) : Math.max(0, ...ways));
    }
    return shares.length > 0 ? sumOf(shares, (share) => share) / shares.length : 0.5;
  }

  /** The damage since to parts, and to minions that prop up the boss, which pays off only later. */
  private groundwork(state: BattleView): number {
    const { context, evaluator } = this.judgement;
    if (context.isPlain) return 0;
    return sumOf(context.monsters, (was) => {
      const now = monsterById(state, was.id);
      return evaluator.chipping(was, now) + (was.hp - now.hp) * evaluator.propping(was);
    });
  }
}
