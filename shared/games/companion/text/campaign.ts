import { capitalised, counted, listed, sentences, signed } from '#shared/kernel';
import type { ContentIndex } from '../content-index';
import { timesIn } from '../rules/progress';
import type { ModifierCard, Need, Perk, Reward, ShopItem } from '../schema';

export function modifierFace({ value }: ModifierCard): string {
  if (typeof value === 'number') return signed(value);
  return value === 'double' ? '×2' : 'Miss';
}

export function modifierExtras({
  rolling,
  pierce,
  conditions = [],
  infuse,
  text,
}: ModifierCard): string[] {
  return sentences(
    rolling && 'Rolling',
    pierce && `Pierce ${pierce}`,
    ...conditions.map(capitalised),
    infuse && capitalised(infuse),
    text,
  );
}

/** Such as "+1 (Rolling, Fire)". */
export function describeModifier(card: ModifierCard): string {
  const extras = modifierExtras(card).join(', ');
  return `${modifierFace(card)}${extras && ` (${extras})`}`;
}

const IGNORED = {
  scenario: 'Ignore a scenario’s penalties',
  items: 'Ignore the −1 cards of items',
};
const COUNTS = ['one', 'two', 'three', 'four'];

export function describePerk({ add = [], remove = [], ignores, text }: Perk): string {
  const [added, removed] = [add, remove].map((cards) =>
    listed(
      cards.map((card) => `${COUNTS[card.count - 1] ?? card.count} ${describeModifier(card)}`),
    ),
  );
  const change =
    added && removed
      ? `Replace ${removed} with ${added}`
      : added
        ? `Add ${added}`
        : removed && `Remove ${removed}`;
  return sentences(ignores && IGNORED[ignores], text, change).join('. ');
}

export function describeItem({ slot, use, minus_ones, summon }: ShopItem): string {
  return sentences(
    capitalised(slot.replace('-', ' ')),
    use,
    minus_ones && `adds ${counted(minus_ones, '−1 card')}`,
    summon && `summons ${summon.name}`,
  ).join(', ');
}

/** The names of some items of one kind, as a list in words. */
export function namesOf(
  lookup: ContentIndex,
  kind: keyof ContentIndex,
  ids: readonly string[] = [],
): string {
  return listed(ids.map((id) => lookup[kind].find(id)?.name ?? id));
}

/** Such as "Old Key and Relic × 3". */
function describeAchievements(names: readonly string[] = []): string {
  return listed(
    [...new Set(names)].map((name) =>
      timesIn(names, name) > 1 ? `${name} × ${timesIn(names, name)}` : name,
    ),
  );
}

/** A phrase for each part. */
export function describeReward(lookup: ContentIndex, reward: Reward): string[] {
  const { gold, xp, shared_gold, checks, perks, reputation, prosperity, events = [] } = reward;
  const labelled = (label: string, text: string): string => text && `${label} ${text}`;
  return sentences(
    gold && `${signed(gold)} gold`,
    xp && `${signed(xp)} XP`,
    shared_gold && `${signed(shared_gold)} gold, shared`,
    checks && `${signed(checks)} ${Math.abs(checks) > 1 ? 'checks' : 'check'}`,
    perks && `${signed(perks)} ${Math.abs(perks) > 1 ? 'perks' : 'perk'}`,
    reputation && `${signed(reputation)} reputation`,
    prosperity && `${signed(prosperity)} prosperity`,
    labelled('Achievement:', describeAchievements(reward.achievements)),
    labelled('Lost:', describeAchievements(reward.lost_achievements)),
    labelled('Unlocks', namesOf(lookup, 'scenarios', reward.unlocks)),
    labelled('Blocks', namesOf(lookup, 'scenarios', reward.blocks)),
    labelled('Item:', namesOf(lookup, 'items', reward.items)),
    labelled('New in the shop:', namesOf(lookup, 'items', reward.designs)),
    labelled('New class:', namesOf(lookup, 'classes', reward.classes)),
    events.length > 0 && `${counted(events.length, 'new event')}`,
    reward.random && `A random ${reward.random}`,
    reward.text,
  );
}

export function describeNeed(lookup: ContentIndex, { won, achievements, without }: Need): string {
  const [victories, held, lacked] = [
    namesOf(lookup, 'scenarios', won),
    describeAchievements(achievements),
    describeAchievements(without),
  ];
  return sentences(
    victories && `win ${victories}`,
    held && `have ${held}`,
    lacked && `do not have ${lacked}`,
  ).join(', ');
}
