import { battleServices } from './battle/services';
import type { GameServices } from './services';

/** One line for each game that has services of its own. */
export const GAME_SERVICES: readonly GameServices[] = [battleServices];
