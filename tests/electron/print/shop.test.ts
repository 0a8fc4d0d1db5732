import { expect, test } from 'vitest';
import { printFiles } from '#electron/print/print-files';
import { Typesetter } from '#electron/print/typesetter';
import { readRows } from '#shared/content/sheets/csv';
import { kingdomsPrint } from '#shared/games/kingdoms/print';
import { printRequestSchema } from '#shared/print';
import { coloursOf, pngHeader } from '#tests/support/card-art';
import { scratchFolder } from '#tests/support/hosts';
import { content } from '#tests/support/kingdoms';
import { Pdf } from '#tests/support/pdf';
import { printInto } from '#tests/support/printing';

const rowsOf = ({ bytes }) => readRows(new TextDecoder().decode(bytes), ',', 99).slice(1);

test('a shop gets RGB faces with bleed, a PDF for each size of a deck, and the quantities', () => {
  const items = [
    { id: 'a', name: '=Ring', copies: 2 },
    { id: 'b', name: 'Sideways', card_style: 'field-notes' },
    { id: 'c', name: 'Tall', card_style: 'grimoire' },
  ].map((item) => ({ kind: 'accessory', ...item }));
  const scratch = scratchFolder();
  // The options of the printer at home have no say.
  const options = { duplex: false, inkSaving: true };
  const order = { only: items.map(({ id }) => ({ kind: 'items', id })), options };
  const { files, warnings } = printInto(scratch, { ...order, formats: ['shop'] }, { items });
  const rows = rowsOf(files.at(-1));
  expect([warnings, rows.map(([, ...cells]) => cells.slice(0, 3))]).toEqual([
    [],
    [
      ['=Ring', '2', 'poker, 2.5 x 3.5 in'],
      ['Sideways', '1', 'poker, 2.5 x 3.5 in'],
      ['Tall', '1', 'tarot, 2.75 x 4.75 in'],
    ],
  ]);
  const png = (path) => files.find(({ name }) => name === `shop/${path}`).bytes;
  const [poker, tarot] = [
    { width: 825, height: 1125, isRgb: true },
    { width: 900, height: 1500, isRgb: true },
  ];
  expect(rows.map((row) => row.slice(4).map((path) => pngHeader(png(path))))).toEqual([
    [poker, poker],
    [poker, poker],
    [tarot, tarot],
  ]);
  const at = coloursOf(png(rows[2][4]));
  expect([at(0, 0), at(899, 1499), at(37, 37)]).toEqual(Array(3).fill('#2e1a12'));

  const pdf = new Pdf(scratch.path(`shop/${rows[0][0]}.pdf`));
  const boxes = {
    MediaBox: [0, 0, 198, 270],
    BleedBox: [0, 0, 198, 270],
    TrimBox: [9, 9, 189, 261],
  };
  expect(pdf.boxes()).toEqual(Array(6).fill(expect.objectContaining(boxes)));
  const titles = [1, 2, 3, 4, 5, 6].map(
    (page) => /Beadwheel|=Ring|Sideways/.exec(pdf.text(page))[0],
  );
  expect(titles).toEqual(['Beadwheel', '=Ring', 'Beadwheel', '=Ring', 'Beadwheel', 'Sideways']);
  expect(pdf.fonts().every(({ embedded }) => embedded)).toBe(true);
  expect(pdf.complaints()).toBe('');
});

test.each([undefined, 'midnight'])(
  'in the style %s, no back of Kingdoms tells its card',
  (style) => {
    const only = [
      { kind: 'resources', id: content.resources[0].id },
      { kind: 'artifacts', id: content.artifacts[0].id },
    ];
    const order = printRequestSchema.parse({
      game: 'kingdoms',
      only,
      formats: ['shop'],
      options: { style },
    });
    const resources = content.resources.map((card) => ({ ...card, copies: 2 }));
    const job = { order, content: { ...content, resources }, pictures: [] };
    const files = [...printFiles(new Typesetter(), kingdomsPrint, job, new Set())];
    const rows = rowsOf(files.at(-1));
    expect(rows.map((row) => row[2])).toEqual(['2', '1']);
    const [one, other] = rows.map(
      (row) => files.find(({ name }) => name === `shop/${row[5]}`).bytes,
    );
    expect(Buffer.compare(one, other)).toBe(0);
  },
);
