import { sumOf } from '#shared/kernel';
import { findGear, gearName, type ContentIndex } from '../content/content-index';
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  LIMITS,
  SLOTS,
  STATS,
  type Attributes,
  type Build,
} from '../schema';
import type { Attack } from '../state';
import { weaponAttack, withBonuses } from './attack';
import { gearProblems } from './inventory';
import { timesGranted, trainingProblem } from './levels';
import { computeLoadout, type Loadout, type Makeup } from './loadout';
import type { ExtraStatLine, StatSheet } from './stats';

export interface BuildProblem {
  /** A dotted path into the build, such as `name`, `attributes.str` or `gear.shield`. */
  field: string;
  reason: string;
}

export function pointsLeft(lookup: ContentIndex, attributes: Attributes): number {
  return ATTRIBUTES.reduce((left, key) => left - attributes[key], lookup.rules.attributes.points);
}

function nameProblem(name: string): string | null {
  const length = [...new Intl.Segmenter().segment(name.trim())].length;
  if (length === 0) return 'A hero needs a name.';
  if (length <= LIMITS.name) return null;
  return `A name has at most ${LIMITS.name} characters; this one has ${length}.`;
}

/** Every way in which a new hero breaks the rules. None means that it is legal. */
export function checkBuild(lookup: ContentIndex, build: Build): BuildProblem[] {
  const { attributes: limits, inventory } = lookup.rules;
  const problems: BuildProblem[] = [];
  const note = (field: string, reason: string): void => void problems.push({ field, reason });

  const badName = nameProblem(build.name);
  if (badName) note('name', badName);
  if (!lookup.classes.find(build.class))
    note('class', `There is ${lookup.classes.missing(build.class)}`);
  for (const key of ATTRIBUTES) {
    const score = build.attributes[key];
    if (score >= limits.min && score <= limits.max) continue;
    note(
      `attributes.${key}`,
      `${ATTRIBUTE_NAMES[key]} must be ${limits.min} to ${limits.max}, not ${score}.`,
    );
  }
  const left = pointsLeft(lookup, build.attributes);
  if (left > 0) note('attributes', `Spend all ${limits.points} attribute points: ${left} left.`);
  const earned = timesGranted(lookup, build.training, 'attribute');
  if (left + earned < 0)
    note(
      'attributes',
      `There are ${limits.points + earned} attribute points: ${-left - earned} too many.`,
    );
  const badTraining = trainingProblem(lookup, build);
  if (badTraining) note('training', badTraining);

  if (build.gear.weapon === undefined && !build.training)
    note('gear.weapon', 'A hero needs a weapon.');
  for (const { field, reason } of gearProblems(lookup, build.gear)) note(`gear.${field}`, reason);
  // In a campaign a hero carries whatever it has come by.
  if (build.training) return problems;
  for (const field of [...SLOTS, 'backpack'] as const) {
    const rare = [build.gear[field]].flat().find((id) => findGear(lookup, id)?.campaign_only);
    if (rare) note(`gear.${field}`, `${gearName(lookup, rare)} is found only in campaigns.`);
  }
  const consumables = build.gear.backpack.filter(
    (id) => lookup.items.find(id)?.kind === 'consumable',
  );
  if (consumables.length > inventory.starting_consumables) {
    note(
      'gear.backpack',
      `A new hero takes at most ${inventory.starting_consumables} consumables.`,
    );
  }
  return problems;
}

export function makeupOf({ class: heroClass, attributes, gear, training }: Build): Makeup {
  return { class: heroClass, attributes, ownAttack: null, gear, training };
}

export type BuildSheet = Omit<Loadout, 'stats'> & {
  stats: StatSheet;
  extraStats: ExtraStatLine[];
  attack: Attack;
};

/** A build's numbers outside any battle. The build need not be legal yet. */
export function buildSheet(lookup: ContentIndex, build: Build): BuildSheet {
  const loadout = computeLoadout(lookup, makeupOf(build));
  const lines = STATS.map((stat) => {
    const terms = loadout.terms.filter((term) => term.stat === stat);
    const isBonus = stat === 'power' || stat === 'agility' || stat === 'speed';
    return [stat, { total: Math.max(isBonus ? -Infinity : 0, loadout.stats[stat]), terms }];
  });
  const extraStats = lookup.stats.slice(STATS.length).map(({ id, name }) => {
    const terms = loadout.terms.filter((term) => term.stat === id);
    return {
      id,
      name,
      total: Math.max(
        0,
        sumOf(terms, ({ amount }) => amount),
      ),
      terms,
    };
  });
  return {
    ...loadout,
    extraStats,
    stats: Object.fromEntries(lines) as StatSheet,
    attack: withBonuses(weaponAttack(lookup, loadout), loadout.stats),
  };
}
