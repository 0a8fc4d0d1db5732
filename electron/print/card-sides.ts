import type { Deck, PrintOptions } from '#shared/print';
import type { Press } from './press';
import type { SinglePage } from './typesetter';

/** One card as it is cut out. Text that continues makes a card of its own. */
export interface CardSides extends SinglePage {
  /** As SVG. */
  front: string;
  /** Absent unless the options say `duplex`. */
  back?: string;
}

/** Typst holds all that it lays out at once, so a deck becomes pictures a few cards at a time. */
const CARDS_AT_A_TIME = 16;

/** `changes` are laid over the job's options, of which `bleed` and `duplex` count here. */
export function* cardSides(
  press: Press,
  deck: Deck,
  changes: Partial<PrintOptions> = {},
  form: 'singles' | 'shop-faces' = 'singles',
): Generator<CardSides, void> {
  for (let first = 0; first < deck.cards.length; first += CARDS_AT_A_TIME) {
    const sections = [{ ...deck, cards: deck.cards.slice(first, first + CARDS_AT_A_TIME) }];
    const document = press.typeset({ id: 'cards', name: deck.deck, sections }, form, changes);
    const [cards, pages] = [document.singles(), document.pages()];
    press.clearCache();
    const hasBacks = pages.length > cards.length;
    for (const [at, card] of cards.entries()) {
      press.step(`${deck.deck} as pictures`, Math.min(1, (first + at) / deck.cards.length));
      yield { ...card, front: pages.shift()!, back: hasBacks ? pages.shift() : undefined };
    }
  }
}
