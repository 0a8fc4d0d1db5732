import {
  cardText,
  countOf,
  CRESTS,
  FACE_DOWN,
  TRAIT_NAMES,
  type Pile,
} from '#shared/games/kingdoms';
import type { Card, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
import { sentences, type Seat } from '#shared/kernel';
import { cardBack, cardFront } from '#shared/games/kingdoms/print/faces';
import { type Figure } from '#shared/print/model';

export function crestOf({ players }: KingdomsState, seat: Seat): (typeof CRESTS)[number] {
  return CRESTS[players.findIndex((player) => player.seat === seat)] ?? CRESTS[0];
}

/** A card's numbers and rules text, for screen readers. */
export function accessibleText(rules: ContentIndex, card: Card): string {
  const numbers =
    card.kind === 'creature' &&
    `${TRAIT_NAMES[card.trait]}, Attack ${card.attack}, Defense ${card.defense}.`;
  return sentences(numbers, cardText(card, rules)).join(' ');
}

const BACK = cardBack();
const drawn = new WeakMap<object, Figure>();

/** The same drawing as the printed card, cached for each card. */
export function faceOf(rules: ContentIndex, id: string): Figure {
  if (id === FACE_DOWN) return BACK;
  const card = rules.card(id);
  if (!drawn.has(card)) drawn.set(card, cardFront(card, rules, rules.cards.values()));
  return drawn.get(card)!;
}

export interface CardCopy {
  key: string;
  id: string;
  isMarked: boolean;
}

/** One entry for each card, in hand order. Marked copies come first. */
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
