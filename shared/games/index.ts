import type { GameModule } from '../kernel';
import { battleModule } from './battle';

const GAMES: readonly GameModule[] = [battleModule];

export function findGame(id: string): GameModule | undefined {
  return GAMES.find((game) => game.id === id);
}
