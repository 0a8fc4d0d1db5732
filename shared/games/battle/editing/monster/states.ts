import {
  BEADS,
  idFromName,
  LIMITS,
  monsterStateSchema,
  wordsOf,
  type MonsterDefinition,
  type MonsterState,
} from '../..';
import type { Point } from '#shared/tabletop/grid';
import { withValueAt } from '#shared/content/editing/data';
import { starterAttack } from './attacks';
import { jumpsOf } from './jumps';
import { membersOf, setMember } from './members';
import { bagOf } from './phases';

type Transitions = MonsterState['transitions'];

const LEVELS = ['story', 'heroic'] as const;
type Level = (typeof LEVELS)[number];

/** The edited monster, and the id that the state now has. */
export interface StateEdit {
  monster: MonsterDefinition;
  id: string;
}

/** Leaves room for a number within the limit on ids. */
const LONGEST_STEM = 70;

export function stateOf(monster: MonsterDefinition, id: string): MonsterState | undefined {
  return Object.hasOwn(monster.states, id) ? monster.states[id] : undefined;
}

export function stateName(monster: MonsterDefinition, id: string): string {
  return stateOf(monster, id)?.name ?? wordsOf(id);
}

export function hasRoomForState(monster: MonsterDefinition): boolean {
  return Object.keys(monster.states).length < LIMITS.states;
}

function freeStateId(monster: MonsterDefinition, name: string, own?: string): string {
  const words = idFromName(name).replaceAll('-', '_').slice(0, LONGEST_STEM);
  const stem = /[\p{L}\p{N}]/u.test(words) ? words : 'state';
  let id = stem;
  const taken = statesAtLevels(monster);
  for (let number = 2; id !== own && taken.includes(id); number++) id = `${stem}_${number}`;
  return id;
}

function writtenName(id: string, name: string): string | undefined {
  return name === wordsOf(id) ? undefined : name;
}

