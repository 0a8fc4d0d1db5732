import { capitalised, counted } from '../../../../shared/kernel';
import type { BattleReport, Usage } from '../../../../shared/simulation';
import { endingsOf } from '../../../balance/looks';
import type { Bar, CountSeries, Series } from '../../../ui/charts';

export const ENDINGS = endingsOf({
  victory: { name: 'Victory' },
  defeat: { name: 'Defeat', lost: true },
});

export const HEROES_SIDE: Series = { name: 'Heroes', colour: 'var(--hero)' };
export const MONSTERS_SIDE: Series = { name: 'Monsters', colour: 'var(--monster)' };

export function partySizes(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}

export function heroCount(heroes: number): string {
  return counted(heroes, 'hero', 'heroes');
}

export function byEnding(spread: BattleReport['rotations']): CountSeries[] {
  return ENDINGS.map((ending) => ({ ...ending, counts: spread.byEnding[ending.id] ?? [] })).filter(
    ({ id, counts }) => id !== 'stalled' || counts.length > 0,
  );
}

/** One bar for each source, with a value for each list. The boss's own go without its name. */
export function barsOf(lists: Usage[][], boss: string | undefined): Bar[] {
  const all = lists.flat();
  const sources = Map.groupBy(all, ({ owner, name }) => JSON.stringify([owner, name]));
  return [...sources.values()]
    .map((alike) => ({
      name: capitalised(alike[0]!.name.replace(/^an? /, '')),
      note: alike[0]!.owner === boss ? '' : alike[0]!.owner,
      values: lists.map((list) => alike.find((one) => list.includes(one))?.perFight ?? 0),
    }))
    .sort((a, b) => Math.max(...b.values) - Math.max(...a.values));
}
