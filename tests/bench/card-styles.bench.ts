import { fontFile, stripes } from '#tests/support/card-art';
import { measureExport } from './export-run';
import type { Measurement } from './report';

const PICTURES = 25;

/** Item cards with the user's art, font and back, as sheets and for a shop. */
function exportOf(cards: number) {
  const art = Array.from({ length: PICTURES }, (_, at) => [
    `art${at}.png`,
    stripes(825, 1125, `hsl(${14 * at} 60% 40%)`, `hsl(${14 * at} 60% 60%)`),
  ]);
  const items = Array.from({ length: cards }, (_, at) => ({
    id: `relic-${at}`,
    name: `Relic ${at}`,
    kind: 'accessory',
    icon: `art${at % PICTURES}.png`,
    stats: { armor: 1 + (at % 4) },
    description: `Found on day ${at}. ${'Nobody knows who made it. '.repeat(at % 6)}`,
  }));
  const style = { id: 'own', extends: 'midnight', title_font: 'title.ttf', back: 'art0.png' };
  const pack = JSON.stringify({ items, styles: [style] });
  const files = {
    ...Object.fromEntries(art),
    'title.ttf': fontFile('900Black'),
    'pack.json': pack,
  };
  const only = items.flatMap(({ id }) => ['--only', `items/${id}`]);
  const run = measureExport(files, [...only, '--style', 'own', '--format', 'pdf,shop']);
  if (run.pictures !== cards + 1) throw new Error(`${cards} cards gave ${run.pictures} pictures.`);
  return run;
}

export function measure(): Measurement[] {
  const [few, many] = [50, 500].map(exportOf);
  return [
    {
      name: 'Time for 500 styled cards, against 50',
      value: many.seconds / few.seconds,
      unit: '×',
      atMost: 12,
      detail: `${many.seconds.toFixed(1)} s against ${few.seconds.toFixed(1)} s`,
    },
    {
      name: 'Peak memory for 500 styled cards, against 50',
      value: many.megabytes / few.megabytes,
      unit: '×',
      atMost: 1.5,
      detail: `${Math.round(many.megabytes)} MB against ${Math.round(few.megabytes)} MB`,
    },
  ];
}
