import type { GameTypes } from '#shared/kernel';
import { host } from '#renderer/transport';
import { attempt, matchRoute, navigate } from '#renderer/ui';
import type { MatchSession } from './session.svelte';

type CreateRequest = Parameters<typeof host.call<'matches.create'>>[1];

let isStarting = false;

/** Opens the match that `create` makes. A double click makes only one. */
async function open(what: string, game: string, create: () => Promise<string>): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  const id = await attempt(what, create);
  isStarting = false;
  if (id) navigate(matchRoute({ game, id }));
}

/** Creates a match and opens it. `what` completes the error message "Could not …". */
export function startMatch(what: string, request: CreateRequest): Promise<void> {
  return open(what, request.game, async () => (await host.call('matches.create', request)).id);
}

/** Creates a match with the same set-up and content, and opens it. */
export function startRematch<T extends GameTypes>(
  what: string,
  session: MatchSession<T>,
  name?: string,
): Promise<void> {
  return open(what, session.header.game, () => session.rematch(undefined, name));
}
