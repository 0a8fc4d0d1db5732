import { expect, test } from 'vitest';
import { readAttachment } from '#shared/content';
import { fontTables } from '#shared/content/files/fonts';
import { coloursOf, fontFile, pngHeader, stripes } from '#tests/support/card-art';
import { scratchFolder } from '#tests/support/hosts';
import { printInto } from '#tests/support/printing';

const [RED, GREEN, BLUE, GOLD] = ['#c80000', '#00a000', '#0000c8', '#e0b000'];
const picture = (bytes) => `picture:${readAttachment(bytes).hash}`;
const font = (bytes) => `font:${readAttachment(bytes).hash}`;
const ring = (id, changes = {}) => ({ id, name: id, kind: 'accessory', ...changes });

/** Prints these items, by default in the style. */
function print(style, items, { options = {}, formats = ['pdf'], files = [], more = [] } = {}) {
  const order = {
    only: items.map(({ id }) => ({ kind: 'items', id })),
    formats,
    options: { style: 'mine', ...options },
  };
  const styles = [{ id: 'mine', name: 'Mine', ...style }, ...more];
  return printInto(scratchFolder(), order, { styles, items }, files);
}

test.each([
  ['poker', 'landscape', 252, 180],
  ['bridge', 'portrait', 162, 252],
  ['tarot', 'portrait', 198, 342],
  ['mini', 'portrait', 126, 180],
  ['square', 'portrait', 180, 180],
])(
  'a %s card in %s is %i by %i points, with its back behind it and all its text in the safe area',
  (size, orientation, width, height) => {
    const description = `Donaudampfschifffahrt ${'gypsy jiggles quickly '.repeat(9)}THEEND`;
    const style = { size, orientation, text_font: 'cinzel', text_size: 12 };
    const { pdf, warnings } = print(style, [ring('Quirky', { description })]);
    const sheets = pdf('item-cards');
    const [[front], [back]] = [1, 2].map((page) => sheets.outlines(page, width, height));
    expect(back.x).toBeCloseTo(595.276 - front.x - width, 1);
    expect(back.y).toBeCloseTo(front.y, 1);
    expect([sheets.text(1), warnings]).toEqual([expect.stringContaining('THEEND'), []]);
    for (const word of sheets.words(1)) {
      const [left, middle] = [word.x - front.x, word.y + word.height / 2 - front.y];
      const nearest = Math.min(left, width - left - word.width, middle - 3, height - middle - 3);
      expect(nearest, word.text).toBeGreaterThanOrEqual(9);
    }
  },
);

test('an item’s own style and copies win, each size has its own sheets, and 0 copies is none', () => {
  const items = [
    ring('Twice', { copies: 2 }),
    ring('Tall', { card_style: 'grimoire', copies: 3 }),
    ring('Never', { copies: 0 }),
  ];
  const pdf = print({}, items, { options: { duplex: false } }).pdf('item-cards');
  expect([pdf.outlines(1, 180, 252).length, pdf.outlines(2, 198, 342).length]).toEqual([2, 3]);
  expect(pdf.text().match(/Twice|Tall|Never/g)).toEqual(['Twice', 'Twice', 'Tall', 'Tall', 'Tall']);
});

test('a style that there is not is refused by name', () => {
  expect(() => print({}, [ring('a')], { options: { style: 'midnigt' } })).toThrow(
    'no card style `midnigt`; did you mean `midnight`?',
  );
});

test('the user’s fonts are embedded, though a bundled font has their family’s name', () => {
  const files = ['900Black', '300Light', '800ExtraBold', '300Light_Italic'].map(fontFile);
  const [title_font, text_font, bold_font, italic_font] = files.map(font);
  const items = [ring('Ring', { description: 'Old.', stats: { armor: 1 } })];
  const { pdf } = print({ title_font, text_font, bold_font, italic_font }, items, { files });
  const fonts = pdf('item-cards').fonts();
  expect(fonts.map(({ name }) => /AlegreyaSans-(\w+)/.exec(name)[1]).sort()).toEqual([
    'Black',
    'ExtraBold',
    'Light',
    'LightItalic',
  ]);
  expect(fonts.every(({ embedded }) => embedded)).toBe(true);
});

test('a font that is cut short, spoilt inside or missing is an error that names it', () => {
  const whole = fontFile('900Black');
  const spoilt = ['head', 'glyf'].map((tag) => {
    const { offset, length } = fontTables(whole).get(tag);
    return Buffer.from(whole).fill(0, offset, offset + length);
  });
  const printWith = (bytes, files = [bytes]) =>
    print({ title_font: font(bytes) }, [ring('a')], { files });
  for (const bytes of [whole.subarray(0, 5000), ...spoilt])
    expect(() => printWith(bytes)).toThrow('The title font of “Mine” is damaged');
  expect(() => printWith(whole, [])).toThrow('The title font of “Mine” is missing.');
});

test('art follows its focal point, frames and backs reach the bleed, and coarse ones are named', () => {
  const [wide, frame, back] = [
    stripes(3000, 800, RED, GREEN, BLUE),
    stripes(825, 1125, GOLD),
    stripes(250, 350, BLUE),
  ];
  const small = stripes(156, 156, RED);
  const items = [
    ring('Left', { icon: picture(wide), focus: [0, 50] }),
    ring('Right', { icon: picture(wide), card_style: 'full' }),
    ring('Blurred', { icon: picture(small) }),
  ];
  const { files, warnings } = print({ frame: picture(frame), back: picture(back) }, items, {
    formats: ['png'],
    options: { bleed: true },
    files: [wide, frame, back, small],
    more: [{ id: 'full', name: 'Full', art: 'full_bleed', focus: [100, 50] }],
  });
  const png = (name) => files.find((file) => file.name === `item-cards/${name}.png`).bytes;
  const cornerAndMiddle = (name) =>
    [coloursOf(png(name))].flatMap((at) => [at(0, 0), at(412, 450)]);
  expect(pngHeader(png('Left'))).toMatchObject({ width: 825, height: 1125 });
  expect(['Left', 'Right', 'Item back'].map(cornerAndMiddle)).toEqual([
    [GOLD, RED],
    [BLUE, BLUE],
    [BLUE, BLUE],
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/^The back picture of the style “Mine” prints at 100 dpi/),
    expect.stringMatching(/^“Blurred” has art that prints at 72 dpi/),
  ]);
});

test('text outside the safe area is a warning that names the card', () => {
  const { warnings } = print({ margin: 2 }, [
    ring('Edgy'),
    ring('Safe', { card_style: 'midnight' }),
  ]);
  expect(warnings).toEqual([expect.stringMatching(/outside the safe area on “Edgy”\.$/)]);
  const wide = ring('Wide', { description: 'W'.repeat(20) });
  expect(print({ size: 'mini' }, [wide]).warnings).toEqual([
    '“Wide” has text outside the safe area.',
  ]);
});

test('ink-saving prints a dark, full-bleed style on white', () => {
  const options = { style: 'midnight', inkSaving: true, duplex: false };
  const { files } = print({}, [ring('Ring')], { options, formats: ['png'] });
  expect(files.map(({ name }) => name)).toEqual(['item-cards/Ring.png']);
  const at = coloursOf(files[0].bytes);
  expect([at(10, 500), at(375, 990)]).toEqual(['#ffffff', '#ffffff']);
});
