import type { Context, Prompt, Random, Seat } from '#shared/kernel';
import type { KingdomsEvent } from '../events';
import { joined, pileOf } from '../piles';
import type { ContentIndex } from '../content-index';
import type { Draw, KingdomsSetup, Ruleset } from '../schema';
import { cloneTable, DECKS, inTurnOrder, openOffers, seatAt } from '../state';
import type { DeckName, Player, Table } from '../state';
import { resolveBattle } from './battle';
import { happen, type Play } from './play';

export function drawStack({ stack }: Ruleset, random: Random): string[] {
  return stack.flatMap(({ take, from }) => {
    const places = random.shuffled([...from.keys()]).slice(0, take);
    return from.filter((_, at) => places.includes(at));
  });
}

/** When the deck and its discards are both empty, the rest of the draw is forgone. */
function draw(play: Play, seat: Seat, deck: DeckName, wanted: number): void {
  const { table, context } = play;
  if (wanted === 0) return;
  if (table.decks[deck].length === 0) {
    if (table.discards[deck].length === 0) return;
    happen(play, { type: 'refilled', deck });
  }
  const [left, random] = [[...table.decks[deck]], context.random(deck)];
  const count = Math.min(wanted, left.length);
  const cards = Array.from({ length: count }, () => left.splice(random.below(left.length), 1));
  happen(play, { type: 'drew', seat, deck, cards: joined(...cards) });
  draw(play, seat, deck, wanted - count);
}

function deal(play: Play, counts: Draw): void {
  for (const { seat } of inTurnOrder(play.table)) {
    for (const deck of DECKS) draw(play, seat, deck, counts[deck]);
  }
}

function beginTurn(play: Play): void {
  const { turn, stack } = play.table;
  happen(play, { type: 'turn_began', turn: turn + 1, artifact: stack[0] ?? null });
  deal(play, play.rules.ruleset.turn_draw);
}

export function startTable(
  rules: ContentIndex,
  setup: KingdomsSetup,
  context: Context<KingdomsEvent>,
): Table {
  const { decks, ruleset, variant } = rules;
  const players = setup.players.map(({ name }, at): Player => {
    return { seat: seatAt(at), name, hand: [], ready: false, army: [], built: [] };
  });
  const table: Table = {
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
  const play = { rules, table, context };
  happen(play, { type: 'began', table: cloneTable(table) });
  deal(play, ruleset.opening_hand);
  beginTurn(play);
  return table;
}

/** Those with an offer to answer come first, so that nobody is kept waiting for an answer. */
export function promptsOf(table: Table): Prompt[] {
  if (table.phase === 'over') return [];
  const offers = openOffers(table);
  const isAsked = ({ seat }: Player): boolean => offers.some(({ to }) => to === seat);
  const players = inTurnOrder(table);
  const busy = players.filter((player) => !player.ready && !isAsked(player));
  return [
    ...players.filter(isAsked).map(({ seat }) => ({ seat, kind: 'answer' })),
    ...busy.map(({ seat }) => ({ seat, kind: table.phase })),
  ];
}

/** Moves on to the next phase, once nobody has anything left to decide. */
export function advance(play: Play): void {
  const { rules, table, context } = play;
  if (promptsOf(table).length > 0) return;
  if (table.phase === 'build_up') return happen(play, { type: 'battle_began' });
  context.markRevealed();
  happen(play, { type: 'fought', battle: resolveBattle(rules, table) });
  if (table.turn < rules.ruleset.turns) beginTurn(play);
  else happen(play, { type: 'ended' });
}
