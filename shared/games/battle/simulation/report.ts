import type { ContentIndex } from '../content/content-index';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../schema';
import { partsOf, TABLES, type Trait } from './stats';
import {
  estimateOf,
  histogramOf,
  medianOf,
  type Estimate,
  type Histogram,
} from '#shared/simulation/statistics';
import { rowsOf, type Tally } from '#shared/simulation/tally';

/** Something that happens in fights, and how much of it an average fight has. */
export interface Usage {
  /** The creature behind it. Empty for terrain, conditions and the party as a whole. */
  owner: string;
  name: string;
  perFight: number;
}

/** The fights whose party had a weapon, an armour, a class or a score. */
export interface TraitRate extends Estimate {
  id: string;
  name: string;
}

export interface Spread {
  median: number;
  all: Histogram;
  byEnding: Record<string, Histogram>;
}

/** A battle's tally, as people read it. */
export interface BattleReport extends Estimate {
  outcomes: Record<string, number>;
  samples: Record<string, number[]>;
  bossDraws: Spread;
  /** The length of fights, in rotations of the wheel. */
  rotations: Spread;
  damageToHeroes: Usage[];
  damageToMonsters: Usage[];
  states: Usage[];
  actions: Usage[];
  weapons: TraitRate[];
  armor: TraitRate[];
  classes: TraitRate[];
  attributes: Record<Attribute, TraitRate[]>;
}

function spreadOf(tally: Tally, table: (ending: string) => string): Spread {
  const tables = Object.keys(tally.outcomes).map(
    (ending) => [ending, rowsOf(tally, table(ending))] as const,
  );
  const all = histogramOf(...tables.map(([, rows]) => rows));
  const byEnding = Object.fromEntries(tables.map(([ending, rows]) => [ending, histogramOf(rows)]));
  return { median: medianOf(all), all, byEnding };
}

function usageOf(tally: Tally, table: string): Usage[] {
  return [...rowsOf(tally, table)]
    .map(([key, total]) => ({ ...partsOf(key), perFight: total / tally.runs }))
    .sort((a, b) => b.perFight - a.perFight);
}

function ratesOf(tally: Tally, trait: Trait, nameOf: (id: string) => string): TraitRate[] {
  const wins = rowsOf(tally, TABLES.winsWith(trait));
  return [...rowsOf(tally, TABLES.runsWith(trait))].map(([id, runs]) => ({
    id,
    name: nameOf(id),
    ...estimateOf({ runs, wins: wins.get(id) ?? 0 }),
  }));
}

export function battleReport(lookup: ContentIndex, tally: Tally): BattleReport {
  const ranked = (trait: Trait, nameOf: (id: string) => string): TraitRate[] =>
    ratesOf(tally, trait, nameOf).sort((a, b) => b.rate - a.rate);
  const scores = ATTRIBUTES.map((attribute) => [
    attribute,
    ratesOf(tally, attribute, (score) => `${ATTRIBUTE_NAMES[attribute]} ${score}`),
  ]);
  return {
    ...estimateOf(tally),
    outcomes: tally.outcomes,
    samples: tally.samples,
    bossDraws: spreadOf(tally, TABLES.bossDraws),
    rotations: spreadOf(tally, TABLES.rotations),
    damageToHeroes: usageOf(tally, TABLES.damageToHeroes),
    damageToMonsters: usageOf(tally, TABLES.damageToMonsters),
    states: usageOf(tally, TABLES.states),
    actions: usageOf(tally, TABLES.actions),
    weapons: ranked('weapon', (id) => lookup.weapons.find(id)?.name ?? id),
    armor: ranked('armor', (id) => lookup.items.find(id)?.name ?? (id || 'No armour')),
    classes: ranked('class', (id) => lookup.classes.find(id)?.name ?? id),
    attributes: Object.fromEntries(scores) as BattleReport['attributes'],
  };
}
