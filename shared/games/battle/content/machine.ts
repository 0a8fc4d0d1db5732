import {
  parseArea,
  type Area,
  type AttackDefinition,
  type Aura,
  type Bead,
  type BeadCounts,
  type Effect,
  type MonsterDefinition,
  type MonsterState,
  type Phase,
  type Quantity,
  type Reaction,
  type Rules,
  type Side,
  type Stats,
} from '../schema';
import type { Attack, AttackNumber } from '../state';

/** How far something reaches, and in what shape. */
export interface Reach {
  readonly range: number;
  readonly area: Area | null;
  readonly minRange?: number;
  readonly melee?: true;
}

/** A state as it plays in one phase. */
export interface MonsterMove {
  id: string;
  name: string;
  definition: MonsterState;
  wheelCost: number;
  attack: Attack | null;
  /** How near it wants to be to its target. */
  reach: Attack;
  /** The state that is entered instead if its `if` does not hold. */
  otherwise: string | null;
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
  /** The states that its own `enter_state` effects lead to. */
  jumps: string[];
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
  /** Null if it has no arcs. */
  facing: Side | null;
  aura: Aura | null;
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

/** A sum of numbers is a number; with a formula in it, it is a formula. */
export function plus(a: Quantity, b: Quantity = 0): Quantity {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  return b === 0 ? a : a === 0 ? b : `(${a}) + (${b})`;
}

/** Adds to an amount, which counts as 0 if it is below that. */
export function raised(amount: Quantity, bonus: Quantity = 0): Quantity {
  if (bonus === 0) return amount;
  const sum = plus(typeof amount === 'number' ? amount : `max(0, ${amount})`, bonus);
  return typeof sum === 'number' ? Math.max(0, sum) : sum;
}

/** A number that a formula gives is a placeholder until `settleAttack` has worked it out. */
export function compileAttack(name: string, written: Partial<AttackDefinition>): Attack {
  let formulas: Attack['formulas'];
  const read = <Absent>(key: AttackNumber, value: Quantity | Absent): number | Absent => {
    if (typeof value !== 'string') return value;
    formulas = { ...formulas, [key]: value };
    return key === 'push' ? 0 : 1;
  };
  return {
    name,
    damage: read<never>('damage', written.damage ?? 1),
    power: read<null>('power', written.power ?? null),
    agility: read<null>('agility', written.agility ?? null),
    range: read<never>('range', written.range ?? 1),
    area: written.area === undefined ? null : parseArea(written.area),
    modifiers: written.modifiers ?? [],
    applies: written.applies ?? [],
    push: read<never>('push', written.push ?? 0),
    crush: read<null>('crush', written.crush ?? null),
    sparesAllies: written.spares_allies ?? false,
    minRange: read<undefined>('minRange', written.min_range),
    melee: written.melee ? true : undefined,
    formulas,
  };
}

function hasArcs({ arcs, parts, states }: MonsterDefinition): boolean {
  const sweeps = Object.values(states).some(({ area }) => parseArea(area ?? '')?.shape === 'arc');
  return arcs !== undefined || Boolean(parts?.length) || sweeps;
}

const defaultNames = new Map<string, string>();

/** The name of an option, a part or a state, which is by default its id as words. */
export function nameOf({ id, name }: { id: string; name?: string }): string {
  if (name !== undefined) return name;
  if (!defaultNames.has(id)) defaultNames.set(id, wordsOf(id));
  return defaultNames.get(id)!;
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
      jumps: [
        phase.on_enter,
        ...moves.map((move) => move.definition.effects),
        ...[...(definition.triggers ?? []), ...(phase.triggers ?? [])].map(
          ({ effects }) => effects,
        ),
        ...(definition.parts ?? []).map(({ on_break }) => on_break),
      ]
        .flat()
        .flatMap((effect) => (effect.action === 'enter_state' ? effect.state : [])),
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
    aura: definition.aura ?? null,
    facing: definition.facing ?? (hasArcs(definition) ? 'south' : null),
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
  const inPhase = (target: string): string =>
    stateIds.includes(target) ? target : (stateIds[0] ?? id);
  const next = (bead: Bead): string =>
    inPhase(overrides?.[bead] ?? definition.transitions[bead] ?? id);
  const attack = compileAttack(name, definition);
  return {
    id,
    name,
    definition,
    wheelCost: definition.wheel_cost ?? rules.monsters.wheel_cost,
    attack: definition.damage === undefined ? null : attack,
    reach: attack,
    otherwise:
      definition.if === undefined || definition.else === undefined
        ? null
        : inPhase(definition.else),
    transitions: {
      red: next('red'),
      blue: next('blue'),
      green: next('green'),
      white: next('white'),
    },
  };
}
