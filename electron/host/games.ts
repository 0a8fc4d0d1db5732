import { findModule } from './catalog';
import { describeStanding as adventureStanding } from '#shared/games/adventure';
import { describeStanding as battleStanding } from '#shared/games/battle';
import {
  campaignModule,
  describeProgress,
  type CampaignGame,
  type CampaignState,
} from '#shared/games/battle/campaign';
import { describeStanding as companionStanding } from '#shared/games/companion';
import { describeStanding as kingdomsStanding } from '#shared/games/kingdoms';
import type { Game, Outcome } from '#shared/kernel';
import { unknownGame, type Library } from './library';
import { checked } from './user-error';

export function todaysContent(library: Library, id: string): unknown {
  return library.today(id).content;
}

/** Builds a game over content, which an earlier release may have stored. */
export function buildGame(id: string, stored: unknown): { game: Game; content: unknown } {
  const module = findModule(id);
  if (!module) throw unknownGame(id);
  const content = checked(module.contentSchema, stored, 'The content of this match');
  return { game: module.create(content), content };
}

const STANDINGS: Partial<Record<string, (view: never, outcome: Outcome | null) => string>> = {
  battle: battleStanding,
  companion: companionStanding,
  kingdoms: kingdomsStanding,
  adventure: adventureStanding,
};

/** One line for the list of matches. It sees only what a spectator may. */
export function standingOf(game: Game, state: unknown): string {
  if (game.id === campaignModule.id)
    return describeProgress((game as CampaignGame).lookup, state as CampaignState);
  return STANDINGS[game.id]?.(game.view(state, []) as never, game.outcome(state)) ?? '';
}
