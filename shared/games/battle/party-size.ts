import { clamp, counted, listed, sentences } from '#shared/kernel';
import type { ContentIndex } from './content/content-index';
import type { MonsterMachine } from './content/machine';
import {
  partyScalingSchema,
  partySizeSchema,
  type PartyScaling,
  type PartySize,
  type Scenario,
} from './schema';
import { describeCondition } from './text/content';
import { describeBonuses } from './text/words';

/** The rule for party size counts from the boss's HP against this many heroes. */
const USUAL_PARTY = 2;

/** All that changes for a party of one size: by the rule, and by the scenario's own entry. */
export interface PartyAdjustment extends PartySize {
  boss_hp: number;
  pace: number;
}

function scalingOf({ rules }: ContentIndex): PartyScaling {
  return rules.party_scaling ?? partyScalingSchema.parse({});
}

/** The scenario's entry whose `boss_hp` is in force, as it stands or by way of the rule. */
export function hpEntryFor(
  lookup: ContentIndex,
  scenario: Scenario,
  heroes: number,
): PartySize | undefined {
  const sized = scenario.party_sizes.filter(({ boss_hp }) => boss_hp !== undefined);
  const entryFor = (count: number) => sized.find((size) => size.heroes === count);
  return entryFor(heroes) ?? (scales(lookup, scenario) ? entryFor(USUAL_PARTY) : undefined);
}

function bossIn(lookup: ContentIndex, { monsters }: Scenario): MonsterMachine {
  return lookup.monsters.get(monsters[0]?.monster ?? '');
}

function scales(lookup: ContentIndex, scenario: Scenario): boolean {
  return (
    scenario.scales_with_party ?? bossIn(lookup, scenario).definition.scales_with_party ?? false
  );
}

export function adjustmentFor(
  lookup: ContentIndex,
  scenario: Scenario,
  heroes: number,
): PartyAdjustment {
  const own =
    scenario.party_sizes.find((size) => size.heroes === heroes) ??
    partySizeSchema.parse({ heroes: USUAL_PARTY });
  const hp = hpEntryFor(lookup, scenario, heroes)?.boss_hp ?? bossIn(lookup, scenario).hp;
  if (!scales(lookup, scenario)) return { ...own, heroes, boss_hp: hp, pace: 0 };
  const { hp_percent, pace, lone_hp } = scalingOf(lookup);
  const { segments } = lookup.rules.wheel;
  const more = heroes - USUAL_PARTY;
  return {
    ...own,
    heroes,
    boss_hp: own.boss_hp ?? clamp(Math.ceil((hp * (100 + more * hp_percent)) / 100), 1, 9999),
    hero_hp: own.hero_hp + (heroes === 1 ? lone_hp : 0),
    pace: clamp(more * pace, -segments, segments),
  };
}

/** Each size of party that the rules allow. */
export function adjustmentsOf(lookup: ContentIndex, scenario: Scenario): PartyAdjustment[] {
  return Array.from({ length: lookup.rules.party.max_heroes }, (_, index) =>
    adjustmentFor(lookup, scenario, index + 1),
  );
}

export function describePace({ rules }: ContentIndex, pace: number): string {
  const count = Math.abs(pace);
  const where = count === 1 ? 'segment 0' : `segments 0 to ${count - 1}`;
  const turns = count >= rules.wheel.segments ? 'of its turns' : `turn that it begins on ${where}`;
  return `Each ${turns} costs 1 ${pace > 0 ? 'less' : 'more'} on the wheel.`;
}

/** The rule for party size, for the rulebook. */
export function describeScaling(lookup: ContentIndex): string {
  const { hp_percent, pace, lone_hp } = scalingOf(lookup);
  return sentences(
    `A boss’s card is written for ${USUAL_PARTY} heroes.`,
    `For each hero more it has ${hp_percent}% more HP, rounded up, and ${counted(pace, 'segment')} of the wheel, counted from 0, are quick: a turn that it begins on one costs 1 less.`,
    `Against a lone hero it has ${hp_percent}% less HP, and those segments are slow: such a turn costs 1 more.`,
    lone_hp > 0 && `A lone hero has +${lone_hp} HP.`,
    'The scenario gives the figures, and may add to them.',
  ).join(' ');
}

export function describeAdjustment(
  lookup: ContentIndex,
  scenario: Scenario,
  heroes: number,
): string[] {
  const size = adjustmentFor(lookup, scenario, heroes);
  const { name, hp } = bossIn(lookup, scenario);
  const bonuses = describeBonuses(size.boss_stats, lookup);
  const extras = [...Map.groupBy(size.monsters, ({ monster }) => monster)].map(
    ([monster, { length }]) => counted(length, lookup.monsters.get(monster).name),
  );
  return sentences(
    size.boss_hp !== hp && `${name} has ${size.boss_hp} HP instead of ${hp}.`,
    size.pace !== 0 && describePace(lookup, size.pace),
    bonuses && `${name} has ${bonuses}.`,
    ...size.boss_conditions
      .flatMap((id) => lookup.conditions.find(id) ?? [])
      .map((one) => `It has ${one.name}: ${describeCondition(lookup, one).join(' ')}`),
    size.hero_hp > 0 && `${heroes === 1 ? 'The hero' : 'Each hero'} has +${size.hero_hp} HP.`,
    extras.length > 0 && `It is joined by ${listed(extras)}.`,
  );
}
