import { expertBot, randomBot, type Bot, type Game } from '#shared/kernel';
import type { AdventureTypes } from '../types';
import type { Option } from '../view';
import { fightHelp } from './expert';
import { exploringMoves } from './exploring';
import { fightingMoves } from './fighting';

export const BOT_NAMES = {
  tactical: 'Tactical',
  expert: 'Expert',
  unchilled: 'Tactical, without Chill Touch',
  random: 'Random',
} as const;
export type BotId = keyof typeof BOT_NAMES;

/** The bot sees only the view, so it does not know where a choice leads. */
function tacticalBot(allows: (option: Option) => boolean): Bot<AdventureTypes> {
  return {
    choose(view, _seat, random) {
      const open = view.options.filter(({ reason }) => reason === null);
      const options = open.some(allows) ? open.filter(allows) : open;
      const moves =
        view.phase === 'fight'
          ? fightingMoves(view, options)
          : exploringMoves(view, options, random);
      return moves.reduce((best, move) => (move.value > best.value ? move : best)).input;
    },
  };
}

export function createBot(game: Game<AdventureTypes>, id: BotId): Bot<AdventureTypes> {
  if (id === 'random') return randomBot(game);
  const policy = tacticalBot(({ condition }) => id !== 'unchilled' || condition !== 'chilled');
  if (id !== 'expert') return policy;
  // To play on through a choice of the story would be to read ahead, so it searches only fights.
  return expertBot(game, (view, seat, random) =>
    view.phase === 'fight'
      ? { ...fightHelp(view), policy }
      : { candidates: [{ input: policy.choose(view, seat, random) }] },
  );
}
