import { createContext } from 'svelte';
import type { Scenario } from '#shared/games/companion';

/** The scenario in the editor, for the fields that name its rooms and rules. */
export const [getOpenScenario, setOpenScenario] = createContext<() => Scenario>();
