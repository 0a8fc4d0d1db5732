import type { Route } from '#renderer/ui';

const game = 'battle';

export const SETUP: Route = { screen: 'start', game };
export const HEROES: Route = { screen: 'page', game, page: 'heroes' };
export const CAMPAIGNS: Route = { screen: 'page', game, page: 'campaigns' };

/** Without an id, the creator makes a new hero. */
export function creatorRoute(heroId?: string): Route {
  return { screen: 'page', game, page: 'creator', id: heroId };
}
