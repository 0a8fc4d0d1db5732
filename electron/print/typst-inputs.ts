import { pictureIcon } from '#shared/kernel';
import { ICON_SET } from '#shared/print/icon-set';
import { textWidth } from '#shared/print/letter-widths';
import { svgOf } from '#shared/print/drawing';
import type { Block, Card, Component, Face, Figure, Label } from '#shared/print/model';
import { cardLayout, PLAIN_STYLE, SHOP_BLEED } from '#shared/print/card-layout';
import { SMALLEST_CARD_TEXT, TEXT_WIDTH, cardGrid } from '#shared/print/paper';
import { PAPERS, type PrintOptions } from '#shared/print/request';
import type { PictureSizes, PrintSpec } from '#shared/print/spec';
import type { CardStyle } from '#shared/print/style';
import { LEAST_DPI, lookOf } from './card-look';

/**
 * `sheets` make a PDF, and `preview` the same as SVG. `singles` has an SVG for each side of a card
 * and for each piece. The shop's forms have every card upright: as singles, or as a PDF of the deck.
 */
export type DocumentForm = 'sheets' | 'preview' | 'singles' | 'shop-faces' | 'shop-deck';

export interface DocumentSource {
  name: string;
  spec: PrintSpec;
  options: PrintOptions;
  components: Component[];
  form: DocumentForm;
}

const NOT_TEXT = new Set(['art', 'runs', 'icon', 'picture', 'id', 'type']);
const LONG_WORD = /\S{21,}/gu;
const NEEDS_CHANGES = /[^ -~·†–×]|\S{21}/;
const NEW_LINE = '\u2028';
const MANY_LINES = 1000;
const ICON_EMS = 1.2;
/** Allows for kerning that widens a line. */
const KERNING = 1.05;
const BREAK_EVERY = 4;
const WORD_BREAK = '\u200b';
/** Matches text whose first letter is of a script that reads from right to left. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
const UNKNOWN_ICON = 'uncertainty';
const letters = new Intl.Segmenter();

function breakable(word: string): string {
  const parts = [...letters.segment(word)].map(({ segment }) => segment);
  return parts.map((part, at) => (at && at % BREAK_EVERY === 0 ? WORD_BREAK : '') + part).join('');
}

/** Drops control characters, lets very long words break, and marks right-to-left text as such. */
function printable(text: string): string {
  if (!NEEDS_CHANGES.test(text)) return text;
  const clean = text.replace(/[\p{Cc}\p{Cs}]/gu, ' ').replace(LONG_WORD, breakable);
  return RIGHT_TO_LEFT.test(clean) ? `\u2067${clean}\u2069` : clean;
}

/** Removes the invisible marks that `printable` adds. */
export function withoutMarks(text: string): string {
  return text.replace(/[\u200b\u2067\u2069]/g, '');
}

/** Encodes a label that fits as one line of text, which Typst reads much faster than JSON. */
function runOf(
  { text, size, font, colour, align, x, y, width, height }: Label,
  figure: Figure,
): string {
  const share = { left: 0, center: 0.5, right: 1 }[align];
  const offset = [x + (width - figure.width) * share, y + (height - figure.height) / 2];
  return `${size} ${font} ${colour} ${align} ${offset.join(' ')} ${printable(text)}`;
}

/** Adds an upper estimate of a paragraph's width, so that Typst need not measure short ones. */
function withWidth(block: Block): unknown {
  if (block.type !== 'paragraph') return block;
  const spans = [block.lead ?? [], ' ', block.text].flat();
  const widths = spans.map((span) => {
    if (typeof span === 'string')
      return span.includes(NEW_LINE) ? MANY_LINES : textWidth(span, 'bold');
    return 'strong' in span ? textWidth(span.strong, 'bold') : ICON_EMS;
  });
  const hasIcon = spans.some((span) => typeof span !== 'string' && 'icon' in span);
  return { ...block, hasIcon, ems: widths.reduce((sum, width) => sum + width) * KERNING };
}

/** The word that is hardest to fit on a line. Very long ones break, and do not count. */
function longestWord({ blocks }: Face): string {
  const words = blocks.flatMap((block) =>
    block.type === 'paragraph' ? block.text.replace(LONG_WORD, '').split(/[\s-]/) : [],
  );
  const widths = words.map((word) => textWidth(word, 'body'));
  return words[widths.indexOf(widths.reduce((a, b) => Math.max(a, b), 0))] ?? '';
}

