import { createHash } from 'node:crypto';
import { idFromName } from '#shared/content/editing/links';
import { CARD, Drawing, type Deck, type Figure, type Section } from '#shared/print';
import { cardSides, type CardSides } from '../card-sides';
import { rgbSheetOf } from '../png';
import type { Press, PrintedFile } from '../press';
import type { CardSheet, SheetCard } from './objects';

export const FOLDER = 'tts';
const FELT = '#27352d';
const LONGEST_SIDE = 4096;
const MOST = { columns: 10, rows: 7 };
/** Pixels to a point. */
const ZOOM = { card: 2.75, piece: 4, page: 2, board: 2.5 };
/** A screen has no ink to save and no edge to trim. */
const ON_SCREEN = { inkSaving: false, bleed: false, duplex: true };

export type Making<Result> = Generator<PrintedFile, Result>;

/** Makes the pictures of one save. Each method yields new files, and returns where they will be. */
export class Pictures {
  private readonly addresses = new Map<string, string>();
  private sheets = 0;

  constructor(
    private readonly press: Press,
    private readonly base: string,
  ) {}

  /** The program keeps a picture by its address, so the name changes whenever the picture does. */
  private *add(name: string, svgs: string[], zoom: number, columns = 1, rows = 1): Making<string> {
    const hash = createHash('sha256')
      .update([columns, ...svgs].join())
      .digest('hex')
      .slice(0, 10);
    const known = this.addresses.get(hash);
    if (known) return known;
    const plain = idFromName(name)
      .replace(/[^a-z0-9-]/g, '')
      .slice(0, 40);
    const path = `${FOLDER}/${plain || 'picture'}-${hash}.png`;
    const address = `${this.base.replace(/\/+$/, '')}/${path}`;
    this.addresses.set(hash, address);
    yield this.press.file(FOLDER, path, rgbSheetOf(svgs, columns, rows, zoom));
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
    return yield* this.add('table', [svg], 1);
  }

  *pieces(pieces: { name: string; figure: Figure }[]): Making<string[]> {
    const addresses: string[] = [];
    const svgs = pieces.length > 0 ? this.drawn(pieces.map(({ figure }) => figure)) : [];
    for (const [at, svg] of svgs.entries())
      addresses.push(yield* this.add(pieces[at]!.name, [svg], ZOOM.piece));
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
    return yield* this.add(name, [onFelt], Math.min(ZOOM.board, LONGEST_SIDE / side));
  }

  *pages(sheet: Extract<Section, { type: 'sheet' }>): Making<string[]> {
    const addresses: string[] = [];
    for (const svg of this.typeset(sheet.name, sheet, 'preview'))
      addresses.push(yield* this.add(sheet.name, [svg], ZOOM.page));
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
    const most = gridFor(cards[0]!);
    const rows = Math.max(2, Math.ceil(cards.length / most.columns));
    const columns = Math.max(2, Math.ceil(cards.length / rows));
    const [fronts, backs] = [cards.map(({ front }) => front), cards.map(({ back = '' }) => back)];
    const UniqueBack = new Set(backs).size > 1;
    const sheet: CardSheet = {
      FaceURL: yield* this.add(name, fronts, ZOOM.card, columns, rows),
      BackURL: UniqueBack
        ? yield* this.add(`${name} back`, backs, ZOOM.card, columns, rows)
        : yield* this.add(`${name} back`, backs.slice(0, 1), ZOOM.card),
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

/** How many cards of this size fit on a sheet. */
function gridFor({ size }: CardSides): { columns: number; rows: number } {
  const fitting = (side: number): number => Math.floor(LONGEST_SIDE / Math.ceil(side * ZOOM.card));
  return {
    columns: Math.min(MOST.columns, fitting(size.width)),
    rows: Math.min(MOST.rows, fitting(size.height)),
  };
}
