import { adventureSpec } from './adventure';
import { battleSpec } from './battle';
import { kingdomsSpec } from './kingdoms';
import type { SimulationSpec } from './spec';

/** The games on the Balance screen and in `beadwheel simulate`. */
export const SIMULATION_SPECS: readonly SimulationSpec[] = [
  battleSpec,
  kingdomsSpec,
  adventureSpec,
];

export function findSpec(game: string): SimulationSpec | undefined {
  return SIMULATION_SPECS.find((spec) => spec.game === game);
}
