import {
  parseArea,
  type Area,
  type AttackDefinition,
  type Bead,
  type BeadCounts,
  type Effect,
  type MonsterDefinition,
  type MonsterState,
  type Phase,
  type Reaction,
  type Rules,
  type Stats,
} from '../schema';
import type { Attack } from '../state';

/** How far something reaches, and in what shape. */
export interface Reach {
  readonly range: number;
  readonly area: Area | null;
}

/** A state as it plays in one phase. */
export interface MonsterMove {
  id: string;
  name: string;
  definition: MonsterState;
  wheelCost: number;
  attack: Attack | null;
  /** How near it wants to be to its target. */
  reach: Reach;
  transitions: Record<Bead, string>;
}

export interface MonsterPhase {
  name: string;
  description: string;
  threshold: number;
  beads: BeadCounts;
  stats: Stats;
  startState: string;
  states: Map<string, MonsterMove>;
  onEnter: Effect[];
}

/** A monster with its defaults filled in and its phases spelled out. */
export interface MonsterMachine {
  id: string;
  name: string;
  icon: string;
  definition: MonsterDefinition;
  hp: number;
  /** At least one. */
  phases: MonsterPhase[];
  reaction: Reaction | null;
  riposte: Attack;
}

export const NO_BEADS: Readonly<BeadCounts> = { red: 0, blue: 0, green: 0, white: 0 };

const ONLY_PHASE: Phase = {
  description: '',
  threshold: 100,
  stats: {},
  transitions: {},
  on_enter: [],
};

export function wordsOf(id: string): string {
  return id.replace(/[_-]+/g, ' ').replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

export function compileAttack(name: string, written: Partial<AttackDefinition>): Attack {
  return {
    name,
    damage: written.damage ?? 1,
    power: written.power ?? null,
    agility: written.agility ?? null,
    range: written.range ?? 1,
    area: written.area === undefined ? null : parseArea(written.area),
    modifiers: written.modifiers ?? [],
    applies: written.applies ?? [],
    push: written.push ?? 0,
    crush: written.crush ?? null,
    sparesAllies: written.spares_allies ?? false,
  };
}

/** Also takes a faulty monster, leaving out what it cannot place, so that it can be inspected. */
export function compileMonster(rules: Rules, definition: MonsterDefinition): MonsterMachine {
  const { id, name, reaction } = definition;
  const states = new Map(Object.entries(definition.states));
  const start = definition.start_state;
  let stateIds = [...new Set(start === undefined ? states.keys() : [start, ...states.keys()])];
  let beads = definition.beads ?? NO_BEADS;
  const { speed } = rules.monsters;
  let stats = { armor: 0, guard: 0, evasion: 0, speed, power: 0, agility: 0, ...definition.stats };

  const written = definition.phases.length > 0 ? definition.phases : [ONLY_PHASE];
  const phases = written.map((phase, index): MonsterPhase => {
    stateIds = phase.states ?? stateIds;
    beads = phase.beads ?? beads;
    stats = { ...stats, ...phase.stats };
    const firstState = stateIds[0] ?? '';
    const moves = stateIds.flatMap((stateId) => {
      const state = states.get(stateId);
      return state ? [compileMove(rules, stateId, state, phase, stateIds)] : [];
    });
    return {
      name: phase.name ?? `Phase ${index + 1}`,
      description: phase.description,
      threshold: phase.threshold,
      beads,
      stats,
      startState: index === 0 ? (start ?? firstState) : firstState,
      states: new Map(moves.map((move) => [move.id, move])),
      onEnter: phase.on_enter,
    };
  });

  return {
    id,
    name,
    icon: definition.icon ?? 'horned-skull',
    definition,
    hp: definition.hp ?? definition.phases[0]?.hp ?? 1,
    phases,
    reaction: typeof reaction === 'object' ? reaction.id : (reaction ?? null),
    riposte: compileAttack('Riposte', typeof reaction === 'object' ? reaction : {}),
  };
}

function compileMove(
  rules: Rules,
  id: string,
  definition: MonsterState,
  phase: Phase,
  stateIds: string[],
): MonsterMove {
  const name = definition.name ?? wordsOf(id);
  const overrides = Object.hasOwn(phase.transitions, id) ? phase.transitions[id] : undefined;
  const next = (bead: Bead): string => {
    const target = overrides?.[bead] ?? definition.transitions[bead] ?? id;
    return stateIds.includes(target) ? target : (stateIds[0] ?? id);
  };
  const attack = compileAttack(name, definition);
  return {
    id,
    name,
    definition,
    wheelCost: definition.wheel_cost ?? rules.monsters.wheel_cost,
    attack: definition.damage === undefined ? null : attack,
    reach: attack,
    transitions: {
      red: next('red'),
      blue: next('blue'),
      green: next('green'),
      white: next('white'),
    },
  };
}
