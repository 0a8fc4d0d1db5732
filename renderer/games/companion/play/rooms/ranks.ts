import type { MonsterFigure } from '#shared/games/companion';

/** Such as "1 elite, 2 normal". */
export function describeRanks(figures: readonly MonsterFigure[]): string {
  const ranks = Map.groupBy(figures, ({ rank }) => rank);
  return [...ranks].map(([rank, { length }]) => `${length} ${rank}`).join(', ');
}
