import type { Seat } from '#shared/kernel';
import type { Pile } from './piles';
import type { KingdomsInput, KingdomsSetup } from './schema';
import type { Battle, OfferOutcome, DeckName, Offer, KingdomsState } from './state';

export type KingdomsEvent =
  | { type: 'began'; table: KingdomsState }
  | { type: 'turn_began'; turn: number; artifact: string | null }
  | { type: 'refilled'; deck: DeckName }
  | { type: 'drew'; seat: Seat; deck: DeckName; cards: Pile }
  /** `paid` says where each spent card goes. */
  | { type: 'upgraded'; seat: Seat; creature: string; paid: Record<DeckName | 'supply', Pile> }
  | { type: 'offered'; offer: Offer }
  | { type: 'offer_closed'; offer: Offer & { status: OfferOutcome } }
  | { type: 'readiness'; seat: Seat; ready: boolean }
  | { type: 'battle_began' }
  | { type: 'committed'; seat: Seat; cards: Pile }
  | { type: 'fought'; battle: Battle }
  | { type: 'ended' };

export interface KingdomsTypes {
  setup: KingdomsSetup;
  state: KingdomsState;
  input: KingdomsInput;
  event: KingdomsEvent;
  view: KingdomsState;
}
