import { compileMonster, type Codex, type MonsterDefinition } from '../../games/battle';
import { deadEndsIn, neverReached } from '../../games/battle/content/flow';
import type { Fault } from '../model';
import { stateName } from './states';

/** What is legal, but seldom meant. */
export function adviseOnMonster(monster: MonsterDefinition, codex: Codex): Fault[] {
  const machine = compileMonster(codex.rules, monster);
  const unreached = neverReached(machine).map((id): Fault => {
    const message = `no draw leads to ${stateName(monster, id)}: drag a bead onto it`;
    return { severity: 'warning', path: ['states', id], message };
  });
  const traps = machine.phases.flatMap((phase, index) =>
    deadEndsIn(phase).map((id): Fault => {
      const [where, path] =
        machine.phases.length > 1
          ? [` in ${phase.name}`, ['phases', index, 'transitions', id]]
          : ['', ['states', id, 'transitions']];
      const message = `no bead leads out of ${stateName(monster, id)}${where}`;
      return { severity: 'warning', path, message };
    }),
  );
  return [...unreached, ...traps];
}
