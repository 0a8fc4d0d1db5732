import type { ContentIndex } from '#shared/games/kingdoms';
import { FACE_DOWN } from '#shared/games/kingdoms';
import { cardBack, cardFront } from '#shared/games/kingdoms/print/faces';
import type { Figure } from '#shared/print/model';

const BACK = cardBack();
const drawn = new WeakMap<object, Figure>();

/** The same drawing as the press prints, made once for each card. */
export function faceOf(rules: ContentIndex, id: string): Figure {
  if (id === FACE_DOWN) return BACK;
  const card = rules.card(id);
  if (!drawn.has(card)) drawn.set(card, cardFront(card, rules, rules.cards.values()));
  return drawn.get(card)!;
}
