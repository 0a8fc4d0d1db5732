import type { Seat } from '#shared/kernel';
import type { Pile } from './piles';

export const DECKS = ['hordes', 'resources'] as const;
export type DeckName = (typeof DECKS)[number];

export interface Player {
  seat: Seat;
  name: string;
  hand: Pile;
  /** Done with this phase. */
  ready: boolean;
  /** Committed cards stay in the hand too, so that its size gives nothing away. */
  army: Pile;
  /** Every upgrade so far. The supply is public, so these are. */
  built: Pile;
}

export type OfferOutcome = 'accepted' | 'declined' | 'countered' | 'withdrawn' | 'lapsed';

export interface Offer {
  id: number;
  from: Seat;
  to: Seat;
  give: Pile;
  take: Pile;
  isCounter: boolean;
  status: 'open' | OfferOutcome;
}

/** What an artifact or a contextual bonus adds in one clash. */
export interface Boost {
  source: 'artifact' | 'bonus';
  id: string;
  amount: number;
}

/** One army against one enemy. `strength` is `printed` and the boosts. */
export interface Side {
  seat: Seat;
  printed: number;
  boosts: Boost[];
  strength: number;
  defense: number;
}

export interface Clash {
  sides: [Side, Side];
  winner: Seat | null;
}

export interface ArmyReport {
  seat: Seat;
  cards: Pile;
  clashesWon: number;
  /** Summed over all its clashes. */
  strength: number;
  defense: number;
  lost: Pile;
  /** How many more would have fallen but for its Defense. */
  spared: number;
}

export interface Battle {
  turn: number;
  prizes: Pile;
  /** Only for the players who fielded an army. */
  armies: ArmyReport[];
  clashes: Clash[];
  winner: Seat | null;
  decidedBy: 'no_armies' | 'unopposed' | 'clashes' | 'strength' | 'defense' | 'tie';
}

/** Which of the content's rules a match is played by. */
export interface Variant {
  ruleset: string;
  formula: string;
}

/** A view has the same shape as the state, with secret cards face down. */
export interface KingdomsState {
  variant: Variant;
  turn: number;
  phase: 'build_up' | 'battle' | 'over';
  /** The index of the player who is asked first on turn 1. The lead then passes along. */
  firstLead: number;
  players: Player[];
  /** Decks are unordered: each draw is random. */
  decks: Record<DeckName, Pile>;
  discards: Record<DeckName, Pile>;
  supply: Pile;
  graveyard: Pile;
  /** The artifacts still to come, from the top. */
  stack: readonly string[];
  prizes: Pile;
  /** This turn's open offers and the most recent closed ones. */
  offers: readonly Offer[];
  offersMade: number;
  battles: readonly Battle[];
}

export function seatAt(index: number): Seat {
  return `p${index + 1}`;
}

export function playerAt(state: KingdomsState, seat: Seat): Player {
  const player = state.players.find((one) => one.seat === seat);
  if (!player) throw new Error(`Nobody sits at ${seat}.`);
  return player;
}

/** From this turn's lead round the table. */
export function inTurnOrder({ players, firstLead, turn }: KingdomsState): Player[] {
  const lead = (firstLead + Math.max(0, turn - 1)) % players.length;
  return [...players.slice(lead), ...players.slice(0, lead)];
}

export function openOffers({ offers }: KingdomsState): Offer[] {
  return offers.filter(({ status }) => status === 'open');
}

/** Piles, offers and battles are replaced and never changed, so copies share them. */
export function cloneState(state: KingdomsState): KingdomsState {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player })),
    decks: { ...state.decks },
    discards: { ...state.discards },
  };
}

export function battlesWon({ battles }: Pick<KingdomsState, 'battles'>, seat: Seat): number {
  return battles.filter(({ winner }) => winner === seat).length;
}
