import { clamp } from '#shared/kernel';
import type { Expression } from '#shared/tabletop/formula';
import { distanceBetween, tilesUnder } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import { ATTRIBUTES, expressionOf, type FunctionName, type Quantity, type Role } from '../schema';
import type { BattleState, Creature, EffectSource } from '../state';
import { countBeads } from './beads';
import { stacksOf } from './conditions';
import { bossOf, findCreature } from './creatures';
import { arcOf } from './facing';
import { stackAt } from './ground';

/** All that a formula can read. `scopeOf` makes one. */
export interface Scope {
  readonly lookup: ContentIndex;
  readonly state: BattleState;
  readonly self?: Creature;
  readonly target?: Creature;
  readonly each?: Creature;
  readonly source?: Partial<EffectSource>;
  /** Given from outside, because stats in turn depend on the formulas of auras. */
  readonly statOf: (scope: Scope, creature: Creature, stat: string) => number;
}

type Read<Value = number> = (scope: Scope) => Value;

/** Keeps every result a safe integer. */
const LARGEST = 9_999_999;

const CREATURES: Record<Role, Read<Creature | undefined>> = {
  self: (scope) => scope.self,
  target: (scope) => scope.target,
  each: (scope) => scope.each,
  attacker: ({ state, source, self }) =>
    source?.blows ? self : findCreature(state, source?.attacker ?? null),
  boss: ({ state }) => bossOf(state),
  summoner: ({ state, self }) =>
    self?.kind === 'monster' ? findCreature(state, self.summoner) : undefined,
};

const OPERATORS: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : Math.floor(a / b)),
  '%': (a, b) => (b === 0 ? 0 : a - b * Math.floor(a / b)),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function rotationOf(lookup: ContentIndex, tick: number): number {
  return Math.floor(tick / lookup.rules.wheel.segments) + 1;
}

/** Of the source's own latest attack on the creature considered, or else of the trigger's. */
function marginOf({ source, each, target }: Scope): number {
  const id = (each ?? target)?.id;
  const blow = source?.blows?.findLast((one) => one.target === id) ?? source?.blows?.at(-1);
  return blow?.margin ?? source?.margin ?? 0;
}

function property(name: string): (creature: Creature, scope: Scope) => number {
  if (name === 'hp') return ({ hp }) => hp;
  if (name === 'max_hp') return ({ maxHp }) => maxHp;
  if (name === 'beads') return (one) => (one.kind === 'hero' ? countBeads(one.hand) : 0);
  if (name === 'phase') return (one) => (one.kind === 'monster' ? one.phase : 0);
  const attribute = ATTRIBUTES.find((known) => known === name);
  if (attribute) return (one) => (one.kind === 'hero' ? (one.attributes?.[attribute] ?? 0) : 0);
  return (one, scope) => scope.statOf(scope, one, name);
}

function standsOn({ ground }: BattleState, creature: Creature, terrain: string): boolean {
  return tilesUnder(creature).some((at) => stackAt(ground, at).some(({ id }) => id === terrain));
}

function countStanding(test: (creature: Creature, state: BattleState) => boolean): Read {
  return ({ state }) => {
    let count = 0;
    for (const one of state.creatures) if (!one.defeated && test(one, state)) count++;
    return count;
  };
}

function creatureAt(node: Expression | undefined): Read<Creature | undefined> | undefined {
  return node?.kind === 'name' && Object.hasOwn(CREATURES, node.name)
    ? CREATURES[node.name as Role]
    : undefined;
}

function ofCreature<Value>(
  node: Expression | undefined,
  read: (one: Creature, scope: Scope) => Value,
): Read<Value | 0> {
  const find = creatureAt(node);
  return (scope) => {
    const one = find?.(scope);
    return one ? read(one, scope) : 0;
  };
}

function ofPair<Value>(
  [a, b]: Expression[],
  read: (a: Creature, b: Creature) => Value,
): Read<Value | 0> {
  const find = creatureAt(b);
  return ofCreature(a, (one, scope) => {
    const other = find?.(scope);
    return other ? read(one, other) : 0;
  });
}