function isCard(value: unknown): value is Card {
  return typeof value === 'object' && value !== null && 'front' in value;
}

/** The looks of the styles, each with the number of its grid. Cards of one size share a grid. */
function looksOf(
  styles: CardStyle[],
  options: PrintOptions,
  sizes: PictureSizes,
): Record<'looks' | 'grids', string> {
  const grids = styles.map((style) => JSON.stringify(cardGrid(options, cardLayout(style))));
  const distinct = [...new Set(grids)];
  const looks = styles.map((style, at) => ({
    ...lookOf(style, options.inkSaving, sizes),
    grid: distinct.indexOf(grids[at]!),
  }));
  return { looks: JSON.stringify(looks), grids: `[${distinct.join()}]` };
}

function isFigure(value: unknown): value is Figure {
  return typeof value === 'object' && value !== null && 'art' in value;
}

/** The inputs of `resources/print/main.typ`. Typst finds the pictures of `sizes` in `folder`. */
export function inputsOf(
  source: DocumentSource,
  sizes: PictureSizes,
  folder: string,
): Record<'job' | 'icons' | 'components' | 'looks' | 'grids', string> {
  const { name, spec, options, components, form } = source;
  const singles = form === 'singles' || form === 'shop-faces';
  const styles: CardStyle[] = [];
  const symbols = new Map(Object.entries(spec.symbols ?? {}));
  const shapesOf = (icon: string): string =>
    symbols.get(icon) ?? ICON_SET.get(icon) ?? ICON_SET.get(UNKNOWN_ICON) ?? '';
  const icons = new Map<string, string>();
  const written = JSON.stringify(components, (key, value: unknown) => {
    if (typeof value === 'number') return value;
    if (key === (singles ? 'pages' : 'pieces') || key === 'plain') return undefined;
    if (isCard(value)) {
      const { style = PLAIN_STYLE } = value;
      if (!styles.includes(style)) styles.push(style);
      return { ...value, style: styles.indexOf(style) };
    }
    if (isFigure(value)) {
      for (const { picture } of value.pictures) icons.set(`picture:${picture}`, shapesOf(''));
      const art = svgOf(value, shapesOf, options.inkSaving);
      const runs = value.labels
        .filter(({ fits }) => fits)
        .map((label) => runOf(label, value))
        .join('\n');
      const { width, height, pictures } = value;
      const labels = value.labels.filter(({ fits }) => !fits);
      return { width, height, pictures, art, runs, labels };
    }
    if ((key === 'front' || key === 'back') && value) {
      const face = value as Face;
      const word = longestWord(face);
      const ems = {
        name: textWidth(face.name, 'title'),
        kicker: textWidth(face.kicker, 'bold'),
        word: textWidth(word, 'body') * KERNING,
      };
      return { ...face, blocks: face.blocks.map(withWidth), longestWord: word, ems };
    }
    if (typeof value !== 'string') return value;
    if (key !== 'icon') return NOT_TEXT.has(key) ? value : printable(value);
    icons.set(value.toWellFormed(), shapesOf(value));
    return value.toWellFormed();
  });
  const looks = looksOf(styles, options, sizes);
  // Typst hashes these with every function that it calls, so they hold only what is shown.
  const shown = Object.entries(sizes).filter(
    ([hash]) => icons.has(pictureIcon(hash)) || looks.looks.includes(hash),
  );
  const settings = JSON.stringify({
    name: printable(name),
    title: spec.title,
    options,
    singles,
    whole: components.length > 1,
    page: PAPERS[options.paper],
    upright: form.startsWith('shop'),
    bleed: options.bleed ? SHOP_BLEED : 0,
    leastDpi: LEAST_DPI,
    smallestText: SMALLEST_CARD_TEXT,
    textWidth: TEXT_WIDTH,
    pictures: Object.fromEntries(shown.map(([hash]) => [pictureIcon(hash), `/${folder}/${hash}`])),
    sizes: Object.fromEntries(shown.map(([hash, size]) => [pictureIcon(hash), size])),
  });
  const drawn = JSON.stringify(Object.fromEntries(icons));
  return { job: settings, icons: drawn, components: written, ...looks };
}
