import { afterAll, beforeAll, expect, test } from 'vitest';
import { battlePrint } from '#shared/games/battle/print';
import { componentsOf } from '#shared/print';
import { lookup, content } from '#tests/support/battle';
import { meanOf } from '#tests/support/pdf';
import { printInto } from '#tests/support/printing';
import { Scratch } from '#tests/support/scratch';

const scratch = new Scratch();
let set;
beforeAll(() => {
  set = printInto(scratch, { formats: ['pdf', 'md', 'json'] });
}, 300_000);
afterAll(() => scratch.remove());

const textOf = (name) => Buffer.from(set.files.find((file) => file.name === name).bytes).toString();

test('the whole set is a PDF for each component and one with bookmarks, on A4, without a warning', () => {
  const components = componentsOf(battlePrint);
  expect(set.warnings).toEqual([]);
  expect(set.files.map(({ name }) => name)).toEqual(
    expect.arrayContaining([...components.map(({ id }) => `${id}.pdf`), 'print-and-play.pdf']),
  );
  const whole = set.pdf('set');
  expect(whole.bookmarks()).toEqual(expect.arrayContaining(components.map(({ name }) => name)));
  expect(new Set(whole.pageSizes().map(String))).toEqual(new Set(['595.276,841.89']));
  expect(JSON.parse(textOf('content.json'))).toEqual(content);
});

test('text is real text in embedded fonts, no page but a map is dark, and the outer 6 mm are blank', () => {
  const whole = set.pdf('set');
  expect(whole.imageCount()).toBe(0);
  expect(whole.fonts().length).toBeGreaterThan(2);
  expect(
    whole.fonts().filter(({ embedded, name }) => !embedded || !/Alegreya|Cinzel/.test(name)),
  ).toEqual([]);
  const dpi = 25.4;
  // The maps come last but for the calibration sheet, and each of their pages has a blank back.
  const [maps, calibration] = ['maps', 'calibration'].map((id) => set.pdf(id).pageSizes().length);
  const firstMap = whole.pageSizes().length - calibration - 2 * maps;
  whole.greys(dpi).forEach(({ width, height, pixels }, page) => {
    if (page < firstMap) expect(meanOf(pixels), `page ${page + 1}`).toBeGreaterThan(190);
    // A pixel is a millimetre. The page's last one is only partly paper, and a line may smear into the sixth.
    const rim = pixels.filter((_, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      return Math.min(x, y, width - 1 - x, height - 1 - y) < 5;
    });
    expect(meanOf(rim), `page ${page + 1}`).toBe(255);
  });
});

test('every monster and state is named on the cards and on the sheets', () => {
  for (const text of [set.pdf('monster-cards').text(), set.pdf('monster-sheets').text()]) {
    for (const { name, phases } of content.monsters.map(({ id }) => lookup.monsters.get(id))) {
      expect(text).toContain(name);
      for (const move of phases.flatMap(({ states }) => [...states.values()]))
        expect(text).toContain(move.name);
    }
  }
});

test('each hero has a sheet of one page, and there is a blank one', () => {
  const sheets = set.pdf('hero-sheets');
  expect(sheets.pageSizes()).toHaveLength(content.heroes.length);
  content.heroes.forEach(({ name, attributes: { str, dex, mnd, spr } }, index) => {
    expect(sheets.text(index + 1)).toContain(name);
    expect(sheets.text(index + 1)).toContain(
      `${str} STRENGTH ${dex} DEXTERITY ${mnd} MIND ${spr} SPIRIT`,
    );
  });
  expect(set.pdf('blank-hero-sheet').pageSizes()).toHaveLength(1);
});

test('every weapon, item and action has a card, and four reference cards hold the rules', () => {
  for (const kind of ['weapon', 'item', 'action']) {
    const text = set.pdf(`${kind}-cards`).text();
    for (const { name } of content[`${kind}s`]) expect(text).toContain(name);
  }
  const reference = set.pdf('reference-cards');
  expect(reference.outlines(1, 180, 252)).toHaveLength(4);
  const text = reference.text();
  const named = [
    ...content.conditions,
    ...content.terrain,
    ...content.actions.filter(({ common }) => common),
  ];
  for (const { name } of named) expect(text).toContain(name);
});

test('tiles are an inch across, square and hex, for every terrain', () => {
  expect(set.pdf('square-tiles').outlines(1, 72, 72).length).toBeGreaterThan(60);
  expect(set.pdf('hex-tiles').outlines(1, 72, 83.138).length).toBeGreaterThan(50);
  const text = set.pdf('square-tiles').text();
  for (const { name } of content.terrain) expect(text.toLowerCase()).toContain(name.toLowerCase());
});

test('the rulebook has contents and examples that the rules played out, as PDF and as Markdown', () => {
  const markdown = textOf('rulebook.md');
  for (const text of [markdown, set.pdf('rulebook').text()]) {
    expect(text.match(/example: /gi)).toHaveLength(4);
    expect(text).toContain('Ogre moves 3 tiles to G3');
    expect(text).toContain(`The wheel has ${lookup.rules.wheel.segments} segments`);
  }
  expect(markdown).toMatch(/^## A monster’s turn$/m);
  expect(set.pdf('rulebook').text(1)).toMatch(/Contents How to play[ .]*2 /);
});

test('the booklet holds every battle of every campaign, as PDF and as Markdown', () => {
  const books = set.files.filter(({ name }) => /^campaign-booklet.*\.md$/.test(name));
  expect(books).toHaveLength(content.campaigns.length);
  const battles = content.campaigns.flatMap(({ chapters }) =>
    chapters.flatMap((one) => one.battles),
  );
  expect(battles.length).toBeGreaterThan(0);
  for (const text of [
    books.map(({ name }) => textOf(name)).join(),
    set.pdf('campaign-booklet').text(),
  ]) {
    for (const { name, scenario } of battles)
      expect(text).toContain(name ?? lookup.scenarios.get(scenario).name);
  }
});
