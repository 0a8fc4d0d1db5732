import { content } from '#tests/support/battle';
import { measureExport } from './export-run';
import type { Measurement } from './report';

/** In MB. */
function peakFor(cards: number): number {
  const guardian = content.monsters.find(({ id }) => id === 'stone-guardian');
  const monsters = Array.from({ length: cards - content.monsters.length }, (_, index) => ({
    ...guardian,
    id: `m${index}`,
    name: `Guardian ${index}`,
    icon: content.monsters[index % content.monsters.length].icon,
    hp: 30 + (index % 60),
  }));
  const options = '--components monster-cards --format png'.split(' ');
  const run = measureExport({ 'pack.json': JSON.stringify({ monsters }) }, options);
  if (run.pictures < cards) throw new Error(`${cards} cards gave only ${run.pictures} pictures.`);
  return run.megabytes;
}

export function measure(): Measurement[] {
  const [few, many] = [50, 500].map(peakFor);
  return [
    {
      name: 'Peak memory for 500 cards as PNG, against 50',
      value: many / few,
      unit: '×',
      atMost: 1.3,
      detail: `${Math.round(many)} MB against ${Math.round(few)} MB`,
    },
  ];
}
