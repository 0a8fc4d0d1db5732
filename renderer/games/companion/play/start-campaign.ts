import type { CompanionSetup } from '#shared/games/companion';
import { startMatch } from '#renderer/match/starting';

/** Starts a match with the current content. Guests of the match that it `follows` move to it. */
export function startCampaign(
  name: string,
  setup: CompanionSetup,
  follows?: string,
): Promise<void> {
  return startMatch('set the table', { game: 'companion', name, setup, freeUndo: true, follows });
}
