import type { ItemRef } from '#shared/content/editing';
import { DEFAULT_GAME, RELEASED_ROUTES } from '#shared/protocol/released-names';

export type Route =
  | { screen: 'home' | 'tables' }
  | { screen: 'saves' | 'balance' | 'workshop'; game?: string }
  | { screen: 'start'; game: string }
  | { screen: 'match' | 'watch'; game: string; matchId: string }
  | { screen: 'run'; game?: string; matchId: string }
  | { screen: 'page'; game: string; page: string; id?: string }
  | { screen: 'edit'; item: ItemRef };

const HOME: Route = { screen: 'home' };

function argumentsOf(route: Route): (string | false | undefined)[] {
  if (route.screen === 'edit') return [route.item.game, route.item.kind, route.item.id];
  if (route.screen === 'page') return [route.game, route.page, route.id];
  return ['game' in route && route.game, 'matchId' in route && route.matchId];
}

/** The route's address, in its released short form if it has one. */
export function hashOf(route: Route): string {
  const parts = argumentsOf(route).flatMap((part) => (part ? encodeURIComponent(part) : []));
  const path = [route.screen, ...parts].join('/');
  const alias = Object.entries(RELEASED_ROUTES).find(([, full]) =>
    `${path}/`.startsWith(`${full}/`),
  );
  return `#/${alias ? path.replace(alias[1], alias[0]) : path}`;
}

/** Where a match is played. */
export function matchRoute({ game, id: matchId }: { game: string; id: string }): Route {
  return { screen: 'match', game, matchId };
}

/** Where a match is replayed. */
export function replayRoute({ game, id: matchId }: { game: string; id: string }): Route {
  return { screen: 'watch', game, matchId };
}

/** The game, or the kind of match, that a route names. */
export function gameOf(route: Route): string {
  return (
    (route.screen === 'edit' ? route.item.game : 'game' in route && route.game) || DEFAULT_GAME
  );
}

function decoded(part: string): string | undefined {
  try {
    return part ? decodeURIComponent(part) : undefined;
  } catch {
    return undefined;
  }
}

/** An address that cannot be read leads to Home. */
export function routeOf(hash: string): Route {
  const [, first = '', ...rest] = hash.split('/');
  const start = Object.hasOwn(RELEASED_ROUTES, first) ? RELEASED_ROUTES[first]! : first;
  const [screen, game, name, id] = [...start.split('/'), ...rest].map(decoded);
  switch (screen) {
    case 'tables':
      return { screen };
    case 'workshop':
    case 'saves':
    case 'balance':
      return { screen, game };
    case 'start':
      return game ? { screen, game } : HOME;
    case 'run':
      if (name) return { screen, game, matchId: name };
      // `#/run/ID` names no game.
      return game ? { screen, matchId: game } : HOME;
    case 'match':
    case 'watch':
      return game && name ? { screen, game, matchId: name } : HOME;
    case 'page':
      return game && name ? { screen, game, page: name, id } : HOME;
    case 'edit':
      return game && name && id
        ? { screen, item: { game, kind: name, id } }
        : { screen: 'workshop' };
    default:
      return HOME;
  }
}
