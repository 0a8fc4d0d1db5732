import { describeLosses, describeSpoils, describeVerdict } from '#shared/games/kingdoms';
import {
  nameBoost,
  type Battle,
  type ContentIndex,
  type KingdomsState,
} from '#shared/games/kingdoms';
import { listed } from '#shared/kernel';
import type { Sound } from '#renderer/ui';

/** A battle is shown in this order. Each stage stays for `pause` milliseconds at normal speed. */
export const STAGES = [
  { name: 'Armies', sound: 'warning', pause: 1700 },
  { name: 'Strength', sound: 'swing', pause: 1600 },
  { name: 'Bonuses', sound: 'charm', pause: 2200 },
  { name: 'Winner', sound: 'guard', pause: 2400 },
  { name: 'Casualties', sound: 'fall', pause: 0 },
] as const satisfies { name: string; sound: Sound; pause: number }[];

export type StageName = (typeof STAGES)[number]['name'];

export function narrate(
  rules: ContentIndex,
  view: KingdomsState,
  battle: Battle,
  stage: StageName,
): string {
  switch (stage) {
    case 'Armies':
      return battle.armies.length > 0 ? 'The armies are revealed.' : 'The field is empty.';
    case 'Strength':
      return 'Each army adds up its creatures’ Attack, and its Defense.';
    case 'Bonuses': {
      const boosts = battle.clashes.flatMap(({ sides }) => sides).flatMap((side) => side.boosts);
      const names = [...new Set(boosts.map((boost) => nameBoost(rules, boost)))];
      if (names.length === 0) return 'No bonus applies.';
      return `${listed(names)} ${names.length === 1 ? 'adds' : 'add'} to the strength.`;
    }
    case 'Winner':
      return `${describeVerdict(view, battle)} ${describeSpoils(rules, view, battle)}`;
    case 'Casualties': {
      const losses = describeLosses(rules, view, battle) || 'Nobody falls.';
      return `${describeSpoils(rules, view, battle)} ${losses}`;
    }
  }
}
