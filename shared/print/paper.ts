import { clamp } from '#shared/kernel';
import type { Size } from '#shared/tabletop/grid';
import { INCH, MILLIMETRE, type Box } from './model';
import { PAPERS, type PrintOptions } from './request';

/** The edge that a home printer cannot print on, plus the width of a line. */
const MARGIN = 6 * MILLIMETRE + 0.4;
export const CARD = { width: 2.5 * INCH, height: 3.5 * INCH };
/** Text that does not fit a card at this size continues on another. */
export const SMALLEST_CARD_TEXT = 6.5;
/** The room for a figure on a sheet or in a book, on either paper. */
export const TEXT_WIDTH = 500;
const BLEED = 3 * MILLIMETRE;

export function printableArea({ paper }: PrintOptions): Box {
  const { width, height } = PAPERS[paper];
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

export interface CardGrid {
  bleed: number;
  /** The top left corner of each card's trim, and of its back. */
  slots: { front: [number, number]; back: [number, number] }[];
  /** Lines, as SVG paths. */
  cropMarks: string[];
}

/** `least` is the bare paper that is kept for a mark outside the bleed. */
const MARK = { gap: 2, length: 14, least: 6 };

/** As many cards as fit at full size. The sheet is turned about its long edge. */
export function cardGrid(options: PrintOptions, card: Size = CARD): CardGrid {
  const page = PAPERS[options.paper];
  const area = printableArea(options);
  const bleed = options.bleed ? BLEED : 0;
  const [right = 0, down = 0] = options.backOffset.map((mm) =>
    options.duplex ? mm * MILLIMETRE : 0,
  );
  const starts = (side: keyof Size, offset: number): number[] => {
    const spare = Math.max(Math.abs(offset), bleed && options.cropMarks ? MARK.least : 0);
    const pitch = card[side] + 2 * bleed;
    const count = Math.floor((area[side] - 2 * spare) / pitch);
    return Array.from(
      { length: count },
      (_, at) => (page[side] - count * pitch) / 2 + at * pitch + bleed,
    );
  };
  const [columns, rows] = [starts('width', right), starts('height', down)];
  const slots = rows.flatMap((y) =>
    columns.map((x): CardGrid['slots'][number] => ({
      front: [x, y],
      back: [page.width - x - card.width + right, y + down],
    })),
  );
  const [xs, ys] = [trimsOf(columns, card.width), trimsOf(rows, card.height)];
  const across = markSpans(xs, bleed, [area.x, area.x + area.width]);
  const along = markSpans(ys, bleed, [area.y, area.y + area.height]);
  const marks = [
    ...ys.flatMap((y) => across.map(([from, to]) => `M${from} ${y}H${to}`)),
    ...xs.flatMap((x) => along.map(([from, to]) => `M${x} ${from}V${to}`)),
  ];
  return { bleed, slots, cropMarks: options.cropMarks ? marks : [] };
}

/** Where each card begins and ends. */
function trimsOf(starts: number[], side: number): number[] {
  return starts.flatMap((start) => [start, start + side]);
}

/** Marks lead outward from each trim. The outermost go on past the bleed, as far as the margin. */
function markSpans(
  trims: number[],
  bleed: number,
  [least, most]: [number, number],
): [number, number][] {
  return trims.flatMap((trim, at) => {
    const isOutermost = at === 0 || at === trims.length - 1;
    const length = isOutermost ? bleed + MARK.length : bleed || MARK.length;
    const reach = (by: number): number => clamp(trim + (at % 2 === 0 ? -by : by), least, most);
    return reach(MARK.gap) === reach(length) ? [] : [[reach(MARK.gap), reach(length)]];
  });
}
