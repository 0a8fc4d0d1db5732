import { expect, test } from 'vitest';
import { printFiles } from '#electron/print/print-files';
import { Typesetter } from '#electron/print/typesetter';
import { kingdomsPrint } from '#shared/games/kingdoms/print';
import { printRequestSchema } from '#shared/print';
import { scratchFolder } from '#tests/support/hosts';
import { content } from '#tests/support/kingdoms';
import { Pdf } from '#tests/support/pdf';

const typesetter = new Typesetter();
const FIRST_CARD_END = 208;
const wordy = (count) => Array.from({ length: count }, (_, index) => `word${index}`).join(' ');

/** Prints the fronts of the first card of a kind, with these changes. */
function printCard(kind, changes) {
  const [first, ...others] = content[kind];
  const order = printRequestSchema.parse({
    game: 'kingdoms',
    only: { kind, id: first.id },
    options: { duplex: false },
  });
  const changed = { ...content, [kind]: [{ ...first, ...changes }, ...others] };
  const warnings = new Set();
  const job = { order, content: changed, pictures: [] };
  const [{ bytes }] = printFiles(typesetter, kingdomsPrint, job, warnings);
  return { pdf: new Pdf(scratchFolder().write('cards.pdf', bytes)), warnings: [...warnings] };
}

test.each(['creatures', 'resources', 'artifacts'])(
  'long text on a game’s own card for %s stops at 6.5 points, and continues once on a further card',
  (kind) => {
    const { pdf, warnings } = printCard(kind, { name: 'Saga', description: wordy(80) });
    expect(warnings).toEqual([expect.stringMatching(/^“Saga” .* continues/)]);
    const words = pdf.pageSizes().flatMap((_, page) => pdf.words(page + 1));
    const printed = words.filter(({ text }) => /^word\d/.test(text));
    expect(new Set(printed.map(({ text }) => text.replace('…', ''))).size).toBe(80);
    expect(printed.filter(({ text }) => text === 'word79')).toHaveLength(1);
    for (const { height } of printed) expect(height).toBeCloseTo(6.5, 1);
  },
);

test.each([
  ['in the footer', 'שלום עולם .'],
  ['after the rules', `${'אב '.repeat(40)}\n\nשלום עולם .`],
])('a right-to-left sentence %s has its full stop on the left', (_place, description) => {
  const { pdf, warnings } = printCard('creatures', { description, copies: 1 });
  const words = pdf.words(1).filter(({ text, x }) => x < FIRST_CARD_END && !/[a-z]/i.test(text));
  const stop = words.find(({ text }) => text.includes('.'));
  const hebrew = words.filter(
    ({ text, y }) => Math.abs(y - stop.y) < 5 && /\p{Script=Hebrew}/u.test(text),
  );
  expect([hebrew.length, warnings]).toEqual([2, []]);
  for (const { x } of hebrew) expect(stop.x).toBeLessThan(x);
});
