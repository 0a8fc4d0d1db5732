export type Route =
  | { screen: 'home' | 'setup' | 'heroes' | 'saves' }
  | { screen: 'creator' }
  | { screen: 'fight' | 'replay'; matchId: string };

export function hashOf(route: Route): string {
  const match = 'matchId' in route ? `/${encodeURIComponent(route.matchId)}` : '';
  return `#/${route.screen}${match}`;
}

/** An address that means nothing leads home. */
export function routeOf(hash: string): Route {
  const [, screen, match] = hash.split('/');
  switch (screen) {
    case 'setup':
    case 'heroes':
    case 'saves':
    case 'creator':
      return { screen };
    case 'fight':
    case 'replay':
      try {
        return match ? { screen, matchId: decodeURIComponent(match) } : { screen: 'home' };
      } catch {
        return { screen: 'home' };
      }
    default:
      return { screen: 'home' };
  }
}
