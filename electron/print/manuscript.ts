import {
  CARD,
  CARD_BODY,
  PAPERS,
  TEXT_WIDTH,
  cardGrid,
  svgOf,
  widestOf,
  type Face,
  type Component,
  type Edition,
  type Figure,
  type Label,
  type PrintOptions,
} from '../../shared/print';
import { iconShapes } from './icons';

export interface Manuscript {
  name: string;
  edition: Edition;
  options: PrintOptions;
  components: Component[];
  /** A page for each card, token and tile, in place of sheets. */
  singles?: boolean;
}

const NOT_TEXT = new Set(['art', 'icon', 'picture', 'id', 'type']);
const LONG_WORD = /\S{21,}/gu;
const PLAIN = /^[ -~]{0,20}$/;
const BREAK_EVERY = 4;
export const WORD_BREAK = '\u200b';
const letters = new Intl.Segmenter();

/** Lets a word that is too long for any line break, and drops what no font can show. */
function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .replace(LONG_WORD, (word) =>
      [...letters.segment(word)]
        .map(({ segment }, at) =>
          at > 0 && at % BREAK_EVERY === 0 ? WORD_BREAK + segment : segment,
        )
        .join(''),
    );
}

/** A label that needs no fitting, by its anchor: this spares Typst a box for each. */
function runOf(
  { text, more = [], size, font, colour, align, x, y, width, height }: Label,
  figure: Figure,
): unknown[] {
  const share = { left: 0, center: 0.5, right: 1 }[align];
  const offset = [x + (width - figure.width) * share, y + (height - figure.height) / 2];
  return [text, more, size, font, colour, align, ...offset];
}

function isFigure(value: unknown): value is Figure {
  return typeof value === 'object' && value !== null && 'art' in value;
}

/** The inputs of `resources/print/main.typ`. `pictures` are the hashes that Typst can load. */
export function inputsOf(
  manuscript: Manuscript,
  pictures: string[],
): Record<'job' | 'icons' | 'components', string> {
  const { name, edition, options, components, singles = false } = manuscript;
  const shapesOf = (icon: string): string => iconShapes(icon, edition.symbols);
  const icons = new Map<string, string>();
  const written = JSON.stringify(components, (key, value: unknown) => {
    if (key === (singles ? 'pages' : 'pieces') || key === 'plain') return undefined;
    if (isFigure(value)) {
      for (const { picture } of value.pictures) icons.set(`picture:${picture}`, shapesOf(''));
      const art = svgOf(value, shapesOf, options.inkSaving);
      const runs = value.labels.filter(({ roomy }) => roomy).map((label) => runOf(label, value));
      return { ...value, art, runs, labels: value.labels.filter(({ roomy }) => !roomy) };
    }
    if (key === 'front' || key === 'back') {
      const face = value as Face;
      return {
        ...face,
        ems: { name: widestOf(face.name, 'title'), kicker: widestOf(face.kicker, 'bold') },
      };
    }
    if (typeof value !== 'string') return value;
    if (key !== 'icon') return NOT_TEXT.has(key) ? value : printable(value);
    icons.set(value.toWellFormed(), shapesOf(value));
    return value.toWellFormed();
  });
  const settings = JSON.stringify({
    name: printable(name),
    title: edition.title,
    options,
    singles,
    whole: components.length > 1,
    page: PAPERS[options.paper],
    card: CARD,
    body: CARD_BODY,
    textWidth: TEXT_WIDTH,
    grid: cardGrid(options),
    pictures: Object.fromEntries(pictures.map((hash) => [`picture:${hash}`, `/pictures/${hash}`])),
  });
  return { job: settings, icons: JSON.stringify(Object.fromEntries(icons)), components: written };
}
