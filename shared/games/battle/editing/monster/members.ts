import type { MonsterDefinition } from '../..';
import { withValueAt } from '#shared/content/editing/data';

// Phases count from 0 here. A monster without `phases` has the one phase 0.

/** The states of a phase, the one it begins in first. */
export function membersOf(monster: MonsterDefinition, phase: number): string[] {
  const listing = monster.phases.slice(0, phase + 1).findLast(({ states }) => states);
  const ids = listing?.states ?? Object.keys(monster.states);
  const start = monster.start_state;
  const beginsAtStart = start !== undefined && (phase === 0 || !listing);
  return [...new Set(beginsAtStart ? [start, ...ids] : ids)];
}

function sameMembers(a: readonly string[], b: readonly string[]): boolean {
  return a[0] === b[0] && a.length === b.length && a.every((id) => b.includes(id));
}

/** If the list equals the inherited one it is omitted, so the phase keeps inheriting. */
function withMembers(
  given: MonsterDefinition,
  phase: number,
  ids: readonly string[],
): MonsterDefinition {
  if (ids.length === 0) return given;
  const monster = phase === 0 ? { ...given, start_state: ids[0] } : given;
  if (!monster.phases[phase]) return monster;
  const path = ['phases', phase, 'states'];
  const following = withValueAt(monster, path, undefined);
  return sameMembers(membersOf(following, phase), ids)
    ? following
    : withValueAt(monster, path, ids);
}

/** A phase keeps its last state. */
export function setMember(
  monster: MonsterDefinition,
  phase: number,
  id: string,
  isMember: boolean,
): MonsterDefinition {
  const ids = membersOf(monster, phase);
  if (!monster.phases[phase] || ids.includes(id) === isMember) return monster;
  return withMembers(monster, phase, isMember ? [...ids, id] : ids.filter((one) => one !== id));
}

export function setStart(monster: MonsterDefinition, phase: number, id: string): MonsterDefinition {
  return withMembers(monster, phase, [...new Set([id, ...membersOf(monster, phase)])]);
}
