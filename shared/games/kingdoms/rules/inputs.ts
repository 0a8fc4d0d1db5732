import { refuse, type Refusal, type Seat } from '#shared/kernel';
import { joined } from '../piles';
import type { ContentIndex } from '../content-index';
import type { KingdomsInput } from '../schema';
import { playerAt, type Offer, type Player, type Table } from '../state';
import { checkArmy } from './battle';
import { happen, type Play } from './play';
import { acceptOffer, checkAcceptance, checkPartner, checkTerms } from './trades';
import { closeOffer, findOffer, makeOffer } from './trades';
import { advance } from './turns';
import { checkUpgrade, upgrade } from './upgrades';

type Answer = Extract<KingdomsInput, { offer: number }>;

function offerIn(table: Table, seat: Seat, { type, offer }: Answer): Offer | Refusal {
  return findOffer(table, offer, seat, type === 'withdraw' ? 'from' : 'to');
}

function checkAnswer(
  rules: ContentIndex,
  table: Table,
  player: Player,
  input: Answer,
): Refusal | null {
  const offer = offerIn(table, player.seat, input);
  if ('reason' in offer) return offer;
  if (input.type === 'counter') return checkTerms(rules, player, input);
  return input.type === 'accept' ? checkAcceptance(rules, player, offer) : null;
}

/** It reads only what the seat may see, so a screen can ask it of a view. */
export function checkInput(
  rules: ContentIndex,
  table: Table,
  seat: Seat,
  input: KingdomsInput,
): Refusal | null {
  const player = table.players.find((one) => one.seat === seat);
  if (!player) return refuse('Nobody sits in that seat.');
  if (table.phase === 'over') return refuse('The game is over.');
  if (input.type === 'reconsider') {
    return player.ready ? null : refuse('You have not finished this phase yet.');
  }
  if (input.type === 'commit') {
    if (table.phase !== 'battle') return refuse('Armies are formed once everyone is ready.');
    if (player.ready) return refuse('Your army is already committed.');
    return checkArmy(rules, player, input.cards);
  }
  if (table.phase !== 'build_up') return refuse('The build-up is over for this turn.');
  switch (input.type) {
    case 'upgrade':
      return checkUpgrade(rules, table, player, input.creature);
    case 'offer':
      return checkPartner(table, seat, input.to) ?? checkTerms(rules, player, input);
    case 'ready':
      return player.ready ? refuse('You are already ready.') : null;
    default:
      return checkAnswer(rules, table, player, input);
  }
}

function answer(play: Play, seat: Seat, input: Answer): void {
  const offer = offerIn(play.table, seat, input) as Offer;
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

function carryOut(play: Play, seat: Seat, input: KingdomsInput): void {
  switch (input.type) {
    case 'upgrade':
      return upgrade(play, playerAt(play.table, seat), input.creature);
    case 'offer':
      return makeOffer(play, { ...input, from: seat, isCounter: false });
    case 'ready':
    case 'reconsider':
      return happen(play, { type: 'readiness', seat, ready: input.type === 'ready' });
    case 'commit':
      return happen(play, { type: 'committed', seat, cards: joined(input.cards) });
    default:
      return answer(play, seat, input);
  }
}

export function applyInput(play: Play, seat: Seat, input: KingdomsInput): void {
  carryOut(play, seat, input);
  advance(play);
}
