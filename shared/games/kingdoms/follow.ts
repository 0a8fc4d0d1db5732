import type { KingdomsEvent } from './events';
import { joined, without, type Pile } from './piles';
import { DECKS, playerAt, type Battle, type Offer, type Player, type KingdomsState } from './state';

/** How many offers to keep. Closed ones explain why a late answer is refused. */
const OFFERS_REMEMBERED = 64;

/**
 * Removes cards. A card that is not visible in the pile removes a face-down one; those sort first.
 */
function removeCards(pile: Pile, cards: Pile): Pile {
  const rest = without(pile, cards);
  return rest.slice(rest.length + cards.length - pile.length);
}

function exchange(player: Player, gone: Pile, gained: Pile): void {
  player.hand = joined(removeCards(player.hand, gone), gained);
}

function storeOffer(state: KingdomsState, offer: Offer): void {
  const offers = [...state.offers.filter(({ id }) => id !== offer.id), offer];
  const oldest = offers.length - OFFERS_REMEMBERED;
  state.offers = offers.filter(({ status }, at) => status === 'open' || at >= oldest);
}

function beginPhase(state: KingdomsState, phase: KingdomsState['phase']): void {
  state.phase = phase;
  state.offers = [];
  for (const player of state.players) {
    player.ready = false;
    player.army = [];
  }
}

function applyBattle(state: KingdomsState, battle: Battle): void {
  for (const { seat, lost } of battle.armies) {
    exchange(playerAt(state, seat), lost, seat === battle.winner ? battle.prizes : []);
    state.graveyard = joined(state.graveyard, lost);
  }
  if (battle.winner !== null) state.prizes = [];
  state.battles = [...state.battles, battle];
}

/**
 * The only code that changes the state. The rules emit events, and this applies them, so a match
 * can be replayed from its stored events even after the rules change.
 */
export function followEvent(state: KingdomsState, event: KingdomsEvent): void {
  switch (event.type) {
    case 'began':
      return;
    case 'turn_began':
      beginPhase(state, 'build_up');
      state.turn = event.turn;
      state.stack = state.stack.slice(1);
      if (event.artifact !== null) state.prizes = joined(state.prizes, [event.artifact]);
      return;
    case 'refilled':
      state.decks[event.deck] = joined(state.decks[event.deck], state.discards[event.deck]);
      state.discards[event.deck] = [];
      return;
    case 'drew':
      state.decks[event.deck] = removeCards(state.decks[event.deck], event.cards);
      return exchange(playerAt(state, event.seat), [], event.cards);
    case 'upgraded': {
      const { seat, creature, paid } = event;
      const player = playerAt(state, seat);
      exchange(player, joined(...Object.values(paid)), [creature]);
      player.built = joined(player.built, [creature]);
      state.supply = joined(without(state.supply, [creature]), paid.supply);
      for (const deck of DECKS) state.discards[deck] = joined(state.discards[deck], paid[deck]);
      return;
    }
    case 'offered':
      state.offersMade = event.offer.id;
      return storeOffer(state, event.offer);
    case 'offer_closed': {
      const { from, to, give, take, status } = event.offer;
      storeOffer(state, event.offer);
      if (status !== 'accepted') return;
      exchange(playerAt(state, from), give, take);
      return exchange(playerAt(state, to), take, give);
    }
    case 'readiness':
      return void Object.assign(playerAt(state, event.seat), { ready: event.ready, army: [] });
    case 'battle_began':
      return beginPhase(state, 'battle');
    case 'committed':
      return void Object.assign(playerAt(state, event.seat), { ready: true, army: event.cards });
    case 'fought':
      return applyBattle(state, event.battle);
    case 'ended':
      return beginPhase(state, 'over');
  }
}
