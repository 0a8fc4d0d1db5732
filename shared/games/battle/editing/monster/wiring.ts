import type { Bead, MonsterDefinition } from '../..';
import { sameData, valueAt, withValueAt, type Path } from '#shared/content/editing/data';
import { membersOf, setMember } from './members';

export interface Wire {
  /** What is written for the bead. The game may lead elsewhere, if that is not in the phase. */
  to: string | undefined;
  /** Whether the phase replaces the state's own transition. */
  overridden: boolean;
  path: Path;
}

export function wireOf(monster: MonsterDefinition, phase: number, from: string, bead: Bead): Wire {
  const override = ['phases', phase, 'transitions', from, bead];
  const overridden = valueAt(monster, override) !== undefined;
  const path = overridden ? override : ['states', from, 'transitions', bead];
  return { to: valueAt(monster, path) as string | undefined, overridden, path };
}

/** Lets the state's own transition count in this phase again. */
export function clearOverride(
  monster: MonsterDefinition,
  phase: number,
  from: string,
  bead: Bead,
): MonsterDefinition {
  const path = ['phases', phase, 'transitions', from];
  if (valueAt(monster, path) === undefined) return monster;
  const cleared = withValueAt(monster, [...path, bead], undefined);
  return sameData(valueAt(cleared, path), {}) ? withValueAt(cleared, path, undefined) : cleared;
}

/**
 * Makes a bead lead to a state in one phase, which that state joins. Earlier phases play as they
 * did: where one of them has `from` too, the change is an override.
 */
export function connect(
  given: MonsterDefinition,
  phase: number,
  from: string,
  bead: Bead,
  to: string,
): MonsterDefinition {
  const monster = clearOverride(setMember(given, phase, to, true), phase, from, bead);
  const own = ['states', from, 'transitions', bead];
  if (valueAt(monster, own) === to) return monster;
  const isInherited = monster.phases
    .slice(0, phase)
    .some((_, earlier) => membersOf(monster, earlier).includes(from));
  return withValueAt(monster, isInherited ? ['phases', phase, 'transitions', from, bead] : own, to);
}
