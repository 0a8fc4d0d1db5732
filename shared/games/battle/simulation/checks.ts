import { sumOf } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import type { MonsterMachine, MonsterPhase } from '../content/machine';
import { STATS, type BattleSetup, type Build, type StatBonuses } from '../schema';
import { groupBuilds, type BuildGroup } from './builds';
import {
  deadEndsIn,
  neverReached,
  performedMoves,
  reachableMoves,
  unreachableIn,
} from '../content/flow';
import {
  heroDamageSources,
  hurts,
  monsterDamageSource,
  monsterTarget,
  targetOf,
  type DamageSource,
} from './damage-check';
import { abilitiesLeftOut } from './left-out';
import { monstersIn } from './plan';

export interface BuildSet {
  count: number;
  /** A few of them, picked far apart. */
  examples: Build[];
}

export interface PhaseCheck {
  name: string;
  /** Builds that none of its states can hurt. */
  immune: BuildSet;
  /** Builds that cannot hurt it in any of its states, even with beads. */
  harmless: BuildSet;
  /** Builds that can hurt it only by paying beads. */
  needBeads: BuildSet;
  /** State ids. */
  unreachable: string[];
  deadEnds: string[];
}

/**
 * What is certain about a monster, from printed numbers alone: before conditions, terrain, auras,
 * reactions and consumables.
 */
export interface MonsterCheck {
  id: string;
  name: string;
  /** How many legal builds there are: every class, spread of attributes and set of worn gear. */
  builds: number;
  /** Builds that it can hurt in no phase. */
  immune: BuildSet;
  /** Builds that cannot hurt it in at least one phase, and so cannot finish it alone. */
  harmless: BuildSet;
  /** Ids of the states that no phase reaches. */
  unreachable: string[];
  phases: PhaseCheck[];
  /** Abilities that these figures ignore, in words. With any, they are no longer certain. */
  leftOut: string[];
}

interface Population {
  defenders: BuildGroup[];
  attackers: (BuildGroup & { blows: DamageSource[] })[];
}

const EXAMPLES = 3;
const populations = new WeakMap<ContentIndex, Population>();

function populationOf(lookup: ContentIndex): Population {
  const known = populations.get(lookup);
  if (known) return known;
  const defenders = groupBuilds(lookup, ({ stats }) => [stats.armor, stats.guard, stats.evasion]);
  const attackers = groupBuilds(lookup, (loadout) => {
    const { makeup, stats, meleePower, mindPower, agilityBonus } = loadout;
    const bonuses = [stats.power, stats.agility, meleePower, mindPower, agilityBonus];
    return [makeup.class, makeup.gear.weapon, makeup.gear.off_hand, ...bonuses];
  }).map((group) => ({ ...group, blows: heroDamageSources(lookup, group.loadout) }));
  populations.set(lookup, { defenders, attackers });
  return { defenders, attackers };
}

function setOf(groups: readonly BuildGroup[]): BuildSet {
  const stride = Math.ceil(groups.length / EXAMPLES);
  return {
    count: sumOf(groups, ({ count }) => count),
    examples: groups.filter((_, index) => index % stride === 0).map(({ example }) => example),
  };
}

function sift(
  lookup: ContentIndex,
  monster: MonsterMachine,
  phase: MonsterPhase,
  bonuses: StatBonuses,
) {
  const { defenders, attackers } = populationOf(lookup);
  const stats = { ...phase.stats };
  for (const stat of STATS) stats[stat] += bonuses[stat] ?? 0;
  const threats = performedMoves(phase).map((move) => monsterDamageSource(move, stats));
  // States differ only in their Guard, so the lowest is the one opening that matters.
  const [opening] = reachableMoves(phase)
    .map((move) => monsterTarget(monster, move, stats))
    .sort((a, b) => a.guard - b.guard);
  const lands = (blow: DamageSource): boolean =>
    opening !== undefined && hurts(lookup, blow, opening);

  const blunt = attackers.filter(({ blows }) => !blows.some((blow) => !blow.paid && lands(blow)));
  const { paying = [], harmless = [] } = Object.groupBy(blunt, ({ blows }) =>
    blows.some(lands) ? 'paying' : 'harmless',
  );
  const immune = defenders.filter(
    ({ loadout }) => !threats.some((blow) => hurts(lookup, blow, targetOf(loadout.stats))),
  );
  return { phase, immune, harmless, paying };
}

/** `bonuses` is what a scenario adds to the monster's stats. */
export function checkMonster(
  lookup: ContentIndex,
  id: string,
  bonuses: StatBonuses = {},
): MonsterCheck {
  const monster = lookup.monsters.get(id);
  const { defenders } = populationOf(lookup);
  const sifted = monster.phases.map((phase) => sift(lookup, monster, phase, bonuses));
  return {
    id,
    name: monster.name,
    builds: setOf(defenders).count,
    immune: setOf(defenders.filter((one) => sifted.every(({ immune }) => immune.includes(one)))),
    harmless: setOf([...new Set(sifted.flatMap(({ harmless }) => harmless))]),
    unreachable: neverReached(monster),
    leftOut: abilitiesLeftOut(lookup, monster),
    phases: sifted.map(({ phase, immune, harmless, paying }) => ({
      name: phase.name,
      immune: setOf(immune),
      harmless: setOf(harmless),
      needBeads: setOf(paying),
      unreachable: unreachableIn(phase),
      deadEnds: deadEndsIn(phase),
    })),
  };
}

/** Checks each kind of monster in a fight: the boss first, with what the set-up adds to it. */
export function checkFight(lookup: ContentIndex, setup: BattleSetup): MonsterCheck[] {
  return monstersIn(lookup, setup).map(({ id }, index) =>
    checkMonster(lookup, id, index === 0 ? setup.monsters[0]?.stats : {}),
  );
}
