import { refuse, type Refusal, type Seat } from '#shared/kernel';
import { joined } from '../piles';
import type { ContentIndex } from '../content-index';
import type { KingdomsInput } from '../schema';
import { playerAt, type Offer, type Player, type KingdomsState } from '../state';
import { checkArmy } from './battle';
import { record, type Play } from './play';
import { acceptOffer, checkAcceptance, checkPartner, checkTerms } from './trades';
import { closeOffer, findOffer, makeOffer } from './trades';
import { advance } from './turns';
import { checkUpgrade, upgrade } from './upgrades';

type Answer = Extract<KingdomsInput, { offer: number }>;

function offerIn(state: KingdomsState, seat: Seat, { type, offer }: Answer): Offer | Refusal {
  return findOffer(state, offer, seat, type === 'withdraw' ? 'from' : 'to');
}

function checkAnswer(
  rules: ContentIndex,
  state: KingdomsState,
  player: Player,
  input: Answer,
): Refusal | null {
  const offer = offerIn(state, player.seat, input);
  if ('reason' in offer) return offer;
  if (input.type === 'counter') return checkTerms(rules, player, input);
  return input.type === 'accept' ? checkAcceptance(rules, player, offer) : null;
}

/** Reads only what the seat may see, so screens can call it on a view. */
export function checkInput(
  rules: ContentIndex,
  state: KingdomsState,
  seat: Seat,
  input: KingdomsInput,
): Refusal | null {
  const player = state.players.find((one) => one.seat === seat);
  if (!player) return refuse('Nobody sits in that seat.');
  if (state.phase === 'over') return refuse('The game is over.');
  if (input.type === 'reconsider') {
    return player.ready ? null : refuse('You have not finished this phase yet.');
  }
  if (input.type === 'commit') {
    if (state.phase !== 'battle') return refuse('Armies are formed once everyone is ready.');
    if (player.ready) return refuse('Your army is already committed.');
    return checkArmy(rules, player, input.cards);
  }
  if (state.phase !== 'build_up') return refuse('The build-up is over for this turn.');
  switch (input.type) {
    case 'upgrade':
      return checkUpgrade(rules, state, player, input.creature);
    case 'offer':
      return checkPartner(state, seat, input.to) ?? checkTerms(rules, player, input);
    case 'ready':
      return player.ready ? refuse('You are already ready.') : null;
    default:
      return checkAnswer(rules, state, player, input);
  }
}

function answer(play: Play, seat: Seat, input: Answer): void {
  const offer = offerIn(play.state, seat, input) as Offer;
  switch (input.type) {
    case 'accept':
      return acceptOffer(play, offer);
    case 'decline':
      return closeOffer(play, offer, 'declined');
    case 'withdraw':
      return closeOffer(play, offer, 'withdrawn');
    case 'counter':
      closeOffer(play, offer, 'countered');
      return makeOffer(play, { ...input, from: seat, to: offer.from, isCounter: true });
  }
}

function dispatch(play: Play, seat: Seat, input: KingdomsInput): void {
  switch (input.type) {
    case 'upgrade':
      return upgrade(play, playerAt(play.state, seat), input.creature);
    case 'offer':
      return makeOffer(play, { ...input, from: seat, isCounter: false });
    case 'ready':
    case 'reconsider':
      return record(play, { type: 'readiness', seat, ready: input.type === 'ready' });
    case 'commit':
      return record(play, { type: 'committed', seat, cards: joined(input.cards) });
    default:
      return answer(play, seat, input);
  }
}

export function applyInput(play: Play, seat: Seat, input: KingdomsInput): void {
  dispatch(play, seat, input);
  advance(play);
}
