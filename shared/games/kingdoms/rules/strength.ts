import { sumOf } from '#shared/kernel';
import type { Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import { bonusApplies, type Against } from '../schema';
import type { Boost, Side } from '../state';

/** The kind of an enemy army, as far as bonuses depend on it. */
export type Makeup = Exclude<Against, 'anyone'>;
export const MAKEUPS: readonly Makeup[] = ['infantry_alone', 'ranged'];

/** An army's totals against each kind of enemy. */
export interface Force {
  makeup: Makeup;
  printed: number;
  defense: number;
  boosts: Record<Makeup, Boost[]>;
  strength: Record<Makeup, number>;
}

export function forceOf(rules: ContentIndex, army: Pile): Force {
  const creatures = rules.creaturesIn(army);
  const artifacts = rules.artifactsIn(army);
  const printed = sumOf(creatures, ({ attack }) => attack);
  const force: Force = {
    makeup: creatures.some(({ trait }) => trait === 'ranged') ? 'ranged' : 'infantry_alone',
    printed,
    defense: sumOf([...creatures, ...artifacts], ({ defense }) => defense),
    boosts: { infantry_alone: [], ranged: [] },
    strength: { infantry_alone: printed, ranged: printed },
  };
  const add = (against: Against, boost: Boost): void => {
    if (boost.amount === 0) return;
    for (const enemy of against === 'anyone' ? MAKEUPS : [against]) {
      force.boosts[enemy].push(boost);
      force.strength[enemy] += boost.amount;
    }
  };
  for (const { id, attack, against } of artifacts) {
    add(against, { source: 'artifact', id, amount: attack });
  }
  for (const bonus of rules.bonuses) {
    const amount = sumOf(creatures, (creature) =>
      bonusApplies(creature, bonus) ? bonus.attack : 0,
    );
    add(bonus.against, { source: 'bonus', id: bonus.id, amount });
  }
  return force;
}

export function sideOf(seat: string, force: Force, { makeup }: Force): Side {
  const { printed, defense, boosts, strength } = force;
  return { seat, printed, boosts: boosts[makeup], strength: strength[makeup], defense };
}

/** Above 0 if the first wins their clash, below 0 if the second does. */
export function compareForces(one: Force, other: Force): number {
  return one.strength[other.makeup] - other.strength[one.makeup] || one.defense - other.defense;
}
