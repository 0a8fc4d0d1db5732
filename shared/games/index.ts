import type { GameModule } from '../kernel';
import { battleModule } from './battle';
import { campaignModule } from './battle/campaign';

const GAMES: readonly GameModule[] = [battleModule, campaignModule];

export function findGame(id: string): GameModule | undefined {
  return GAMES.find((game) => game.id === id);
}
