import { expect, test } from 'vitest';
import { pngOf } from '#electron/print/png';
import { Typesetter } from '#electron/print/typesetter';
import { readPicture } from '#shared/content';
import { KNOWN_LETTERS, textWidth } from '#shared/print';
import { BEAD_LOOKS } from '#shared/games/battle/bead-looks';
import { PALETTES } from '#shared/games/battle/art/palette';
import { schematicGround } from '#shared/games/battle/print/schematic';
import { BEAD_SYMBOLS } from '#shared/games/battle/print/looks';
import { Resvg } from '@resvg/resvg-js';
import { content, lookup } from '#tests/support/battle';
import { scratchFolder } from '#tests/support/hosts';
import { meanOf } from '#tests/support/pdf';
import { monsterWith, printInto } from '#tests/support/printing';

const MM = 72 / 25.4;
const WIDTHS = { a4: 595.276, letter: 612 };
const SUBJECT = { kind: 'monsters', id: 'subject' };
const print = (order, pack, pictures) => printInto(scratchFolder(), order, pack, pictures);

/** Ten phases make ten cards, which never fill their last sheet. */
function tenCards(options) {
  const phases = Array.from({ length: 10 }, (_, index) => ({
    name: `Stage${index}`,
    threshold: 100 - 9 * index,
  }));
  const order = { components: ['monster-cards'], only: SUBJECT, options };
  return print(order, { monsters: [monsterWith(3, { phases })] }).pdf('monster-cards');
}

function isInside(word, box) {
  const [x, y] = [word.x - box.x, word.y - box.y];
  return x >= 0 && y >= 0 && x + word.width <= box.width && y + word.height <= box.height;
}

test.each([
  ['a4', [0, 0], 9],
  ['letter', [0, 0], 9],
  ['letter', [2, -1.5], 6],
])(
  'on %s with the offset %j, cards are 180 by 252 and each back lies behind its front',
  (paper, backOffset, perPage) => {
    const pdf = tenCards({ paper, backOffset });
    expect(pdf.pageSizes().map(([width]) => width)).toEqual(Array(4).fill(WIDTHS[paper]));
    const cardsOn = (page) => {
      const stages = pdf.words(page).filter(({ text }) => text.startsWith('Stage'));
      return new Map(
        pdf
          .outlines(page, 180, 252)
          .map((box) => [stages.find((word) => isInside(word, box)).text, box]),
      );
    };
    for (const [page, count] of [
      [1, perPage],
      [3, 10 - perPage],
    ]) {
      const [fronts, backs] = [cardsOn(page), cardsOn(page + 1)];
      expect([fronts.size, backs.size]).toEqual([count, count]);
      for (const [name, { x, y }] of fronts) {
        expect(backs.get(name).x).toBeCloseTo(WIDTHS[paper] - x - 180 + backOffset[0] * MM, 1);
        expect(backs.get(name).y).toBeCloseTo(y + backOffset[1] * MM, 1);
      }
    }
  },
);

test.each(['a4', 'letter'])(
  'on %s, bleed makes fewer cards and not smaller ones, and each trim line is marked on bare paper',
  (paper) => {
    const pdf = tenCards({ paper, bleed: true, duplex: false });
    // Fronts only: the ten diagrams become cards too.
    expect(pdf.pageSizes()).toHaveLength(5);
    const strokes = pdf.strokes(1);
    const frames = pdf.outlines(1, 166, 238);
    expect(frames).toHaveLength(4);
    for (const [across, along, side, length] of [
      ['x', 'y', 'width', 'height'],
      ['y', 'x', 'height', 'width'],
    ]) {
      const edges = frames.flatMap((frame) => [frame[along], frame[along] + frame[length]]);
      const inked = [Math.min(...edges) - 7 - 3 * MM, Math.max(...edges) + 7 + 3 * MM];
      for (const trim of frames.flatMap((one) => [one[across] - 7, one[across] + one[side] + 7])) {
        const marks = strokes.filter(
          (one) => one[side] < 0.01 && Math.abs(one[across] - trim) < 0.05,
        );
        expect(Math.min(...marks.map((one) => one[along]))).toBeLessThan(inked[0] - 5.9);
        expect(Math.max(...marks.map((one) => one[along] + one[length]))).toBeGreaterThan(
          inked[1] + 5.9,
        );
      }
    }
  },
);

test('crop marks can be left out', () => {
  const marksWith = (cropMarks) =>
    tenCards({ cropMarks })
      .strokes(1)
      .filter(({ x, y }) => x < 27 || y < 42).length;
  expect([marksWith(true) > 0, marksWith(false)]).toEqual([true, 0]);
});

