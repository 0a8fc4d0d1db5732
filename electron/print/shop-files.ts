import { createHash } from 'node:crypto';
import { safeFileName } from '#shared/content';
import { writeRows } from '#shared/content/sheets/csv';
import { INCH, PLAIN_STYLE, SHOP_BLEED, type Component, type Deck } from '#shared/print';
import { cardSides } from './card-sides';
import { withTrimBoxes } from './page-boxes';
import { rgbPngOf } from './png';
import type { Press, PrintedFile } from './press';

const FOLDER = 'shop';
/** A shop prints both sides in full colour, whatever suits the printer at home. */
const SHOP_OPTIONS = { bleed: true, duplex: true, inkSaving: false };
const COLUMNS = ['Deck', 'Card', 'Quantity', 'Size', 'Front', 'Back'];

/** A shop prints one size at a time, so each size is a deck of its own. */
function decksOf({ id, sections }: Component): { name: string; size: string; deck: Deck }[] {
  const decks = sections.filter((section) => section.type === 'cards');
  const bySize = Map.groupBy(
    decks.flatMap(({ cards }) => cards),
    ({ style = PLAIN_STYLE }) => style.size,
  );
  return [...bySize].map(([size, cards]) => ({
    name: bySize.size > 1 ? `${id} ${size}` : id,
    size,
    deck: { ...decks[0]!, cards },
  }));
}

/** For each deck a PDF and a PNG of each face, and one list of quantities. `stem` names files. */
export function* shopFiles(
  press: Press,
  components: Component[],
  stem: (id: string) => string,
): Generator<PrintedFile, void> {
  const rows: (string | number)[][] = [];
  for (const component of components) {
    for (const { name: deckName, size: sizeName, deck } of decksOf(component)) {
      const pdfName = safeFileName(stem(deckName), 'pdf');
      const folder = pdfName.replace(/\.pdf$/, '');
      const png = (name: string, svg: string): PrintedFile =>
        press.file(component.id, `${FOLDER}/${folder}/${safeFileName(name, 'png')}`, rgbPngOf(svg));
      const pathOf = ({ name }: PrintedFile): string => name.slice(FOLDER.length + 1);
      /** The path of each back that was written, by the hash of its drawing. */
      const backs = new Map<string, string>();
      for (const card of cardSides(press, deck, SHOP_OPTIONS, 'shop-faces')) {
        const { name, copies, size, back = '' } = card;
        const front = png(name, card.front);
        yield front;
        const key = createHash('sha256').update(back).digest('hex');
        if (!backs.has(key)) {
          const file = png(card.hasOwnBack ? `${name} back` : 'Back', back);
          backs.set(key, pathOf(file));
          yield file;
        }
        const inches = [size.width / INCH, size.height / INCH].sort((a, b) => a - b).join(' x ');
        const sized = `${sizeName}, ${inches} in`;
        rows.push([folder, name, copies, sized, pathOf(front), backs.get(key)!]);
      }
      const document = press.typeset({ ...component, sections: [deck] }, 'shop-deck', SHOP_OPTIONS);
      const pdf = withTrimBoxes(document.pdf(), SHOP_BLEED);
      press.clearCache();
      yield press.file(component.id, `${FOLDER}/${pdfName}`, pdf);
    }
  }
  if (rows.length === 0) return;
  const list = writeRows([COLUMNS, ...rows], ',');
  yield press.file('set', `${FOLDER}/${safeFileName(stem('quantities'), 'csv')}`, list);
}
