import { findGame } from '../../shared/games';
import { battleModule, describeStanding, type BattleView } from '../../shared/games/battle';
import {
  campaignModule,
  describeProgress,
  type CampaignGame,
  type CampaignState,
} from '../../shared/games/battle/campaign';
import type { Game } from '../../shared/kernel';
import { unknownGame, type Library } from './library';
import { checked } from './user-error';

export function todaysContent(library: Library, id: string): unknown {
  return library.today(id).content;
}

/** Builds a game over content, which an earlier release may have stored. */
export function buildGame(id: string, stored: unknown): { game: Game; content: unknown } {
  const module = findGame(id);
  if (!module) throw unknownGame(id);
  const content = checked(module.contentSchema, stored, 'The content of this match');
  return { game: module.create(content), content };
}

/** One line for the list of matches. It sees only what a spectator may. */
export function standingOf(game: Game, state: unknown): string {
  if (game.id === campaignModule.id)
    return describeProgress((game as CampaignGame).codex, state as CampaignState);
  return game.id === battleModule.id ? describeStanding(game.view(state, []) as BattleView) : '';
}
