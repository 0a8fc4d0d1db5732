import { createHash } from 'node:crypto';
import { idFromName } from '#shared/content/editing/links';
import { CARD, Drawing, type Deck, type Figure, type Section } from '#shared/print';
import { cardSides, type CardSides } from '../card-sides';
import { rgbPngOf } from '../png';
import type { Press, PrintedFile } from '../press';
import type { CardSheet, SheetCard } from './objects';

export const FOLDER = 'tts';
const FELT = '#27352d';
const LONGEST_SIDE = 4096;
const MOST = { columns: 10, rows: 7 };
/** Pixels to a point. */
const ZOOM = { card: 2.75, piece: 4, page: 2.2, board: 2.5 };
/** A screen has no ink to save and no edge to trim. */
const ON_SCREEN = { inkSaving: false, bleed: false, duplex: true };

export type Making<Result> = Generator<PrintedFile, Result>;

/** SVG documents side by side, each stretched to a cell. */
function inCells(
  svgs: string[],
  columns: number,
  rows: number,
  width: number,
  height: number,
): string {
  const cells = svgs.map((svg, slot) => {
    const [x, y] = [(slot % columns) * width, Math.floor(slot / columns) * height];
    const frame = `x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none"`;
    return svg.replace(/ width="[^"]*" height="[^"]*"/, ` ${frame}`);
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * width}" height="${rows * height}">${cells.join('')}</svg>`;
}

/** Makes the pictures of one save. Each method yields new files, and returns where they will be. */
export class Pictures {
  private readonly addresses = new Map<string, string>();
  private sheets = 0;

  constructor(
    private readonly press: Press,
    private readonly base: string,
  ) {}

  /** The program keeps a picture by its address, so the name changes whenever the picture does. */
  private *add(name: string, svg: string, zoom: number): Making<string> {
    const hash = createHash('sha256').update(svg).digest('hex').slice(0, 10);
    const known = this.addresses.get(hash);
    if (known) return known;
    const plain = idFromName(name)
      .replace(/[^a-z0-9-]/g, '')
      .slice(0, 40);
    const path = `${FOLDER}/${plain || 'picture'}-${hash}.png`;
    const address = `${this.base.replace(/\/+$/, '')}/${path}`;
    this.addresses.set(hash, address);
    yield this.press.file(FOLDER, path, rgbPngOf(svg, zoom));
    return address;
  }

  private typeset(name: string, section: Section, form: 'singles' | 'preview'): string[] {
    const component = { id: FOLDER, name, sections: [section] };
    return this.press.typeset(component, form, ON_SCREEN).pages();
  }

  private drawn(figures: Figure[]): string[] {
    const pieces = figures.map((figure) => ({ name: '', figure, copies: 1 }));
    return this.typeset('Pieces', { type: 'cutouts', name: '', pages: [], pieces }, 'singles');
  }

  *felt(): Making<string> {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="64" fill="${FELT}"/></svg>`;
    return yield* this.add('table', svg, 1);
  }

  *pieces(pieces: { name: string; figure: Figure }[]): Making<string[]> {
    const addresses: string[] = [];
    const svgs = pieces.length > 0 ? this.drawn(pieces.map(({ figure }) => figure)) : [];
    for (const [at, svg] of svgs.entries())
      addresses.push(yield* this.add(pieces[at]!.name, svg, ZOOM.piece));
    return addresses;
  }

  /** In the middle of a square of felt, since only a square tile's size on the table is certain. */
  *board(name: string, figure: Figure): Making<string> {
    const side = Math.max(figure.width, figure.height);
    const square = new Drawing(side, side);
    square.place(figure, (side - figure.width) / 2, (side - figure.height) / 2);
    const [svg = ''] = this.drawn([square]);
    // Beneath everything, a background picture too.
    const onFelt = svg.replace(/(<path class="typst-shape" fill=")#ffffff/, `$1${FELT}`);
    return yield* this.add(name, onFelt, Math.min(ZOOM.board, LONGEST_SIDE / side));
  }

  *pages(sheet: Extract<Section, { type: 'sheet' }>): Making<string[]> {
    const addresses: string[] = [];
    for (const svg of this.typeset(sheet.name, sheet, 'preview'))
      addresses.push(yield* this.add(sheet.name, svg, ZOOM.page));
    return addresses;
  }

  /** Every copy of every card, in the deck's order. A sheet holds cards of one size. */
  *cards(deck: Deck): Making<SheetCard[]> {
    const cards: SheetCard[] = [];
    let waiting: CardSides[] = [];
    for (const card of cardSides(this.press, deck, ON_SCREEN)) {
      const { size = card.size } = waiting[0] ?? {};
      const { columns, rows } = gridFor(card);
      const isAlike = size.width === card.size.width && size.height === card.size.height;
      if (!isAlike || waiting.length === columns * rows) {
        cards.push(...(yield* this.sheet(deck.deck, waiting)));
        waiting = [];
      }
      waiting.push(card);
    }
    return waiting.length > 0 ? [...cards, ...(yield* this.sheet(deck.deck, waiting))] : cards;
  }

  private *sheet(name: string, cards: CardSides[]): Making<SheetCard[]> {
    const { columns: most, width, height } = gridFor(cards[0]!);
    const columns = Math.max(2, Math.min(most, cards.length));
    const rows = Math.max(2, Math.ceil(cards.length / columns));
    const backs = cards.map(({ back = '' }) => back);
    const UniqueBack = new Set(backs).size > 1;
    const fronts = inCells(
      cards.map(({ front }) => front),
      columns,
      rows,
      width,
      height,
    );
    const reverse = UniqueBack
      ? inCells(backs, columns, rows, width, height)
      : inCells(backs.slice(0, 1), 1, 1, width, height);
    const sheet: CardSheet = {
      FaceURL: yield* this.add(name, fronts, 1),
      BackURL: yield* this.add(`${name} back`, reverse, 1),
      NumWidth: columns,
      NumHeight: rows,
      UniqueBack,
      BackIsHidden: true,
      Type: 0,
    };
    const key = ++this.sheets;
    return cards.flatMap(({ name, copies, size }, slot) =>
      Array<SheetCard>(copies).fill({
        name,
        key,
        sheet,
        slot,
        scale: (1.5 * size.height) / CARD.height,
      }),
    );
  }
}

/** A card's size in pixels, and how many fit on a sheet. */
function gridFor({ size }: CardSides): Record<'columns' | 'rows' | 'width' | 'height', number> {
  const [width, height] = [Math.round(size.width * ZOOM.card), Math.round(size.height * ZOOM.card)];
  return {
    width,
    height,
    columns: Math.min(MOST.columns, Math.floor(LONGEST_SIDE / width)),
    rows: Math.min(MOST.rows, Math.floor(LONGEST_SIDE / height)),
  };
}