function compileCall(name: FunctionName, operands: Expression[]): Read {
  const last = operands.at(-1);
  const id = last?.kind === 'text' ? last.value : '';
  switch (name) {
    case 'min':
    case 'max': {
      const reads = operands.map(compile);
      return (scope) => Math[name](...reads.map((read) => read(scope)));
    }
    case 'heroes':
      return countStanding(
        (one, state) => one.kind === 'hero' && !one.ward && (!last || standsOn(state, one, id)),
      );
    case 'count':
      return countStanding((one) => one.kind === 'monster' && one.definition === id);
    case 'distance':
      return ofPair(operands, distanceBetween);
    case 'stacks':
      return ofCreature(operands[0], (one, { self, source }) =>
        stacksOf(one === self && one.defeated ? { conditions: source?.fellWith ?? [] } : one, id),
      );
    case 'on':
      return ofCreature(operands[0], (one, { state }) => Number(standsOn(state, one, id)));
    case 'broken':
      return ({ state }) => Number(bossOf(state).parts?.[id] === 0);
    case 'arc':
      throw new Error('An arc is no number.');
  }
}

/** One side of `==`, which may also be an arc or a creature. */
function compileSide(node: Expression): Read<unknown> {
  if (node.kind === 'call' && node.name === 'arc') return ofPair(node.operands, arcOf);
  if (node.kind !== 'text') return creatureAt(node) ?? compile(node);
  const arc = node.value.toLowerCase();
  return () => arc;
}

function compileBinary({ operator, left, right }: Extract<Expression, { kind: 'binary' }>): Read {
  if (operator === '==' || operator === '!=') {
    const [a, b, wanted] = [compileSide(left), compileSide(right), operator === '=='];
    return (scope) => Number((a(scope) === b(scope)) === wanted);
  }
  const [a, b] = [compile(left), compile(right)];
  if (operator === 'and') return (scope) => Number(a(scope) !== 0 && b(scope) !== 0);
  if (operator === 'or') return (scope) => Number(a(scope) !== 0 || b(scope) !== 0);
  const operate = OPERATORS[operator]!;
  return (scope) => clamp(Number(operate(a(scope), b(scope))), -LARGEST, LARGEST);
}

/** The schema has checked the expression, so each name and operand is of the right kind. */
function compile(node: Expression): Read {
  switch (node.kind) {
    case 'number':
    case 'text': {
      const value = Math.min(LARGEST, Number(node.value));
      return () => value;
    }
    case 'name':
      if (node.name === 'margin') return marginOf;
      if (node.name !== 'rotation') return ofCreature(node, () => 1);
      return ({ lookup, state, source }) => source?.rotation ?? rotationOf(lookup, state.now);
    case 'member':
      return ofCreature({ kind: 'name', name: node.owner }, property(node.name));
    case 'call':
      return compileCall(node.name as FunctionName, node.operands);
    case 'unary': {
      const read = compile(node.operand);
      if (node.operator === 'not') return (scope) => Number(read(scope) === 0);
      return node.operator === '-' ? (scope) => -read(scope) : read;
    }
    case 'binary':
      return compileBinary(node);
  }
}

const compiled = new WeakMap<Expression, Read>();

function evaluate(formula: string, scope: Scope): number {
  const expression = expressionOf(formula);
  let read = compiled.get(expression);
  if (!read) compiled.set(expression, (read = compile(expression)));
  return read(scope);
}

/** A test that is left out holds. */
export function holds(test: string | undefined, scope: Scope): boolean {
  return test === undefined || evaluate(test, scope) !== 0;
}

/** What a number or formula comes to. A formula is held to the bounds that a number would have. */
export function amountOf(quantity: Quantity, scope: Scope, least = 0, most = 999): number {
  // Adding 0 turns a negative zero into zero.
  return typeof quantity === 'number'
    ? quantity
    : clamp(evaluate(quantity, scope), least, most) + 0;
}

/** For the keys that allow negatives. */
export function bonusOf(quantity: Quantity, scope: Scope): number {
  return amountOf(quantity, scope, -99, 99);
}
