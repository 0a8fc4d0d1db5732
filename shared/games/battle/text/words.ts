import { listed, sentences, signed } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { describeQuantity, type Speaker } from '../content/formula-text';
import { STAT_NAMES, STATS, type Quantity, type StatChanges, type Takes } from '../schema';

const THE_SIX = STATS.map((id) => ({ id, name: STAT_NAMES[id] }));

/** Such as "+3 Armor and −1 Evasion"; empty if there are none. `lookup` adds the extra stats. */
export function describeBonuses(bonuses: StatChanges, lookup?: ContentIndex): string {
  return listed(
    (lookup?.stats ?? THE_SIX).flatMap(({ id, name }) => {
      const amount = bonuses[id];
      return typeof amount === 'number' && amount !== 0 ? `${signed(amount)} ${name}` : [];
    }),
  );
}

/** Such as "1 less damage" or "no damage". */
export function describeTakes(takes: Takes): string {
  return takes === 'none'
    ? 'no damage'
    : `${Math.abs(takes)} ${takes < 0 ? 'less' : 'more'} damage`;
}

/** Such as "has +1 Armor and takes no damage"; empty if nothing changes. */
export function describeChanges(
  lookup: ContentIndex,
  changes: StatChanges = {},
  plural = false,
): string {
  const bonuses = describeBonuses(changes, lookup);
  return sentences(
    bonuses && `${plural ? 'have' : 'has'} ${bonuses}`,
    changes.takes && `${plural ? 'take' : 'takes'} ${describeTakes(changes.takes)}`,
  ).join(' and ');
}

/** Such as "+1 Power" or "extra Power equal to your Mind"; null if there is none. */
export function describeBonus(
  speaker: Speaker,
  amount: Quantity | undefined,
  what: string,
): string | null {
  if (!amount) return null;
  return typeof amount === 'number'
    ? `${signed(amount)} ${what}`
    : `extra ${what} equal to ${describeQuantity(speaker, amount)}`;
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** A tile as the printed maps name it: its column's letters and its row's number. */
export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : '') + String.fromCharCode(65 + (x % 26));
}

export function tileName([x, y]: readonly [number, number]): string {
  return `${columnName(x)}${y + 1}`;
}
