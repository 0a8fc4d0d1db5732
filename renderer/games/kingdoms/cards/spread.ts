import { countOf, type Pile, type ContentIndex } from '#shared/games/kingdoms';

export interface CardCopy {
  key: string;
  id: string;
  isMarked: boolean;
}

/** A pile card by card, in the order of a hand. Those that are `marked` come first of their kind. */
export function cardCopies(rules: ContentIndex, pile: Pile, marked: Pile = []): CardCopy[] {
  return rules.stacksOf(pile).flatMap(({ card: { id }, count }) => {
    const marks = countOf(marked, id);
    return Array.from({ length: count }, (_, at) => ({
      key: `${at} ${id}`,
      id,
      isMarked: at < marks,
    }));
  });
}
