import { clamp } from '#shared/kernel';
import { INCH, MILLIMETRE, type Box } from './model';
import { PAPERS, type PrintOptions } from './request';

/** What a home printer cannot reach, and a little for the width of a line. */
const MARGIN = 6 * MILLIMETRE + 0.4;
export const CARD = { width: 2.5 * INCH, height: 3.5 * INCH };
/** The room for a figure on a card. */
export const CARD_BODY = { width: 156, height: 194 };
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
  /** Lines, as x, y, dx, dy. */
  cropMarks: number[][];
}

/** As many cards as fit at full size. The sheet is turned about its long edge. */
export function cardGrid(options: PrintOptions): CardGrid {
  const page = PAPERS[options.paper];
  const area = printableArea(options);
  const bleed = options.bleed ? BLEED : 0;
  const [right = 0, down = 0] = options.backOffset.map((mm) =>
    options.duplex ? mm * MILLIMETRE : 0,
  );
  const starts = (room: number, whole: number, side: number): number[] => {
    const pitch = side + 2 * bleed;
    const count = Math.floor(room / pitch);
    return Array.from(
      { length: count },
      (_, at) => (whole - count * pitch) / 2 + at * pitch + bleed,
    );
  };
  const columns = starts(area.width - 2 * Math.abs(right), page.width, CARD.width);
  const rows = starts(area.height - 2 * Math.abs(down), page.height, CARD.height);
  const slots = rows.flatMap((y) =>
    columns.map((x): CardGrid['slots'][number] => ({
      front: [x, y],
      back: [page.width - x - CARD.width + right, y + down],
    })),
  );
  const marks = slots.flatMap(({ front }) => cornerMarks(front, bleed, area));
  return { bleed, slots, cropMarks: options.cropMarks ? marks : [] };
}

const MARK = { gap: 2, length: 14 };

/** Each continues a trim line outward from a corner, and stops at the margin. */
function cornerMarks([left, top]: [number, number], bleed: number, area: Box): number[][] {
  const length = bleed || MARK.length;
  const within = (at: number, from: number, span: number): number => clamp(at, from, from + span);
  return [-1, 1].flatMap((sideX) =>
    [-1, 1].flatMap((sideY) => {
      const x = sideX < 0 ? left : left + CARD.width;
      const y = sideY < 0 ? top : top + CARD.height;
      const [x1 = x, x2 = x] = [MARK.gap, length].map((by) =>
        within(x + sideX * by, area.x, area.width),
      );
      const [y1 = y, y2 = y] = [MARK.gap, length].map((by) =>
        within(y + sideY * by, area.y, area.height),
      );
      return [
        [x1, y, x2 - x1, 0],
        [x, y1, 0, y2 - y1],
      ].filter(([, , dx, dy]) => dx !== 0 || dy !== 0);
    }),
  );
}
