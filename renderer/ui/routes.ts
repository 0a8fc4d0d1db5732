import type { ItemRef } from '../../shared/editing';

export type Route =
  | { screen: 'workshop' }
  | { screen: 'edit'; item: ItemRef }
  | { screen: 'home' | 'setup' | 'heroes' | 'saves' | 'balance' | 'campaigns' }
  | { screen: 'creator'; heroId?: string }
  | { screen: 'fight' | 'replay' | 'run' | 'campaign'; matchId: string };

export function hashOf(route: Route): string {
  if (route.screen === 'edit') {
    const { game, kind, id } = route.item;
    return `#/edit/${[game, kind, id].map(encodeURIComponent).join('/')}`;
  }
  const id = 'matchId' in route ? route.matchId : 'heroId' in route ? route.heroId : undefined;
  return id ? `#/${route.screen}/${encodeURIComponent(id)}` : `#/${route.screen}`;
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
    case 'workshop':
    case 'heroes':
    case 'saves':
    case 'balance':
    case 'campaigns':
      return { screen };
    case 'edit': {
      const [kind, itemId] = rest.map(decoded);
      const item = id && kind && itemId ? { game: id, kind, id: itemId } : null;
      return item ? { screen, item } : { screen: 'workshop' };
    }
    case 'creator':
      return { screen, heroId: id };
    case 'fight':
    case 'replay':
    case 'run':
    case 'campaign':
      return id ? { screen, matchId: id } : { screen: 'home' };
    default:
      return { screen: 'home' };
  }
}
