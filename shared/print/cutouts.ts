import type { Point } from '#shared/tabletop/grid';
import { BRASS, Drawing, INK, MUTED, WHITE } from './drawing';
import type { Box, Figure, Piece, Section } from './model';
import type { PrintOptions } from './request';
import { printableArea } from './paper';

const HEADER = 24;
const JOIN = 12;

/** A page to cut from, as large as can be printed, with a line that says what it is. */
export function cutoutPage(options: PrintOptions, title: string, note: string): Drawing {
  const { width, height } = printableArea(options);
  const page = new Drawing(width, height);
  const line = { y: 1, width: width / 2 - 8, height: 16 };
  page.label(title, { ...line, x: 4 }, { font: 'title', size: 11, align: 'left', colour: BRASS });
  page.label(note, { ...line, x: width / 2 + 4 }, { align: 'right', colour: MUTED });
  return page;
}

/** A free part of a page. */
interface Room {
  page: Drawing;
  box: Box;
}

/**
 * Lays pieces in rows of equal height: in the spare room of `pages` first, and then on the new
 * pages that it returns.
 */
export function layPieces(
  options: PrintOptions,
  { name, note, gap }: { name: string; note: string; gap: number },
  pieces: Piece[],
  pages: Drawing[] = [],
): Drawing[] {
  const area = printableArea(options);
  const added: Drawing[] = [];
  const rooms = pages.flatMap((page) => page.spare.map((box) => ({ page, box: { ...box } })));
  const rows: Room[] = [];
  const newRoom = (): Room => {
    const page = cutoutPage(options, name, note);
    const box = { x: 4, y: HEADER, width: area.width - 5, height: area.height - HEADER - 1 };
    added.push(page);
    return rooms[rooms.push({ page, box }) - 1]!;
  };
  const newRow = ({ width, height }: Figure): Room => {
    const { page, box } =
      rooms.find(({ box }) => box.width >= width && box.height >= height) ?? newRoom();
    rows.push({ page, box: { ...box, height } });
    box.y += height + gap;
    box.height -= height + gap;
    return rows.at(-1)!;
  };
  for (const { figure } of pieces.flatMap((piece) => Array<Piece>(piece.copies).fill(piece))) {
    const { page, box } =
      rows.find(({ box }) => box.height === figure.height && box.width >= figure.width) ??
      newRow(figure);
    page.place(figure, box.x, box.y);
    box.x += figure.width + gap;
    box.width -= figure.width + gap;
  }
  return added;
}

/** Rows of pieces, over as many pages as they need. */
export function cutoutSections(
  options: PrintOptions,
  { name, ...rows }: { name: string; note: string; gap: number },
  pieces: Piece[],
): Section[] {
  const pages = layPieces(options, { name, ...rows }, pieces);
  return pages.length > 0 ? [{ type: 'cutouts', name, pages, pieces, rows }] : [];
}

export interface Poster {
  name: string;
  /** In cells. It is cut only between them. */
  columns: number;
  rows: number;
  cell: number;
  /** Draws the part inside a window, given in cells. */
  draw(window: Box): Figure;
}

/** Half of an alignment mark on a page's edge. The neighbouring page has the other half. */
function joiningMark(page: Drawing, x: number, y: number, [outX, outY]: Point, text: string): void {
  const tip = `${x + outX * 8} ${y + outY * 8}`;
  page.path(`M${x + outY * 7} ${y + outX * 7}L${tip}L${x - outY * 7} ${y - outX * 7}Z`, {
    fill: INK,
  });
  page.path(
    `M${x + outY * 5} ${y + outX * 5}L${x - outX * 5} ${y - outY * 5}L${x - outY * 5} ${y - outX * 5}Z`,
    { fill: WHITE, stroke: INK },
  );
  page.mark(text, x + outX * 8 + Math.abs(outY) * 18, y + outY * 6 + Math.abs(outX) * 15, {
    font: 'bold',
    size: 7,
  });
}

/** Something larger than a page, in parts that are numbered row by row. */
export function posterPages(options: PrintOptions, poster: Poster): Drawing[] {
  const area = printableArea(options);
  const { columns, rows, cell } = poster;
  const cuts = (cells: number, room: number): { from: number; span: number }[] => {
    const parts = Math.ceil(cells / Math.floor(room / cell));
    const edge = (part: number): number => Math.round((part * cells) / parts);
    return Array.from({ length: parts }, (_, at) => ({
      from: edge(at),
      span: edge(at + 1) - edge(at),
    }));
  };
  const across = cuts(columns, area.width - 3 * JOIN);
  const down = cuts(rows, area.height - HEADER - 2 * JOIN);
  const count = across.length * down.length;
  return down.flatMap((row, rowAt) =>
    across.map((column, columnAt) => {
      const number = rowAt * across.length + columnAt + 1;
      const note = `Part ${number} of ${count}. Cut along the edge; lay each mark against the part it names.`;
      const page = cutoutPage(options, poster.name, count > 1 ? note : '');
      const part = poster.draw({
        x: column.from,
        y: row.from,
        width: column.span,
        height: row.span,
      });
      const [x, y] = [1.5 * JOIN, HEADER + JOIN];
      const [right, below] = [x + part.width + 2 * JOIN, y + part.height + 1.5 * JOIN];
      page.spare = [
        { x: right, y, width: area.width - 1 - right, height: part.height },
        { x: 4, y: below, width: area.width - 5, height: area.height - 1 - below },
      ];
      const [middleX, middleY] = [x + part.width / 2, y + part.height / 2];
      page.place(part, x, y);
      if (columnAt > 0) joiningMark(page, x, middleY, [-1, 0], `${number - 1}`);
      if (columnAt < across.length - 1)
        joiningMark(page, x + part.width, middleY, [1, 0], `${number + 1}`);
      if (rowAt > 0) joiningMark(page, middleX, y, [0, -1], `${number - across.length}`);
      if (rowAt < down.length - 1)
        joiningMark(page, middleX, y + part.height, [0, 1], `${number + across.length}`);
      return page;
    }),
  );
}
