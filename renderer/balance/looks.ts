import { STALLED } from '#shared/simulation';
import type { Series } from '#renderer/ui/charts';

export type Ending = Series & { id: string };

export const WINS: Series = { name: 'Win rate', colour: 'var(--hero)' };
export const VERSIONS: [Series, Series] = [
  { name: 'A', colour: 'var(--hero)' },
  { name: 'B', colour: 'var(--accent)' },
];

const GOOD_ENDS = ['var(--hero)', 'var(--accent)', 'var(--guard)', 'var(--success)'];

/** A game's endings with a colour each, and the runs that were cut off. */
export function endingsOf(endings: Record<string, { name: string; lost?: boolean }>): Ending[] {
  return [
    ...Object.entries(endings).map(([id, { name, lost }], index) => {
      return { id, name, colour: lost ? 'var(--monster)' : GOOD_ENDS[index % GOOD_ENDS.length]! };
    }),
    { id: STALLED, name: 'Stalled', colour: 'var(--text-faint)' },
  ];
}

export function written(amount: number): string {
  return amount.toLocaleString('en');
}
