import { refuse, type Refusal, type Seat } from '#shared/kernel';
import { holds, joined, missingFrom, type Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import {
  openOffers,
  playerAt,
  type OfferOutcome,
  type Offer,
  type Player,
  type KingdomsState,
} from '../state';
import { nameCards } from '../text/cards';
import { record, type Play } from './play';

/** From the point of view of the player who makes the offer. */
export interface Terms {
  give: Pile;
  take: Pile;
}

/** The requested cards are not checked, because a refusal would reveal the other hand. */
export function checkTerms(rules: ContentIndex, { hand }: Player, terms: Terms): Refusal | null {
  const { give, take } = terms;
  if (give.length + take.length === 0) return refuse('Put at least one card in the offer.');
  const unknown = take.find((id) => !rules.cards.has(id));
  if (unknown !== undefined) return refuse(`There is no card “${unknown}” in this game.`);
  const missing = missingFrom(hand, give);
  if (missing.length === 0) return null;
  return refuse(`You can offer only what you hold, and you lack ${nameCards(rules, missing)}.`);
}

export function checkPartner({ players }: KingdomsState, from: Seat, to: Seat): Refusal | null {
  if (to === from) return refuse('You cannot trade with yourself.');
  return players.some(({ seat }) => seat === to) ? null : refuse('There is no such player.');
}

const WHY_CLOSED: Record<OfferOutcome, string> = {
  accepted: 'That offer has already been accepted.',
  declined: 'That offer has already been declined.',
  countered: 'That offer has been answered with another.',
  withdrawn: 'That offer has been withdrawn.',
  lapsed: 'That offer has lapsed, because a card in it is gone.',
};

/** The open offer with this id, if the seat is its sender or recipient as `part` says. */
export function findOffer(
  { offers }: KingdomsState,
  id: number,
  seat: Seat,
  part: 'from' | 'to',
): Offer | Refusal {
  const offer = offers.find((one) => one.id === id);
  if (!offer) return refuse('That offer is no longer on the table.');
  if (offer[part] !== seat) {
    return refuse(part === 'to' ? 'That offer was not made to you.' : 'That offer is not yours.');
  }
  return offer.status === 'open' ? offer : refuse(WHY_CLOSED[offer.status]);
}

export function checkAcceptance(
  rules: ContentIndex,
  { hand }: Player,
  offer: Offer,
): Refusal | null {
  const missing = missingFrom(hand, offer.take);
  return missing.length > 0 ? refuse(`You lack ${nameCards(rules, missing)} to give.`) : null;
}

export function closeOffer(play: Play, offer: Offer, status: OfferOutcome): void {
  record(play, { type: 'offer_closed', offer: { ...offer, status } });
}

/** Ends the offers that the player's hand covered `before`, and no longer does. */
export function lapseOffers(play: Play, { seat, hand }: Player, before: Pile): void {
  for (const offer of openOffers(play.state)) {
    const owed = offer.from === seat ? offer.give : offer.to === seat ? offer.take : [];
    if (holds(before, owed) && !holds(hand, owed)) closeOffer(play, offer, 'lapsed');
  }
}

/** Replaces the sender's open offer to the same player. */
export function makeOffer(play: Play, made: Omit<Offer, 'id' | 'status'>): void {
  const { from, to, isCounter } = made;
  const earlier = openOffers(play.state).find((one) => one.from === from && one.to === to);
  if (earlier) closeOffer(play, earlier, 'withdrawn');
  const [id, give, take] = [play.state.offersMade + 1, joined(made.give), joined(made.take)];
  record(play, { type: 'offered', offer: { id, from, to, give, take, isCounter, status: 'open' } });
}

export function acceptOffer(play: Play, offer: Offer): void {
  const parties = [offer.from, offer.to].map((seat) => playerAt(play.state, seat));
  const hands = parties.map(({ hand }) => hand);
  play.context.markRevealed();
  closeOffer(play, offer, 'accepted');
  parties.forEach((player, at) => {
    lapseOffers(play, player, hands[at]!);
    // New cards may allow an upgrade, so the phase waits for both.
    if (player.ready) record(play, { type: 'readiness', seat: player.seat, ready: false });
  });
}
