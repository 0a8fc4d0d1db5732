import type { KingdomsEvent } from './events';
import { joined, without, type Pile } from './piles';
import { DECKS, playerAt, type Battle, type Offer, type Player, type Table } from './state';

/** Enough to tell why a stale answer is refused, and a bound on a table that haggles forever. */
const OFFERS_REMEMBERED = 64;

/** A card that the pile does not show was one of its face-down cards, which sort first. */
function less(pile: Pile, cards: Pile): Pile {
  const rest = without(pile, cards);
  return rest.slice(rest.length + cards.length - pile.length);
}

function exchange(player: Player, gone: Pile, gained: Pile): void {
  player.hand = joined(less(player.hand, gone), gained);
}

function remember(table: Table, offer: Offer): void {
  const offers = [...table.offers.filter(({ id }) => id !== offer.id), offer];
  const oldest = offers.length - OFFERS_REMEMBERED;
  table.offers = offers.filter(({ status }, at) => status === 'open' || at >= oldest);
}

function beginPhase(table: Table, phase: Table['phase']): void {
  table.phase = phase;
  table.offers = [];
  for (const player of table.players) {
    player.ready = false;
    player.army = [];
  }
}

function settle(table: Table, battle: Battle): void {
  for (const { seat, lost } of battle.armies) {
    exchange(playerAt(table, seat), lost, seat === battle.winner ? battle.prizes : []);
    table.graveyard = joined(table.graveyard, lost);
  }
  if (battle.winner !== null) table.prizes = [];
  table.battles = [...table.battles, battle];
}

/**
 * The only code that changes a table. The rules decide and emit; this carries it out. So a match
 * can be watched from its stored events, whatever has become of the rules.
 */
export function followEvent(table: Table, event: KingdomsEvent): void {
  switch (event.type) {
    case 'began':
      return;
    case 'turn_began':
      beginPhase(table, 'build_up');
      table.turn = event.turn;
      table.stack = table.stack.slice(1);
      if (event.artifact !== null) table.prizes = joined(table.prizes, [event.artifact]);
      return;
    case 'refilled':
      table.decks[event.deck] = joined(table.decks[event.deck], table.discards[event.deck]);
      table.discards[event.deck] = [];
      return;
    case 'drew':
      table.decks[event.deck] = less(table.decks[event.deck], event.cards);
      return exchange(playerAt(table, event.seat), [], event.cards);
    case 'upgraded': {
      const { seat, creature, paid } = event;
      const player = playerAt(table, seat);
      exchange(player, joined(...Object.values(paid)), [creature]);
      player.built = joined(player.built, [creature]);
      table.supply = joined(without(table.supply, [creature]), paid.supply);
      for (const deck of DECKS) table.discards[deck] = joined(table.discards[deck], paid[deck]);
      return;
    }
    case 'offered':
      table.offersMade = event.offer.id;
      return remember(table, event.offer);
    case 'offer_closed': {
      const { from, to, give, take, status } = event.offer;
      remember(table, event.offer);
      if (status !== 'accepted') return;
      exchange(playerAt(table, from), give, take);
      return exchange(playerAt(table, to), take, give);
    }
    case 'readiness':
      return void Object.assign(playerAt(table, event.seat), { ready: event.ready, army: [] });
    case 'battle_began':
      return beginPhase(table, 'battle');
    case 'committed':
      return void Object.assign(playerAt(table, event.seat), { ready: true, army: event.cards });
    case 'fought':
      return settle(table, event.battle);
    case 'ended':
      return beginPhase(table, 'over');
  }
}
