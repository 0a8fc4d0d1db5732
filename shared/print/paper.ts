import { clamp } from '#shared/kernel';
import { INCH, MILLIMETRE, type Box } from './model';
import { PAPERS, type PrintOptions } from './request';

/** The edge that a home printer cannot print on, plus the width of a line. */
const MARGIN = 6 * MILLIMETRE + 0.4;
export const CARD = { width: 2.5 * INCH, height: 3.5 * INCH };
/** The room for a figure on a card. */
export const CARD_BODY = { width: 156, height: 194 };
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
function cornerMarks([left, top]: [number, number], bleed: number, area: Box): string[] {
  const length = bleed || MARK.length;
  const onPage = (x: number, y: number): [number, number] => [
    clamp(x, area.x, area.x + area.width),
    clamp(y, area.y, area.y + area.height),
  ];
  return [-1, 1].flatMap((sideX) =>
    [-1, 1].flatMap((sideY) => {
      const x = sideX < 0 ? left : left + CARD.width;
      const y = sideY < 0 ? top : top + CARD.height;
      const [x1, y1] = onPage(x + sideX * MARK.gap, y + sideY * MARK.gap);
      const [x2, y2] = onPage(x + sideX * length, y + sideY * length);
      return [x1 === x2 ? [] : `M${x1} ${y}H${x2}`, y1 === y2 ? [] : `M${x} ${y1}V${y2}`].flat();
    }),
  );
}
