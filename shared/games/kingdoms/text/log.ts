import { listed, sentences, type Outcome, type Seat } from '#shared/kernel';
import type { KingdomsEvent } from '../events';
import type { ContentIndex } from '../content-index';
import { catchUpOn } from '../catch-up';
import { battlesWon, playerAt } from '../state';
import type { Battle, Boost, Clash, Offer, Player, Side, KingdomsState } from '../state';
import { nameCards } from './cards';

export const TITLE = 'Battle of Kingdoms';

export const PHASE_NAMES: Record<KingdomsState['phase'], string> = {
  build_up: 'Build-up',
  battle: 'Battle',
  over: 'Final score',
};

/** One line for a list of saves. */
export function describeStanding(view: KingdomsState, outcome: Outcome | null): string {
  const names = view.players.map(({ name, seat }) => `${name} ${battlesWon(view, seat)}`);
  const winners = outcome?.winners.map((seat) => playerAt(view, seat).name);
  const when = winners ? `Won by ${listed(winners)}` : `Turn ${view.turn}`;
  return `${when}. Battles won: ${names.join(', ')}`;
}

export function nameBoost(rules: ContentIndex, { source, id }: Boost): string {
  return (source === 'bonus' ? rules.bonuses.find((bonus) => bonus.id === id)! : rules.card(id))
    .name;
}

/** Such as "Attack 8 + Volley 2 = strength 10, with Defense 3". */
export function describeStrength(rules: ContentIndex, side: Side): string {
  const boosts = side.boosts.map((boost) => ` + ${nameBoost(rules, boost)} ${boost.amount}`);
  const sum = boosts.length > 0 ? `Attack ${side.printed}${boosts.join('')} = ` : '';
  return `${sum}strength ${side.strength}, with Defense ${side.defense}`;
}

export function describeClash(
  { players }: { players: Pick<Player, 'seat' | 'name'>[] },
  { sides, winner }: Clash,
): string {
  const [high, low] = winner === sides[1].seat ? [sides[1], sides[0]] : sides;
  const name = players.find(({ seat }) => seat === high.seat)?.name;
  if (high.strength > low.strength) return `${name} wins, ${high.strength} to ${low.strength}.`;
  const level = `Level at ${high.strength}`;
  if (winner === null) return `${level}, and at ${high.defense} Defense.`;
  return `${level}. ${name} wins on Defense, ${high.defense} to ${low.defense}.`;
}

/** Why the battle went as it did. */
export function describeVerdict(state: KingdomsState, battle: Battle): string {
  const { armies, clashes, winner } = battle;
  const best = armies.find(({ seat }) => seat === winner);
  if (!best) return armies.length === 0 ? 'Nobody fields an army.' : 'The best armies are level.';
  const { name } = playerAt(state, best.seat);
  switch (battle.decidedBy) {
    case 'unopposed':
      return `${name} takes the field unopposed.`;
    case 'strength':
      return `Level on clashes, ${name} has the most strength over them: ${best.strength}.`;
    case 'defense':
      return `Level on clashes and strength, ${name} has the most Defense: ${best.defense}.`;
    default:
      if (clashes.length === 1) return describeClash(state, clashes[0]!);
      return `${name} wins ${best.clashesWon} of ${armies.length - 1} clashes, the most of any.`;
  }
}

export function describeSpoils(rules: ContentIndex, state: KingdomsState, battle: Battle): string {
  const { winner, prizes, turn } = battle;
  if (prizes.length === 0) return '';
  const prize = nameCards(rules, prizes);
  if (winner !== null) return `${playerAt(state, winner).name} claims ${prize}.`;
  if (turn === rules.ruleset.turns) return `Nobody claims ${prize}.`;
  return `Nobody claims ${prize}, which will join the next prize.`;
}

export function describeLosses(
  rules: ContentIndex,
  state: KingdomsState,
  { armies }: Battle,
): string {
  return armies
    .filter(({ lost }) => lost.length > 0)
    .map(({ seat, lost }) => `${playerAt(state, seat).name} loses ${nameCards(rules, lost)}.`)
    .join(' ');
}

export function describeOffer(rules: ContentIndex, state: KingdomsState, offer: Offer): string {
  const [from, to] = [playerAt(state, offer.from).name, playerAt(state, offer.to).name];
  const terms = `${nameCards(rules, offer.give)} for ${nameCards(rules, offer.take)}`;
  switch (offer.status) {
    case 'open':
      return `${from} ${offer.isCounter ? 'counters, offering' : 'offers'} ${to} ${terms}.`;
    case 'accepted':
      return `${to} accepts, and gets ${terms}.`;
    case 'declined':
      return `${to} declines ${from}’s offer.`;
    case 'withdrawn':
      return `${from} withdraws the offer to ${to}.`;
    case 'lapsed':
      return `${from}’s offer to ${to} lapses: a card in it is gone.`;
    case 'countered':
      return '';
  }
}

/** The log text for an event, or '' if it has none. `state` may be any state of the match. */
export function describeEvent(
  rules: ContentIndex,
  state: KingdomsState,
  event: KingdomsEvent,
): string {
  const nameOf = (seat: Seat): string => playerAt(state, seat).name;
  switch (event.type) {
    case 'began':
      return `${listed(state.players.map(({ name }) => name))} go to war.`;
    case 'turn_began': {
      const prize = event.artifact && `: the prize is ${rules.card(event.artifact).name}`;
      const leaders = catchUpOn(rules.ruleset, state, event.turn)?.leaders.map(nameOf);
      const behind = leaders && ` Fewer cards go to ${listed(leaders)}, for the most battles won.`;
      return `Turn ${event.turn}${prize ?? ''}.${behind ?? ''}`;
    }
    case 'refilled':
      return `The ${event.deck === 'hordes' ? 'Horde' : 'resource'} discards become a new deck.`;
    case 'drew':
      return `${nameOf(event.seat)} draws ${nameCards(rules, event.cards)}.`;
    case 'upgraded':
      return `${nameOf(event.seat)} builds ${nameCards(rules, [event.creature])}.`;
    case 'offered':
    case 'offer_closed':
      return describeOffer(rules, state, event.offer);
    case 'readiness':
      return `${nameOf(event.seat)} ${event.ready ? 'is ready' : 'is thinking again'}.`;
    case 'battle_began':
      return 'Armies are formed in secret.';
    case 'committed':
      return `${nameOf(event.seat)} has decided.`;
    case 'fought': {
      const { battle } = event;
      const losses = describeLosses(rules, state, battle);
      const spoils = describeSpoils(rules, state, battle);
      return sentences(describeVerdict(state, battle), spoils, losses).join(' ');
    }
    case 'ended':
      return 'The war is over.';
  }
}
