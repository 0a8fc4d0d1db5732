import type { BattleContent } from '../../../../shared/games/battle';
import { counted } from '../../../../shared/kernel';
import { battleReport, type BattleReport } from '../../../../shared/simulation';
import type { Played } from '../../../balance/session.svelte';
import { codexOf } from '../../../editors/battle/codex';

export function partySizes(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}

export function heroCount(heroes: number): string {
  return counted(heroes, 'hero', 'heroes');
}

export function reportOf(played: Played | null): BattleReport | null {
  return played && battleReport(codexOf(played.content as BattleContent), played.tally);
}
