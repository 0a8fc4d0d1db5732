/** Card ids, sorted so that the order reveals nothing. Piles are immutable. */
export type Pile = readonly string[];

/** What a view shows in place of a secret card. */
export const FACE_DOWN = '';

export function faceDown(pile: Pile): Pile {
  return Array<string>(pile.length).fill(FACE_DOWN);
}

export function joined(...piles: Pile[]): Pile {
  return ([] as string[]).concat(...piles).sort();
}

/** Removes one copy of each card from the pile, ignoring cards that it lacks. */
export function without(pile: Pile, cards: Pile): Pile {
  const rest = [...pile];
  for (const card of cards) {
    const at = rest.indexOf(card);
    if (at >= 0) rest.splice(at, 1);
  }
  return rest;
}

/** Those of the cards that the pile lacks. */
export function missingFrom(pile: Pile, cards: Pile): Pile {
  return without(cards, pile);
}

export function holds(pile: Pile, cards: Pile): boolean {
  return missingFrom(pile, cards).length === 0;
}

export function countOf(pile: Pile, card: string): number {
  let count = 0;
  for (const one of pile) if (one === card) count++;
  return count;
}

export function copies(card: string, count: number): Pile {
  return Array<string>(count).fill(card);
}

export function pileOf(entries: readonly { card: string; count: number }[]): Pile {
  return joined(...entries.map(({ card, count }) => copies(card, count)));
}
