import type { Context, Prompt, Random, Seat } from '#shared/kernel';
import { catchUpOn } from '../catch-up';
import type { KingdomsEvent } from '../events';
import { joined, pileOf } from '../piles';
import type { ContentIndex } from '../content-index';
import type { Draw, KingdomsSetup, Ruleset } from '../schema';
import { cloneState, DECKS, inTurnOrder, openOffers, seatAt } from '../state';
import type { DeckName, Player, KingdomsState } from '../state';
import { resolveBattle } from './battle';
import { record, type Play } from './play';

export function drawStack({ stack }: Ruleset, random: Random): string[] {
  return stack.flatMap(({ take, from }) => {
    const places = random.shuffled([...from.keys()]).slice(0, take);
    return from.filter((_, at) => places.includes(at));
  });
}

/** When the deck and its discards are both empty, the rest of the draw is skipped. */
function draw(play: Play, seat: Seat, deck: DeckName, wanted: number): void {
  const { state, context } = play;
  if (wanted === 0) return;
  if (state.decks[deck].length === 0) {
    if (state.discards[deck].length === 0) return;
    record(play, { type: 'refilled', deck });
  }
  const [left, random] = [[...state.decks[deck]], context.random(deck)];
  const count = Math.min(wanted, left.length);
  const cards = Array.from({ length: count }, () => left.splice(random.below(left.length), 1));
  record(play, { type: 'drew', seat, deck, cards: joined(...cards) });
  draw(play, seat, deck, wanted - count);
}

export function turnDraw(ruleset: Ruleset, state: KingdomsState, seat: Seat, turn: number): Draw {
  const catchUp = catchUpOn(ruleset, state, turn);
  if (!catchUp) return ruleset.turn_draw;
  return catchUp.leaders.includes(seat) ? catchUp.leader : catchUp.others;
}

function deal(play: Play, countsFor: (seat: Seat) => Draw): void {
  for (const { seat } of inTurnOrder(play.state)) {
    for (const deck of DECKS) draw(play, seat, deck, countsFor(seat)[deck]);
  }
}

function beginTurn(play: Play): void {
  const { turn, stack } = play.state;
  record(play, { type: 'turn_began', turn: turn + 1, artifact: stack[0] ?? null });
  deal(play, (seat) => turnDraw(play.rules.ruleset, play.state, seat, turn + 1));
}

export function initialState(
  rules: ContentIndex,
  setup: KingdomsSetup,
  context: Context<KingdomsEvent>,
): KingdomsState {
  const { decks, ruleset, variant } = rules;
  const players = setup.players.map(({ name }, at): Player => {
    return { seat: seatAt(at), name, hand: [], ready: false, army: [], built: [] };
  });
  const state: KingdomsState = {
    variant,
    turn: 0,
    phase: 'build_up',
    firstLead: context.random('lead').below(players.length),
    players,
    decks: { hordes: pileOf(decks.hordes), resources: pileOf(decks.resources) },
    discards: { hordes: [], resources: [] },
    supply: pileOf(decks.supply),
    graveyard: [],
    stack: drawStack(ruleset, context.random('stack')),
    prizes: [],
    offers: [],
    offersMade: 0,
    battles: [],
  };
  const play = { rules, state, context };
  record(play, { type: 'began', table: cloneState(state) });
  deal(play, () => ruleset.opening_hand);
  beginTurn(play);
  return state;
}

/** Those with an offer to answer come first, so that nobody is kept waiting for an answer. */
export function promptsOf(state: KingdomsState): Prompt[] {
  if (state.phase === 'over') return [];
  const offers = openOffers(state);
  const isAsked = ({ seat }: Player): boolean => offers.some(({ to }) => to === seat);
  const players = inTurnOrder(state);
  const busy = players.filter((player) => !player.ready && !isAsked(player));
  return [
    ...players.filter(isAsked).map(({ seat }) => ({ seat, kind: 'answer' })),
    ...busy.map(({ seat }) => ({ seat, kind: state.phase })),
  ];
}

/** Moves on to the next phase, once nobody has anything left to decide. */
export function advance(play: Play): void {
  const { rules, state, context } = play;
  if (promptsOf(state).length > 0) return;
  if (state.phase === 'build_up') return record(play, { type: 'battle_began' });
  context.markRevealed();
  record(play, { type: 'fought', battle: resolveBattle(rules, state) });
  if (state.turn < rules.ruleset.turns) beginTurn(play);
  else record(play, { type: 'ended' });
}
