import type { GameModule } from '#shared/kernel';
import { adventureModule } from './adventure';
import { battleModule } from './battle';
import { campaignModule } from './battle/campaign';
import { companionModule } from './companion';
import { kingdomsModule } from './kingdoms';

const GAMES: readonly GameModule[] = [
  battleModule,
  campaignModule,
  kingdomsModule,
  adventureModule,
  companionModule,
];

export function findGame(id: string): GameModule | undefined {
  return GAMES.find((game) => game.id === id);
}
