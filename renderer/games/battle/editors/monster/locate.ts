import type { Path } from '#shared/content/editing';
import { stateOf, wireOf } from '#shared/games/battle/editing/monster';
import { BEADS, type MonsterMachine } from '#shared/games/battle';

/** The pages of the inspector. */
export type Page = 'monster' | 'abilities' | 'phase' | 'state' | 'levels';

const ABILITIES = ['triggers', 'starts_with', 'size', 'facing', 'arcs', 'parts'];

export interface EditorLocation {
  page: Page;
  phase: number;
  state?: string;
}

/** Prefers a phase that lacks one of the state's transitions, then the shown phase. */
function phaseOfState(machine: MonsterMachine, shown: number, id: string, key: unknown): number {
  const holding = [shown, ...machine.phases.keys()].filter((index) =>
    machine.phases[index]?.states.has(id),
  );
  const isLacking = (index: number): boolean =>
    BEADS.some(
      (bead) =>
        machine.phases[index]?.beads[bead] &&
        !stateOf(machine.definition, wireOf(machine.definition, index, id, bead).to ?? ''),
    );
  return (key === 'transitions' ? holding.find(isLacking) : undefined) ?? holding[0] ?? shown;
}

/** The page, phase and state to open in order to show a path in the monster. */
export function locate(machine: MonsterMachine, shown: number, path: Path): EditorLocation {
  const [top, second, third, fourth] = path;
  const isState = (id: unknown): id is string =>
    typeof id === 'string' && stateOf(machine.definition, id) !== undefined;
  if (top === 'states' && isState(second)) {
    return { page: 'state', phase: phaseOfState(machine, shown, second, third), state: second };
  }
  if (top === 'phases' && third !== 'hp') {
    const phase = typeof second === 'number' ? second : shown;
    return third === 'transitions' && isState(fourth)
      ? { page: 'state', phase, state: fourth }
      : { page: 'phase', phase };
  }
  if (top === 'difficulty') return { page: 'levels', phase: shown };
  if (top === 'beads' || top === 'start_state') return { page: 'phase', phase: 0 };
  if (ABILITIES.includes(String(top))) return { page: 'abilities', phase: shown };
  return { page: top === 'states' ? 'state' : 'monster', phase: shown };
}
