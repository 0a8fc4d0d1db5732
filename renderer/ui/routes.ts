export type Route =
  | { screen: 'home' | 'setup' | 'heroes' | 'saves' }
  | { screen: 'creator'; heroId?: string }
  | { screen: 'fight' | 'replay'; matchId: string };

export function hashOf(route: Route): string {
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
  const [, screen, part] = hash.split('/');
  const id = decoded(part);
  switch (screen) {
    case 'setup':
    case 'heroes':
    case 'saves':
      return { screen };
    case 'creator':
      return { screen, heroId: id };
    case 'fight':
    case 'replay':
      return id ? { screen, matchId: id } : { screen: 'home' };
    default:
      return { screen: 'home' };
  }
}