test('the wheel is 8 inches across: whole on Letter, and in halves on A4', () => {
  const wheel = (paper) => print({ components: ['wheel'], options: { paper } }).pdf('wheel');
  const whole = wheel('letter');
  expect(whole.pageSizes()).toHaveLength(1);
  const [{ x }] = whole.outlines(1, 576, 576);
  expect(x).toBeGreaterThan(6 * MM);
  expect(whole.text()).toContain('Arrival order');
  const halves = wheel('a4');
  const [left, right] = [1, 2].map((page) => halves.outlines(page, 576, 576)[0]);
  expect(left.x - right.x).toBeCloseTo(288, 1);
  expect(halves.text(2)).toContain('Part 2 of 2');
});

test('a map is split over pages at an inch a tile, and every tile is printed once', () => {
  const rows = Array(12).fill('.'.repeat(9));
  const maps = [
    { id: 'field', name: 'Field', rows, hero_spawns: [[0, 0]], monster_spawns: [[8, 11]] },
  ];
  const pdf = print({ only: { kind: 'maps', id: 'field' } }, { maps }).pdf('maps');
  expect(pdf.pageSizes()).toHaveLength(4);
  expect([1, 2, 3, 4].flatMap((page) => pdf.outlines(page, 72, 72))).toHaveLength(9 * 12);
  expect(new Set(pdf.text().match(/[A-I]\d+/g)).size).toBe(9 * 12);
});

const YARD = {
  id: 'yard',
  name: 'Yard',
  theme: 'forest',
  rows: ['nsewx', '.....'],
  legend: {
    ...Object.fromEntries(
      ['north', 'south', 'east', 'west'].map((facing) => [
        facing[0],
        [{ id: 'full-cover', facing }],
      ]),
    ),
    x: ['difficult', 'obscuring', 'elevated', 'damaging', 'cover'],
  },
  hero_spawns: [[0, 1]],
  monster_spawns: [[4, 1]],
};
const yard = (inkSaving) =>
  print({ only: { kind: 'maps', id: 'yard' }, options: { inkSaving } }, { maps: [YARD] });

test('a map is painted as on screen, and ink-saving leaves it light', () => {
  const [painted, schematic] = [false, true].map((inkSaving) => {
    const pdf = yard(inkSaving).pdf('maps');
    const [{ width, pixels }] = pdf.greys(72, 1);
    const { x, y } = pdf.outlines(1, 72, 72)[7];
    return pixels[Math.round(y + 36) * width + Math.round(x + 36)];
  });
  const floor = [1, 3, 5].map((at) => parseInt(PALETTES.forest.floor.slice(at, at + 2), 16));
  expect(Math.abs(painted - (0.3 * floor[0] + 0.59 * floor[1] + 0.11 * floor[2]))).toBeLessThan(20);
  expect(schematic).toBe(255);
});

test('on the schematic no bar touches a coordinate, and every terrain of a stack shows', () => {
  const printed = yard(true);
  const pdf = printed.pdf('maps');
  const bars = pdf
    .strokes(1)
    .filter(({ width, height }) => width * height === 0 && width + height > 55);
  const coordinates = pdf.words(1).filter(({ text }) => /^[A-E]1$/.test(text));
  expect([bars.length, coordinates.length]).toEqual([4, 5]);
  // A bar is 4.5 points thick.
  const touches = (bar, { x, y, width, height }) =>
    x < bar.x + bar.width + 2.25 &&
    x + width > bar.x - 2.25 &&
    y < bar.y + bar.height + 2.25 &&
    y + height > bar.y - 2.25;
  expect(coordinates.filter((word) => bars.some((bar) => touches(bar, word)))).toEqual([]);
  expect(printed.warnings).toEqual([]);
  const { art } = schematicGround(lookup, YARD, { x: 4, y: 0, width: 1, height: 1 }, 72);
  expect(art.match(/<use /g)).toHaveLength(5);
});

