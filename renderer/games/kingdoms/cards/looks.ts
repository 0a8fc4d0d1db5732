import { cardText, CRESTS, TRAIT_NAMES } from '#shared/games/kingdoms';
import type { Card, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
import { sentences, type Seat } from '#shared/kernel';

export function crestOf({ players }: KingdomsState, seat: Seat): (typeof CRESTS)[number] {
  return CRESTS[players.findIndex((player) => player.seat === seat)] ?? CRESTS[0];
}

/** All that a card's face says, for those who cannot see it. */
export function accessibleText(rules: ContentIndex, card: Card): string {
  const numbers =
    card.kind === 'creature' &&
    `${TRAIT_NAMES[card.trait]}, Attack ${card.attack}, Defense ${card.defense}.`;
  return sentences(numbers, cardText(card, rules)).join(' ');
}
