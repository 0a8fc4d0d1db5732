import type { Random } from '#shared/kernel';

/** Each card is picked as it is drawn, so a deck has no order and holds no secret. */
export interface Deck<Card> {
  left: Card[];
  /** Face up, the latest last. */
  drawn: Card[];
}

export function reshuffle<Card>(deck: Deck<Card>): void {
  deck.left.push(...deck.drawn.splice(0));
}

/** Takes a card out of the deck, which is reshuffled first if it has run out. */
export function takeCard<Card>(deck: Deck<Card>, random: Random): Card {
  if (deck.left.length === 0) reshuffle(deck);
  const [card] = deck.left.splice(random.below(deck.left.length), 1);
  if (card === undefined) throw new Error('Cannot draw from a deck without cards.');
  return card;
}