/** Such as "Slam 3", where there is a "Slam 2" already. */
function numberedName(monster: MonsterDefinition, like: string): string {
  const taken = new Set(Object.keys(monster.states).map((id) => stateName(monster, id)));
  const stem = like.replace(/ \d+$/, '').slice(0, LONGEST_STEM).toWellFormed().trim();
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** Maps every reference to a state through `change`. `undefined` removes the reference. */
function withMentions(
  given: MonsterDefinition,
  change: (id: string) => string | undefined,
): MonsterDefinition {
  // From the last, since removing an effect moves those after it.
  const monster = jumpsOf(given).reduceRight((all, { path, to }) => {
    const state = change(to);
    return withValueAt(all, state === undefined ? path : [...path, 'state'], state);
  }, given);
  const rewired = (transitions: Transitions): Transitions =>
    BEADS.reduce((all, bead) => {
      const to = all[bead];
      return to === undefined ? all : withValueAt(all, [bead], change(to));
    }, transitions);
  const rekeyed = <Value>(record: Record<string, Value>, map: (value: Value) => Value) =>
    Object.fromEntries(
      Object.entries(record).flatMap(([id, value]) => {
        const key = change(id);
        return key === undefined ? [] : [[key, map(value)] as const];
      }),
    );

  const states = rekeyed(monster.states, (state) => ({
    ...withValueAt(state, ['else'], state.else && change(state.else)),
    transitions: rewired(state.transitions),
  }));
  const phases = monster.phases.map((phase) => {
    const listed = phase.states?.flatMap((id) => change(id) ?? []);
    const changed = { ...phase, transitions: rekeyed(phase.transitions, rewired) };
    return withValueAt(changed, ['states'], listed?.length ? listed : undefined);
  });
  const start = change(membersOf(monster, 0)[0] ?? '');
  const start_state = start ?? phases[0]?.states?.[0] ?? Object.keys(states)[0];
  const rewritten: MonsterDefinition = { ...monster, states, phases, start_state };
  return LEVELS.reduce((all, level) => {
    const patches = monster.difficulty?.[level]?.states;
    if (!patches) return all;
    const mended = rekeyed(patches, (patch) => ({
      ...withValueAt(patch, ['else'], patch.else && change(patch.else)),
      ...(patch.transitions && { transitions: rewired(patch.transitions) }),
    }));
    return withValueAt(all, ['difficulty', level, 'states'], mended);
  }, rewritten);
}

/** Its own states, and those that these levels of difficulty add. */
export function statesAtLevels(
  monster: MonsterDefinition,
  levels: readonly Level[] = LEVELS,
): string[] {
  const added = levels.flatMap((level) => Object.keys(monster.difficulty?.[level]?.states ?? {}));
  return [...new Set([...Object.keys(monster.states), ...added])];
}

/** Begins a level's change to a state. Without an id it adds an attack that only this level has. */
export function changeState(
  monster: MonsterDefinition,
  level: Level,
  id?: string,
): MonsterDefinition {
  const at = ['difficulty', level, 'states'];
  if (id !== undefined) return withValueAt(monster, [...at, id], {});
  const fresh = freeStateId(monster, 'new state');
  const state = {
    name: wordsOf(fresh),
    ...starterAttack(monster),
    transitions: wayBack(monster, 0, fresh),
  };
  return withValueAt(monster, [...at, fresh], state);
}

/** Every bead of the phase's bag leads to its start. */
function wayBack(monster: MonsterDefinition, phase: number, own: string): Transitions {
  const [[start = own], bag] = [membersOf(monster, phase), bagOf(monster, phase)];
  return Object.fromEntries(BEADS.flatMap((bead) => (bag[bead] ? [[bead, start]] : [])));
}

/** The id follows the name, and every mention follows the id. An empty name changes nothing. */
export function renameState(monster: MonsterDefinition, old: string, typed: string): StateEdit {
  const name = typed.trim();
  if (name === '' || name === stateName(monster, old)) return { monster, id: old };
  const id = freeStateId(monster, name, old);
  const renamed = withMentions(monster, (each) => (each === old ? id : each));
  return { monster: withValueAt(renamed, ['states', id, 'name'], writtenName(id, name)), id };
}

/** Beads that led to it are left without a transition, and effects that entered it go. A monster keeps its last state. */
export function removeState(monster: MonsterDefinition, id: string): MonsterDefinition {
  if (Object.keys(monster.states).length < 2) return monster;
  return withMentions(monster, (each) => (each === id ? undefined : each));
}

/** The state joins this phase and those that follow it, but no earlier one. */
function withState(
  given: MonsterDefinition,
  phase: number,
  id: string,
  state: MonsterState,
): StateEdit {
  const opening = ['phases', 0, 'states'];
  const isOpen = phase > 0 && !given.phases[0]?.states;
  const fenced = isOpen ? withValueAt(given, opening, membersOf(given, 0)) : given;
  const monster = withValueAt(fenced, ['states', id], state);
  const started = { ...monster, start_state: membersOf(monster, 0)[0] };
  return { monster: setMember(started, phase, id, true), id };
}

/** An attack, from which every bead leads back to the start. */
export function addState(monster: MonsterDefinition, phase: number, position: Point): StateEdit {
  const id = freeStateId(monster, 'new state');
  const state: MonsterState = {
    ...monsterStateSchema.parse({ position }),
    ...starterAttack(monster),
    transitions: wayBack(monster, phase, id),
  };
  return withState(monster, phase, id, state);
}

export function duplicateState(
  monster: MonsterDefinition,
  phase: number,
  original: string,
  position: Point,
): StateEdit {
  const state = stateOf(monster, original);
  if (!state) return { monster, id: original };
  const name = numberedName(monster, stateName(monster, original));
  const id = freeStateId(monster, name);
  const loops = BEADS.filter((bead) => state.transitions[bead] === original);
  const transitions = { ...state.transitions, ...Object.fromEntries(loops.map((b) => [b, id])) };
  const copy = withValueAt({ ...state, position, transitions }, ['name'], writtenName(id, name));
  return withState(monster, phase, id, copy);
}

export function placeStates(
  monster: MonsterDefinition,
  places: ReadonlyMap<string, Point>,
): MonsterDefinition {
  const states = Object.entries(monster.states).map(([id, state]) => {
    const position = places.get(id);
    return [id, position && position !== state.position ? { ...state, position } : state] as const;
  });
  return { ...monster, states: Object.fromEntries(states) };
}
