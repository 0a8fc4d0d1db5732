import { sumOf } from '#shared/kernel';
import { distanceBetween } from '#shared/tabletop/squares';
import { findExtraStat, type ContentIndex } from '../content/content-index';
import type { Term } from '../events';
import {
  STATS,
  type ExtraStat,
  type Stat,
  type StatChanges,
  type Stats,
  type Takes,
} from '../schema';
import type { BattleState, Creature, EffectSource } from '../state';
import { areAllies, findCreature, machineOf, moveOf, phaseOf } from './creatures';
import { holds, type Scope } from './formulas';
import { loadoutOf } from './loadout';

export type StatSheet = Record<Stat, { total: number; terms: Term[] }>;

export type ExtraStatLine = ExtraStat & StatSheet[Stat];

/** `times` is for a condition's stacks. */
type SourceListener = (source: string, bonuses: StatChanges, times?: number) => void;

export function addStats(stats: Stats, bonuses: Partial<Stats>, times = 1): void {
  // Most have one key or none, so this is quicker than reading all six.
  for (const key in bonuses) {
    if (Object.hasOwn(stats, key)) stats[key as Stat] += (bonuses[key as Stat] ?? 0) * times;
  }
}

function readStat(
  { lookup, state }: Scope,
  creature: Creature,
  name: string,
  inAura = false,
): number {
  const stat = STATS.find((known) => known === name);
  if (stat) return statsOf(lookup, state, creature, undefined, inAura)[stat];
  const extra = findExtraStat(lookup, name);
  return extra ? extraStatOf(lookup, state, creature, extra, inAura).total : 0;
}

const readStatInAura: Scope['statOf'] = (scope, creature, name) =>
  readStat(scope, creature, name, true);

export function scopeOf(
  lookup: ContentIndex,
  state: BattleState,
  self?: Creature,
  target?: Creature,
  source?: Scope['source'],
  each?: Creature,
): Scope {
  return { lookup, state, self, target, each, source, statOf: readStat };
}

/** The scope of an effect, or of an action that is being aimed. */
export function scopeFor(lookup: ContentIndex, state: BattleState, source: EffectSource): Scope {
  const [self, target] = [
    findCreature(state, source.actor),
    findCreature(state, source.aim.target),
  ];
  return scopeOf(lookup, state, self, target, source);
}

/**
 * What a monster's aura adds to a creature, if it reaches it. The stats that an aura's formula
 * reads leave out every aura that has a formula, so that none can depend on itself.
 */
function auraOn(
  lookup: ContentIndex,
  state: BattleState,
  bearer: Creature,
  each: Creature,
  inAura = false,
): StatChanges | undefined {
  if (bearer.kind !== 'monster' || bearer.defeated) return undefined;
  const { aura } = machineOf(lookup, bearer);
  if (!aura) return undefined;
  const changes =
    bearer.id === each.id ? aura.self : areAllies(bearer, each) ? aura.allies : aura.enemies;
  if (!changes || distanceBetween(bearer, each) > (aura.range ?? Infinity)) return undefined;
  if (aura.if === undefined && aura.where === undefined) return changes;
  const scope = { ...scopeOf(lookup, state, bearer), each, statOf: readStatInAura };
  return !inAura && holds(aura.if, scope) && holds(aura.where, scope) ? changes : undefined;
}

export function addTakes(a: Takes | undefined, b: Takes | undefined): Takes | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  return a === 'none' || b === 'none' ? 'none' : a + b;
}

/** What conditions and auras do to all damage that a creature takes, if anything. */
export function takesOf(
  lookup: ContentIndex,
  state: BattleState,
  creature: Creature,
): Takes | undefined {
  let takes: Takes | undefined;
  for (const { id } of creature.conditions)
    takes = addTakes(takes, lookup.conditions.get(id).takes);
  for (const other of state.creatures)
    takes = addTakes(takes, auraOn(lookup, state, other, creature)?.takes);
  return takes;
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
  inAura = false,
): Stats {
  let stats: Stats;
  if (creature.kind === 'hero') {
    const loadout = loadoutOf(lookup, creature);
    stats = { ...loadout.stats };
    if (onSource)
      for (const term of loadout.terms) onSource(term.source, { [term.stat]: term.amount });
  } else {
    const base = phaseOf(lookup, creature).stats;
    const { name, definition } = moveOf(lookup, creature);
    const speed = (definition.speed ?? base.speed) - base.speed;
    const { armor, evasion, power, agility } = base;
    const guard = base.guard + definition.guard;
    stats = { armor, guard, evasion, speed: base.speed + speed, power, agility };
    onSource?.('Base', base);
    onSource?.(name, { guard: definition.guard, speed });
  }
  addStats(stats, creature.bonuses);
  onSource?.('Scenario', creature.bonuses);

  for (const { id, stacks } of creature.conditions) {
    const condition = lookup.conditions.get(id);
    addStats(stats, condition.stats, stacks);
    onSource?.(condition.name, condition.stats, stacks);
  }
  for (const other of state.creatures) {
    const bonuses = auraOn(lookup, state, other, creature, inAura);
    if (!bonuses) continue;
    addStats(stats, bonuses);
    onSource?.(other.name, bonuses);
  }

  stats.armor = Math.max(0, stats.armor);
  stats.guard = Math.max(0, stats.guard);
  stats.evasion = Math.max(0, stats.evasion);
  if (creature.kind === 'monster') stats.speed = Math.max(0, stats.speed);
  return stats;
}

function termsOf(
  lookup: ContentIndex,
  state: BattleState,
  creature: Creature,
  stat: string,
  inAura = false,
): Term[] {
  const terms: Term[] = [];
  const note: SourceListener = (source, { [stat]: amount }, times = 1) => {
    if (typeof amount === 'number' && amount !== 0) terms.push({ source, amount: amount * times });
  };
  statsOf(lookup, state, creature, note, inAura);
  return terms;
}

function extraStatOf(
  lookup: ContentIndex,
  state: BattleState,
  creature: Creature,
  { id, name }: ExtraStat,
  inAura = false,
): ExtraStatLine {
  const terms = termsOf(lookup, state, creature, id, inAura);
  return {
    id,
    name,
    total: Math.max(
      0,
      sumOf(terms, ({ amount }) => amount),
    ),
    terms,
  };
}

/** Each of the six stats with its sources. */
export function statSheet(lookup: ContentIndex, state: BattleState, creature: Creature): StatSheet {
  const stats = statsOf(lookup, state, creature);
  const lines = STATS.map((stat) => [
    stat,
    { total: stats[stat], terms: termsOf(lookup, state, creature, stat) },
  ]);
  return Object.fromEntries(lines) as StatSheet;
}

/** Each of the content's `extra_stats` with its sources. */
export function extraStatSheet(
  lookup: ContentIndex,
  state: BattleState,
  creature: Creature,
): ExtraStatLine[] {
  return lookup.stats.slice(STATS.length).map((stat) => extraStatOf(lookup, state, creature, stat));
}