test('ink-saving uses far less ink, and beads differ in greyscale', () => {
  const inkOf = (inkSaving) => 255 - meanOf(tenCards({ inkSaving }).greys(100, 1)[0].pixels);
  expect(inkOf(true)).toBeLessThan(inkOf(false) * 0.65);
  const greys = Object.values(BEAD_SYMBOLS).map((shapes) => {
    const { pixels } = new Resvg(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${shapes}</svg>`,
      { font: { loadSystemFonts: false } },
    ).render();
    const [red, green, blue] = pixels.subarray(4 * (256 * 512 + 60));
    return 0.3 * red + 0.59 * green + 0.11 * blue;
  });
  greys.slice(1).forEach((grey, index) => expect(grey - greys[index]).toBeGreaterThan(45));
});

test('a monster of 20 states prints them all, on further cards and on its sheet', () => {
  const { pdf, warnings } = print(
    { only: SUBJECT, components: ['monster-cards', 'monster-sheets'] },
    { monsters: [monsterWith(20)] },
  );
  for (const text of [pdf('monster-cards').text(), pdf('monster-sheets').text()]) {
    expect(new Set(text.match(/Stance \d+/g)).size).toBe(20);
  }
  expect(warnings).toEqual([expect.stringMatching(/^“Test Subject” .* continues/)]);
});

test('long text shrinks, then continues with a warning, and never leaves its card', () => {
  const wordy = (count) => Array.from({ length: count }, (_, index) => `word${index}`).join(' ');
  const items = [
    { id: 'a', name: 'Six Hundred', description: wordy(90).slice(0, 600) },
    { id: 'b', name: 'W'.repeat(40), description: 'M'.repeat(40) },
    { id: 'c', name: 'Epic', description: wordy(480) },
  ].map((item) => ({ ...item, kind: 'accessory' }));
  for (const { id, name, description } of items) {
    const { pdf, warnings } = print(
      { only: { kind: 'items', id }, options: { duplex: false } },
      { items },
    );
    const printed = pdf('item-cards');
    const cards = printed.outlines(1, 166, 238);
    expect(cards.length > 1).toBe(id === 'c');
    expect(warnings).toEqual(id === 'c' ? [expect.stringMatching(/^“Epic” .* continues/)] : []);
    expect(printed.words(1).filter((word) => !cards.some((card) => isInside(word, card)))).toEqual(
      [],
    );
    const text = printed.text().replace(/ /g, '');
    for (const word of `${name} ${description}`.split(' ')) expect(text).toContain(word);
  }
});

test.each([
  ['body', 'font: "Alegreya Sans"'],
  ['bold', 'font: "Alegreya Sans", weight: 700'],
  ['title', 'font: ("Cinzel", "Alegreya Sans"), weight: 700'],
])('the widths that spare measuring are those of the %s font', (font, style) => {
  const { compiler } = new Typesetter();
  const mainFileContent = `#set text(${style}, size: 100pt, number-type: "lining", kerning: false)
    #let width(letter) = (measure("H" + letter + "H").width - measure("HH").width).pt()
    #context [#metadata(sys.inputs.letters.clusters().map(width))<widths>]`;
  const { result } = compiler.compile({ mainFileContent, inputs: { letters: KNOWN_LETTERS } });
  const [widths] = compiler.query(result, { selector: '<widths>', field: 'value' });
  expect([...KNOWN_LETTERS].map((letter) => Math.round(textWidth(letter, font) * 100))).toEqual(
    widths.map((width) => Math.ceil(width - 0.001)),
  );
});

test('a bead’s symbol is all in relative steps, so it can be stamped anywhere', () => {
  for (const { symbol } of Object.values(BEAD_LOOKS)) expect(symbol).not.toMatch(/[A-Y]/);
});

test('other scripts print, and a character that no font has is reported', () => {
  const items = [
    { id: 'a', kind: 'accessory', name: 'Žluťoučký Дракон 竜', description: 'Odd \u0378' },
  ];
  const { pdf, warnings } = print({ only: { kind: 'items', id: 'a' } }, { items });
  const text = pdf('item-cards').text();
  expect(text).toContain('Žluťoučký Дракон');
  expect(warnings).toEqual([expect.stringContaining('U+0378')]);
  // Chinese and Japanese come from the system's fonts, so it is one or the other.
  expect(text.includes('竜') || warnings[0].includes('竜')).toBe(true);
});

test('a name is only ever text, in pages, Markdown and file names', () => {
  const name = '#import "x" $a$ <b>*_ ../../y';
  const heroes = [{ ...content.heroes[0], id: '../odd', name }];
  const { pdf, files } = print(
    { only: { kind: 'heroes', id: '../odd' }, formats: ['pdf', 'png'] },
    { heroes },
  );
  expect(pdf('hero-sheets').text()).toContain(name);
  for (const file of files) expect(file.name).toMatch(/^(tokens\/)?[^./\\][^/\\]*$/);
  const [markdown] = print(
    { components: ['rulebook'], formats: ['md'] },
    { monsters: [monsterWith(1, { name })] },
  ).files;
  expect(Buffer.from(markdown.bytes).toString()).toContain(
    '### \\#import "x" \\$a\\$ \\<b\\>\\*\\_ ../../y',
  );
});

test('each side of a card is a PNG at 300 dpi, with the user’s picture if it is sound', () => {
  const sound = pngOf(
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>',
  );
  const printWith = (bytes) => {
    const monsters = [monsterWith(3, { icon: `picture:${readPicture(bytes).hash}` })];
    return print(
      { only: SUBJECT, components: ['monster-cards'], formats: ['pdf', 'png'] },
      { monsters },
      [bytes],
    );
  };
  expect(() => printWith(sound.subarray(0, 70))).toThrow('picture of “Test Subject” is damaged');
  const whole = printWith(sound);
  expect(whole.pdf('monster-cards').imageCount()).toBeGreaterThan(0);
  const pictures = whole.files.filter(({ name }) => name.endsWith('.png'));
  expect(pictures.map(({ name }) => name)).toEqual([
    'monster-cards/Test Subject.png',
    'monster-cards/Test Subject back.png',
  ]);
  for (const png of pictures.map(({ bytes }) => Buffer.from(bytes))) {
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([750, 1050]);
    expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(11811);
  }
});
