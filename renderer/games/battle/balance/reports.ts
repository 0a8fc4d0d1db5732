import type { BattleContent } from '#shared/games/battle';
import { counted } from '#shared/kernel';
import { battleReport, type BattleReport } from '#shared/games/battle/simulation/report';
import type { Played } from '#renderer/balance/session.svelte';
import { lookupOf } from '../content/lookup';

export function partySizes(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}

export function heroCount(heroes: number): string {
  return counted(heroes, 'hero', 'heroes');
}

export function reportOf(played: Played | null): BattleReport | null {
  return played && battleReport(lookupOf(played.content as BattleContent), played.tally);
}
