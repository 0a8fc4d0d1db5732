import { adventureLaboratory } from '../games/adventure';
import { battleLaboratory } from '../games/battle';
import { kingdomsLaboratory } from '../games/kingdoms';
import type { Laboratory } from '../kernel';

/** Every game that can be simulated. */
export const LABORATORIES: readonly Laboratory[] = [
  battleLaboratory,
  kingdomsLaboratory,
  adventureLaboratory,
];

export function findLaboratory(game: string): Laboratory | undefined {
  return LABORATORIES.find(({ module }) => module.id === game);
}
