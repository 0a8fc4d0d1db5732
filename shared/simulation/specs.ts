import { adventureSpec } from '#shared/games/adventure/simulation/spec';
import { battleSpec } from '#shared/games/battle/simulation/spec';
import { kingdomsSpec } from '#shared/games/kingdoms/simulation/spec';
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
export { findSpec as findSimulator };
