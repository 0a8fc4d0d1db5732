import { compileMonster, type ContentIndex, type MonsterDefinition } from '../..';
import { deadEndsIn, neverReached } from '../../content/flow';
import type { Diagnostic } from '#shared/content/diagnostics';
import { stateName } from './states';

/** Warnings about states that are never reached or never left. */
export function adviseOnMonster(monster: MonsterDefinition, lookup: ContentIndex): Diagnostic[] {
  const machine = compileMonster(lookup.rules, monster);
  const unreached = neverReached(machine).map((id): Diagnostic => {
    const message = `no draw leads to ${stateName(monster, id)}: drag a bead onto it`;
    return { severity: 'warning', path: ['states', id], message };
  });
  const traps = machine.phases.flatMap((phase, index) =>
    deadEndsIn(phase).map((id): Diagnostic => {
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
