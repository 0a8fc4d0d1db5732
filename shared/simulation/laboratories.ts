import { battleLaboratory } from '../games/battle';
import type { Laboratory } from '../kernel';

/** Every game that can be simulated. */
export const LABORATORIES: readonly Laboratory[] = [battleLaboratory];

export function findLaboratory(game: string): Laboratory | undefined {
  return LABORATORIES.find(({ module }) => module.id === game);
}
