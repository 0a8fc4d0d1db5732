import type { ItemRef } from '#shared/content/editing';

export type Route =
  | { screen: 'edit'; item: ItemRef }
  | { screen: 'home' | 'setup' | 'heroes' | 'campaigns' | 'tables' }
  | { screen: 'saves' | 'balance' | 'workshop'; game?: string }
  | { screen: 'start'; game: string }
  | { screen: 'match' | 'watch'; game: string; matchId: string }
  | { screen: 'run'; game?: string; matchId: string }
  | { screen: 'creator'; heroId?: string }
  | { screen: 'fight' | 'replay' | 'campaign'; matchId: string };

export function hashOf(route: Route): string {
  const parts =
    route.screen === 'edit'
      ? [route.item.game, route.item.kind, route.item.id]
      : [
          'game' in route && route.game,
          'matchId' in route && route.matchId,
          'heroId' in route && route.heroId,
        ];
  return [
    '#',
    route.screen,
    ...parts.flatMap((part) => (part ? encodeURIComponent(part) : [])),
  ].join('/');
}

/** Where a match is played. */
export function matchRoute({ game, id: matchId }: { game: string; id: string }): Route {
  if (game === 'campaign') return { screen: 'campaign', matchId };
  return game === 'battle' ? { screen: 'fight', matchId } : { screen: 'match', game, matchId };
}

/** Where a match is watched again. */
export function replayRoute({ game, id: matchId }: { game: string; id: string }): Route {
  return game === 'battle' ? { screen: 'replay', matchId } : { screen: 'watch', game, matchId };
}

/** The game that a screen belongs to. */
export function gameOf(route: Route): string {
  return (route.screen === 'edit' ? route.item.game : 'game' in route && route.game) || 'battle';
}

function decoded(part: string | undefined): string | undefined {
  try {
    return part ? decodeURIComponent(part) : undefined;
  } catch {
    return undefined;
  }
}

/** An address that means nothing leads home. */
export function routeOf(hash: string): Route {
  const [, screen, part, ...rest] = hash.split('/');
  const id = decoded(part);
  switch (screen) {
    case 'setup':
    case 'heroes':
    case 'campaigns':
    case 'tables':
      return { screen };
    case 'workshop':
    case 'saves':
    case 'balance':
      return { screen, game: id };
    case 'start':
      return id ? { screen, game: id } : { screen: 'home' };
    case 'run': {
      const matchId = decoded(rest[0]);
      if (matchId) return { screen, game: id, matchId };
      return id ? { screen, matchId: id } : { screen: 'home' };
    }
    case 'match':
    case 'watch': {
      const matchId = decoded(rest[0]);
      return id && matchId ? { screen, game: id, matchId } : { screen: 'home' };
    }
    case 'edit': {
      const [kind, itemId] = rest.map(decoded);
      const item = id && kind && itemId ? { game: id, kind, id: itemId } : null;
      return item ? { screen, item } : { screen: 'workshop' };
    }
    case 'creator':
      return { screen, heroId: id };
    case 'fight':
    case 'replay':
    case 'campaign':
      return id ? { screen, matchId: id } : { screen: 'home' };
    default:
      return { screen: 'home' };
  }
}
