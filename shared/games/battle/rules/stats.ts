import { distance } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { Term } from '../events';
import { STATS, type Stat, type StatBonuses, type Stats } from '../schema';
import type { BattleState, Creature } from '../state';
import { machineOf, moveOf, phaseOf } from './creatures';
import { loadoutOf } from './loadout';

export type StatSheet = Record<Stat, { total: number; terms: Term[] }>;

type SourceListener = (source: string, bonuses: StatBonuses) => void;

function add(stats: Stats, bonuses: StatBonuses): void {
  stats.armor += bonuses.armor ?? 0;
  stats.guard += bonuses.guard ?? 0;
  stats.evasion += bonuses.evasion ?? 0;
  stats.speed += bonuses.speed ?? 0;
  stats.power += bonuses.power ?? 0;
  stats.agility += bonuses.agility ?? 0;
}

/**
 * A creature's stats as they stand. Power, Agility and a hero's Speed are bonuses to its attacks
 * and moves, so they can be negative; the others stop at 0. `onSource` is told of each source.
 */
export function statsOf(
  lookup: ContentIndex,
  state: BattleState,
  creature: Creature,
  onSource?: SourceListener,
): Stats {
  const stats = { armor: 0, guard: 0, evasion: 0, speed: 0, power: 0, agility: 0 };
  if (creature.kind === 'hero') {
    const loadout = loadoutOf(lookup, creature);
    add(stats, loadout.stats);
    if (onSource)
      for (const term of loadout.terms) onSource(term.source, { [term.stat]: term.amount });
  } else {
    const base = phaseOf(lookup, creature).stats;
    const { name, definition } = moveOf(lookup, creature);
    const speed = (definition.speed ?? base.speed) - base.speed;
    add(stats, base);
    stats.guard += definition.guard;
    stats.speed += speed;
    onSource?.('Base', base);
    onSource?.(name, { guard: definition.guard, speed });
  }
  add(stats, creature.bonuses);
  onSource?.('Scenario', creature.bonuses);

  for (const { id } of creature.conditions) {
    const condition = lookup.conditions.get(id);
    add(stats, condition.stats);
    onSource?.(condition.name, condition.stats);
  }
  for (const other of state.creatures) {
    if (other.kind !== 'monster' || other.defeated || other.id === creature.id) continue;
    const { aura } = machineOf(lookup, other).definition;
    if (!aura || distance(other.at, creature.at) > (aura.range ?? Infinity)) continue;
    const bonuses = creature.kind === 'monster' ? aura.allies : aura.enemies;
    add(stats, bonuses);
    onSource?.(other.name, bonuses);
  }

  stats.armor = Math.max(0, stats.armor);
  stats.guard = Math.max(0, stats.guard);
  stats.evasion = Math.max(0, stats.evasion);
  if (creature.kind === 'monster') stats.speed = Math.max(0, stats.speed);
  return stats;
}

/** Each stat with its sources. */
export function statSheet(lookup: ContentIndex, state: BattleState, creature: Creature): StatSheet {
  const sources: [string, StatBonuses][] = [];
  const stats = statsOf(lookup, state, creature, (name, bonuses) => sources.push([name, bonuses]));
  const lines = STATS.map((stat) => {
    const terms = sources.map(([source, bonuses]) => ({ source, amount: bonuses[stat] ?? 0 }));
    return [stat, { total: stats[stat], terms: terms.filter((term) => term.amount !== 0) }];
  });
  return Object.fromEntries(lines) as StatSheet;
}
