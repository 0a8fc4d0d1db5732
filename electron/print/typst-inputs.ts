import {
  CARD,
  CARD_BODY,
  PAPERS,
  TEXT_WIDTH,
  cardGrid,
  svgOf,
  textWidth,
  type Block,
  type Face,
  type Component,
  type PrintSpec,
  type Figure,
  type Label,
  type PrintOptions,
} from '#shared/print';
import { iconShapes } from './icons';

export interface DocumentSource {
  name: string;
  spec: PrintSpec;
  options: PrintOptions;
  components: Component[];
  /** A page for each card, token and tile, in place of sheets. */
  singles?: boolean;
}

const NOT_TEXT = new Set(['art', 'runs', 'icon', 'picture', 'id', 'type']);
const LONG_WORD = /\S{21,}/gu;
const UNPLAIN = /[^ -~·†–×]|\S{21}/;
const NEW_LINE = '\u2028';
const MANY_LINES = 1000;
const ICON_EMS = 1.2;
/** Room for pairs of letters that are set apart. */
const KERNING = 1.05;
const BREAK_EVERY = 4;
export const WORD_BREAK = '\u200b';
const letters = new Intl.Segmenter();

/** Lets a word that is too long for any line break, and drops what no font can show. */
function printable(text: string): string {
  if (!UNPLAIN.test(text)) return text;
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

/** A label that needs no fitting, by its anchor, as one line: far less for Typst to read and hash. */
function runOf(
  { text, size, font, colour, align, x, y, width, height }: Label,
  figure: Figure,
): string {
  const share = { left: 0, center: 0.5, right: 1 }[align];
  const offset = [x + (width - figure.width) * share, y + (height - figure.height) / 2];
  return `${size} ${font} ${colour} ${align} ${offset.join(' ')} ${printable(text)}`;
}

/** The width of a paragraph on one line, erring wide. One that fits needs no measuring. */
function gauged(block: Block): unknown {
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

function isFigure(value: unknown): value is Figure {
  return typeof value === 'object' && value !== null && 'art' in value;
}

/** The inputs of `resources/print/main.typ`. `pictures` are the hashes that Typst can load. */
export function inputsOf(
  source: DocumentSource,
  pictures: string[],
): Record<'job' | 'icons' | 'components', string> {
  const { name, spec, options, components, singles = false } = source;
  const shapesOf = (icon: string): string => iconShapes(icon, spec.symbols);
  const icons = new Map<string, string>();
  const written = JSON.stringify(components, (key, value: unknown) => {
    if (typeof value === 'number') return value;
    if (key === (singles ? 'pages' : 'pieces') || key === 'plain') return undefined;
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
    if (key === 'front' || key === 'back') {
      const face = value as Face;
      return {
        ...face,
        blocks: face.blocks.map(gauged),
        ems: { name: textWidth(face.name, 'title'), kicker: textWidth(face.kicker, 'bold') },
      };
    }
    if (typeof value !== 'string') return value;
    if (key !== 'icon') return NOT_TEXT.has(key) ? value : printable(value);
    icons.set(value.toWellFormed(), shapesOf(value));
    return value.toWellFormed();
  });
  const settings = JSON.stringify({
    name: printable(name),
    title: spec.title,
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
