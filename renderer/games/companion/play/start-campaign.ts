import type { CompanionSetup } from '#shared/games/companion';
import { host } from '#renderer/transport';
import { attempt, matchRoute, navigate } from '#renderer/ui';

/** Makes a new match over today's content, and goes to it with the guests of the one it follows. */
export async function startCampaign(
  name: string,
  setup: CompanionSetup,
  follows?: string,
): Promise<void> {
  const request = { game: 'companion', name, setup, freeUndo: true, follows };
  const summary = await attempt('set the table', () => host.call('matches.create', request));
  if (summary) navigate(matchRoute(summary));
}
