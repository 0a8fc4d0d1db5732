import type { Random, Seat } from '#shared/kernel';
import type { KingdomsEvent } from './events';
import { FACE_DOWN, faceDown, joined, pileOf, without, type Pile } from './piles';
import type { ContentIndex } from './content-index';
import { drawStack } from './rules/turns';
import type { Offer, KingdomsState } from './state';

/** Other players see that an offer exists and how many cards it has, but not which. */
function viewOffer<Seen extends Offer>(offer: Seen, seats: readonly Seat[]): Seen {
  if (seats.includes(offer.from) || seats.includes(offer.to)) return offer;
  return { ...offer, give: faceDown(offer.give), take: faceDown(offer.take) };
}

/** Lists each key explicitly, so that a new key is hidden by default. */
export function viewState(state: KingdomsState, seats: readonly Seat[]): KingdomsState {
  const { variant, turn, phase, firstLead, supply, graveyard, prizes, offersMade, battles } = state;
  return {
    variant,
    turn,
    phase,
    firstLead,
    players: state.players.map(({ seat, name, hand, ready, army, built }) => {
      const isOpen = phase === 'over' || seats.includes(seat);
      const held = isOpen ? { hand, army } : { hand: faceDown(hand), army: [] };
      return { seat, name, ready, built, ...held };
    }),
    decks: { hordes: faceDown(state.decks.hordes), resources: faceDown(state.decks.resources) },
    discards: { ...state.discards },
    supply,
    graveyard,
    stack: faceDown(state.stack),
    prizes,
    offers: state.offers.map((offer) => viewOffer(offer, seats)),
    offersMade,
    battles,
  };
}

export function viewEvent(event: KingdomsEvent, seats: readonly Seat[]): KingdomsEvent {
  switch (event.type) {
    case 'began':
      return { ...event, table: viewState(event.table, seats) };
    case 'drew':
      return seats.includes(event.seat) ? event : { ...event, cards: faceDown(event.cards) };
    case 'committed':
      return seats.includes(event.seat) ? event : { ...event, cards: [] };
    case 'offered':
      return { ...event, offer: viewOffer(event.offer, seats) };
    case 'offer_closed':
      return { ...event, offer: viewOffer(event.offer, seats) };
    case 'turn_began':
    case 'refilled':
    case 'upgraded':
    case 'readiness':
    case 'battle_began':
    case 'fought':
    case 'ended':
      return event;
  }
}

/** Fills the view's face-down cards at random from the unseen cards. */
export function imagineState(
  rules: ContentIndex,
  view: KingdomsState,
  random: Random,
): KingdomsState {
  const { decks } = rules;
  const won = view.battles.flatMap(({ winner, prizes }) => (winner === null ? [] : prizes));
  const shown = joined(
    view.supply,
    view.graveyard,
    ...Object.values(view.discards),
    ...view.players.map(({ hand }) => hand),
  );
  const all = joined(pileOf(decks.hordes), pileOf(decks.resources), pileOf(decks.supply), won);
  let unseen: Pile = random.shuffled(without(all, shown));
  const deal = (hidden: Pile, from: Pile = unseen): Pile => {
    if (!hidden.includes(FACE_DOWN)) return hidden;
    const cards = from.slice(0, hidden.length);
    unseen = without(unseen, cards);
    return joined(cards);
  };
  const dealDeck = (name: keyof KingdomsState['decks']): Pile => {
    const kinds = decks[name].map(({ card }) => card);
    return deal(
      view.decks[name],
      unseen.filter((id) => kinds.includes(id)),
    );
  };
  const dealt = { hordes: dealDeck('hordes'), resources: dealDeck('resources') };
  const stack = drawStack(rules.ruleset, random);
  return {
    ...view,
    decks: dealt,
    discards: { ...view.discards },
    players: view.players.map((player) => ({ ...player, hand: deal(player.hand) })),
    stack: stack.slice(stack.length - view.stack.length),
  };
}
