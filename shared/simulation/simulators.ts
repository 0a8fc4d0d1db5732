import { adventureSimulator } from '#shared/games/adventure';
import { battleSimulator } from '#shared/games/battle';
import { kingdomsSimulator } from '#shared/games/kingdoms';
import type { Simulator } from './experiment';

/** Every game that can be simulated. */
export const SIMULATORS: readonly Simulator[] = [
  battleSimulator,
  kingdomsSimulator,
  adventureSimulator,
];

export function findSimulator(game: string): Simulator | undefined {
  return SIMULATORS.find(({ module }) => module.id === game);
}
