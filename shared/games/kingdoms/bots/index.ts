import { expertBot, type Bot, type Game, type Random, type Seat } from '#shared/kernel';
import type { KingdomsTypes } from '../events';
import type { ContentIndex } from '../content-index';
import type { BotName, KingdomsInput } from '../schema';
import type { KingdomsState } from '../state';
import { searchHelp } from './expert';
import { plainInput, type FixedStrategy } from './plain';
import { randomInput } from './random';
import { tacticalInput } from './tactical';

export const BOT_TITLES: Record<BotName, { name: string; note: string }> = {
  tactical: { name: 'Tactical', note: 'Upgrades, trades, counts your cards and holds back.' },
  expert: { name: 'Expert', note: 'Plays the game out in its head before each choice.' },
  random: { name: 'Random', note: 'Does whatever comes into its head.' },
  hordes: { name: 'Hordes only', note: 'Never upgrades, and sends everyone.' },
  shields: { name: 'Shields first', note: 'Builds for Defense, and sends everyone.' },
  bows: { name: 'Bows first', note: 'Builds for Attack, and sends everyone.' },
  hoarder: { name: 'Last stand', note: 'Saves everything for the last turn.' },
};

export const PLAIN_BOTS = ['hordes', 'shields', 'bows', 'hoarder'] as const;

type Strategy = (
  rules: ContentIndex,
  view: KingdomsState,
  seat: Seat,
  random: Random,
) => KingdomsInput;

export function botsOf(
  game: Game<KingdomsTypes>,
  rulesOf: (view: KingdomsState) => ContentIndex,
): Record<BotName, Bot<KingdomsTypes>> {
  const bot = (strategy: Strategy): Bot<KingdomsTypes> => ({
    choose: (view, seat, random) => strategy(rulesOf(view), view, seat, random),
  });
  const plain = (strategy: FixedStrategy): Bot<KingdomsTypes> =>
    bot((rules, view, seat) => plainInput(rules, view, seat, strategy));
  const tactical = bot(tacticalInput);
  return {
    tactical,
    expert: expertBot(game, (view, seat, random) => ({
      ...searchHelp(rulesOf(view), view, seat, random),
      policy: tactical,
    })),
    random: bot(randomInput),
    hordes: plain({}),
    shields: plain({ prefers: ({ defense }) => defense }),
    bows: plain({ prefers: ({ attack }) => attack }),
    hoarder: plain({ prefers: ({ attack }) => attack, saves: true }),
  };
}
