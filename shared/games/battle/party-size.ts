import { counted, listed, sentences } from '#shared/kernel';
import type { ContentIndex } from './content/content-index';
import { partySizeSchema, type PartyRule, type PartySize, type Scenario } from './schema';
import { describeCondition } from './text/content';
import { describeBonuses } from './text/words';

/** The rule for party size counts from the boss's HP against this many heroes. */
export const USUAL_PARTY = 2;

/** All that changes for a party of one size: by the rule, and by the scenario's own entry. */
export interface PartyAdjustment extends PartySize {
  boss_hp: number;
  pace: number;
}

/** The rule's row for this party, if the scenario or its boss asks for the rule. */
export function partyRuleFor(
  lookup: ContentIndex,
  scenario: Scenario,
  heroes: number,
): PartyRule | undefined {
  const boss = lookup.monsters.get(scenario.monsters[0]?.monster ?? '').definition;
  if (!(scenario.scales_with_party ?? boss.scales_with_party)) return undefined;
  return lookup.rules.party_sizes?.find((row) => row.heroes === heroes);
}

export function adjustmentFor(
  lookup: ContentIndex,
  scenario: Scenario,
  heroes: number,
): PartyAdjustment {
  const entryFor = (count: number) => scenario.party_sizes.find((size) => size.heroes === count);
  const own = entryFor(heroes) ?? partySizeSchema.parse({ heroes: Math.max(1, heroes) });
  const { hp } = lookup.monsters.get(scenario.monsters[0]?.monster ?? '');
  const rule = partyRuleFor(lookup, scenario, heroes);
  if (!rule) return { ...own, boss_hp: own.boss_hp ?? hp, pace: 0 };
  const scaled = Math.ceil(((entryFor(USUAL_PARTY)?.boss_hp ?? hp) * rule.hp_percent) / 100);
  return {
    ...own,
    boss_hp: own.boss_hp ?? Math.min(scaled, 9999),
    hero_hp: own.hero_hp + rule.hero_hp,
    pace: rule.pace,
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

export function describeAdjustment(
  lookup: ContentIndex,
  scenario: Scenario,
  heroes: number,
): string[] {
  const size = adjustmentFor(lookup, scenario, heroes);
  const { name, hp } = lookup.monsters.get(scenario.monsters[0]?.monster ?? '');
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
