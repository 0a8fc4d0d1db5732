// Each player holds hidden cards. All bid one face down, the bids are turned over together, and
// the highest scores the round's stake.
import { z } from 'zod';
import { expertBot, refuse, unchangedUpTo } from '#shared/kernel';
import type { Bot, Game, GameModule, Random, Seat } from '#shared/kernel';
import { contentSchema, type Content } from './content';

const schemas = {
  setup: z.object({
    seats: z.array(z.string()),
    rounds: z.int().min(1),
    /** The points of each round; by default 1. With equal stakes no order of bids is better. */
    stakes: z.array(z.int().min(1)).optional(),
    /** The seats that the host plays. */
    bots: z.array(z.string()).optional(),
  }),
  input: z.object({ card: z.int() }),
};

interface Player {
  seat: Seat;
  /** The values of the cards. */
  hand: number[];
  bid: number | null;
  score: number;
}

/** A player as the other seats see them. */
interface Rival {
  seat: Seat;
  cards: number;
  hasBid: boolean;
  score: number;
}

export interface Types {
  setup: z.infer<typeof schemas.setup>;
  input: z.infer<typeof schemas.input>;
  /** `stakes` are those of the rounds that are left. */
  state: { players: Player[]; stakes: number[] };
  view: { players: (Player | Rival)[]; stakes: number[] };
  event: { type: 'bid'; seat: Seat; card?: number } | { type: 'shown'; bids: number[] };
}

/** Empty if the seat's cards are hidden. */
export function handOf({ players }: Types['view'], seat: Seat): number[] {
  const player = players.find((one) => one.seat === seat);
  return player && 'hand' in player ? player.hand : [];
}

export const randomBot: Bot<Types> = {
  choose: (view, seat, random) => ({ card: random.pick(handOf(view, seat)) }),
};

const RULES = { id: 'sealed-bids', rulesVersion: 1 };

export function createGame(content: Content): Game<Types> {
  const values = content.cards.map(({ value }) => value);
  const deal = (random: Random, count: number): number[] => random.shuffled(values).slice(0, count);
  const game: Game<Types> = {
    ...RULES,
    schemas,
    seating: {
      botFor: ({ bots }, seat) => (bots?.includes(seat) ? expertBot(game) : null),
      guestContent: () => content,
    },
    checkSetup({ seats, rounds }) {
      if (seats.length < 2) return refuse('It takes two players.');
      return rounds > values.length ? refuse('There are more rounds than cards.') : null;
    },
    seats: ({ seats }) => seats,
    start: ({ seats, rounds, stakes = [] }, context) => ({
      stakes: [...stakes],
      players: seats.map((seat) => {
        return { seat, hand: deal(context.random('deal'), rounds), bid: null, score: 0 };
      }),
    }),
    prompts: ({ players }) =>
      players
        .filter(({ hand, bid }) => bid === null && hand.length > 0)
        .map(({ seat }) => ({ seat, kind: 'bid' })),
    check({ players }, seat, { card }) {
      const player = players.find((one) => one.seat === seat);
      if (!player || player.bid !== null) return refuse('You cannot bid now.');
      return player.hand.includes(card) ? null : refuse('You do not hold that card.');
    },
    apply({ players, stakes }, seat, { card }, context) {
      const player = players.find((one) => one.seat === seat)!;
      player.hand.splice(player.hand.indexOf(card), 1);
      player.bid = card;
      context.emit({ type: 'bid', seat, card });
      const bids = players.flatMap(({ bid }) => bid ?? []);
      if (bids.length < players.length) return;
      context.markRevealed();
      context.emit({ type: 'shown', bids });
      const stake = stakes.shift() ?? 1;
      for (const one of players) {
        if (one.bid === Math.max(...bids)) one.score += stake;
        one.bid = null;
      }
    },
    view: ({ players, stakes }, seats) => ({
      stakes: [...stakes],
      players: players.map(({ seat, hand, bid, score }) =>
        seats.includes(seat)
          ? { seat, hand: [...hand], bid, score }
          : { seat, cards: hand.length, hasBid: bid !== null, score },
      ),
    }),
    viewEvent: (event, seats) =>
      event.type === 'bid' && !seats.includes(event.seat)
        ? { type: 'bid', seat: event.seat }
        : event,
    outcome({ players }) {
      if (players.some(({ hand }) => hand.length > 0)) return null;
      const best = Math.max(...players.map(({ score }) => score));
      const winners = players.filter(({ score }) => score === best).map(({ seat }) => seat);
      return { ending: 'scored', winners };
    },
    describeStanding: ({ players }) => players.map(({ score }) => score).join(' to '),
    imagine: ({ players, stakes }, random) => ({
      stakes: [...stakes],
      players: players.map((player) => {
        if ('hand' in player) return structuredClone(player);
        const { seat, cards, hasBid, score } = player;
        return { seat, hand: deal(random, cards), bid: hasBid ? random.pick(values) : null, score };
      }),
    }),
    randomInput: randomBot.choose,
    clone: (state) => structuredClone(state),
    migrate: unchangedUpTo(RULES.rulesVersion, 'game'),
  };
  return game;
}

export const gameModule: GameModule<Types, Content> = {
  ...RULES,
  contentSchema,
  create: createGame,
};
