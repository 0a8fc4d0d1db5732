import { counted, listed } from '#shared/kernel';
import type { Expression } from '#shared/tabletop/formula';
import {
  ATTRIBUTE_NAMES,
  COMPARISONS,
  expressionOf,
  STAT_NAMES,
  type Cost,
  type Quantity,
} from '../schema';
import { findExtraStat, type ContentIndex } from './content-index';
import { nameOf, wordsOf } from './machine';

// Formulas and costs in words. Card text and the rules' refusals both use them.

/** Who `self` is: a hero's card addresses the player, a monster's describes it. */
export type Voice = 'you' | 'it' | 'bearer';

export interface Speaker {
  lookup: ContentIndex;
  voice: Voice;
  /** What `target` is called, if not "the target". */
  target?: string | null;
  /** What `each` is called, if not "that creature". */
  each?: string;
}

type Binary = Extract<Expression, { kind: 'binary' }>;
type Call = Extract<Expression, { kind: 'call' }>;

const SELF = { you: 'you', it: 'it', bearer: 'the bearer' };
const PROPERTY_NAMES = new Map([
  ...Object.entries({ ...STAT_NAMES, ...ATTRIBUTE_NAMES }),
  ...Object.entries({ hp: 'HP', max_hp: 'full HP', beads: 'number of beads', phase: 'phase' }),
]);
const ARC_PLACES = new Map(
  Object.entries({ front: 'in front of', flank: 'beside', rear: 'behind' }),
);
const OPPOSITES = new Map(
  Object.entries({ '==': '!=', '!=': '==', '<': '>=', '>=': '<', '>': '<=', '<=': '>' }),
);
const MIRRORED = new Map(Object.entries({ '<': '>', '>': '<', '<=': '>=', '>=': '<=' }));
const RELATIONS = new Map(
  Object.entries({
    '==': '',
    '!=': 'not ',
    '<': 'less than ',
    '<=': 'at most ',
    '>': 'more than ',
    '>=': 'at least ',
  }),
);
const OPERATIONS = new Map(
  Object.entries({ '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' }),
);
const FRACTIONS = ['half', 'a third of', 'a quarter of'];

export function conditionName({ conditions }: ContentIndex, id: string): string {
  return conditions.find(id)?.name ?? wordsOf(id);
}

function creature({ voice, target, each }: Speaker, node: Expression | string | undefined): string {
  const role = typeof node === 'object' && node.kind === 'name' ? node.name : node;
  if (role === 'self') return SELF[voice];
  if (role === 'target') return target ?? 'the target';
  if (role === 'each') return each ?? 'that creature';
  if (role === 'summoner') return voice === 'you' ? 'your master' : 'its master';
  return role === 'boss' ? 'the boss' : 'the attacker';
}

const isPlural = (who: string): boolean => who === 'you' || who === 'they';
const is = (who: string, holds = true): string =>
  `${who} ${isPlural(who) ? 'are' : 'is'}${holds ? '' : ' not'}`;
const has = (who: string): string => `${who} ${isPlural(who) ? 'have' : 'has'}`;

function whose(who: string): string {
  return who === 'you' ? 'your' : who === 'it' ? 'its' : who === 'they' ? 'their' : `${who}'s`;
}

/** The name of what a call's last operand, a quoted id, stands for. */
function named({ lookup }: Speaker, { name, operands }: Call): string {
  const last = operands.at(-1);
  const id = last?.kind === 'text' ? last.value : '';
  if (name === 'stacks') return conditionName(lookup, id);
  if (name === 'count') return lookup.monsters.find(id)?.name ?? wordsOf(id);
  if (name !== 'broken') return `${lookup.terrain.find(id)?.name ?? wordsOf(id)} terrain`;
  const parts = lookup.content.monsters.flatMap((monster) => monster.parts ?? []);
  return nameOf(parts.find((part) => part.id === id) ?? { id });
}

function plural(name: string): string {
  return /(s|x|ch|sh)$/.test(name) ? `${name}es` : `${name.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

function isTest(node: Expression): boolean {
  if (node.kind === 'call') return node.name === 'on' || node.name === 'broken';
  if (node.kind === 'unary') return node.operator === 'not';
  return node.kind === 'binary' && [...COMPARISONS, 'and', 'or'].includes(node.operator);
}

function callValue(speaker: Speaker, node: Call): string {
  const [first, second] = node.operands;
  const [a, b] = [creature(speaker, first), creature(speaker, second)];
  switch (node.name) {
    case 'stacks':
      return `${whose(a)} stacks of ${named(speaker, node)}`;
    case 'count':
      return `the number of ${plural(named(speaker, node))} standing`;
    case 'heroes':
      return `the number of heroes ${first ? `on ${named(speaker, node)}` : 'standing'}`;
    case 'distance':
      return a === SELF[speaker.voice] ? `the distance to ${b}` : `the distance from ${a} to ${b}`;
    case 'arc':
      return `the side of ${b} that ${is(a)} on`;
  }
  const [bound, other] = first?.kind === 'number' ? [first, second] : [second, first];
  if (node.operands.length === 2 && bound?.kind === 'number' && other) {
    // No amount goes below 0 anyway.
    if (node.name === 'max' && bound.value === 0) return value(speaker, other);
    return `${value(speaker, other)} (at ${node.name === 'min' ? 'most' : 'least'} ${bound.value})`;
  }
  const values = listed(node.operands.map((operand) => value(speaker, operand)));
  return `the ${node.name === 'min' ? 'lowest' : 'highest'} of ${values}`;
}

function arithmetic(speaker: Speaker, { operator, left, right }: Binary): string {
  const isSum = (node: Expression): boolean =>
    node.kind === 'binary' && (node.operator === '+' || node.operator === '-');
  const part = (node: Expression, bare: boolean): string =>
    bare || !isSum(node) ? value(speaker, node) : `(${value(speaker, node)})`;
  if (operator === '+' && right.kind === 'unary' && right.operator === '-') {
    return arithmetic(speaker, { kind: 'binary', operator: '-', left, right: right.operand });
  }
  const [a, b] = [part(left, operator === '+' || operator === '-'), part(right, operator === '+')];
  if (operator === '%') return `the remainder of ${a} divided by ${b}`;
  if (operator === '*') {
    const [factor, other] = left.kind === 'number' ? [left, right] : [right, left];
    if (factor.kind === 'number' && isTest(other))
      return `${factor.value} if ${test(speaker, other)}`;
    if (factor.kind === 'number') {
      return `${factor.value === 2 ? 'twice' : `${factor.value} times`} ${part(other, false)}`;
    }
  }
  if (operator !== '/') return `${a} ${OPERATIONS.get(operator)} ${b}`;
  const fraction = right.kind === 'number' && FRACTIONS[right.value - 2];
  return `${fraction ? `${fraction} ${a}` : `${a} divided by ${b}`} (rounded down)`;
}

/** A noun phrase. */
function value(speaker: Speaker, node: Expression): string {
  if (isTest(node)) return `1 if ${test(speaker, node)}`;
  switch (node.kind) {
    case 'number':
      return String(node.value);
    case 'text':
      return `the ${node.value}`;
    case 'name':
      if (node.name === 'margin') return 'the margin by which Power beats Defense';
      return node.name === 'rotation' ? 'the number of the rotation' : creature(speaker, node);
    case 'member': {
      const stat = PROPERTY_NAMES.get(node.name) ?? findExtraStat(speaker.lookup, node.name)?.name;
      return `${whose(creature(speaker, node.owner))} ${stat ?? wordsOf(node.name)}`;
    }
    case 'call':
      return callValue(speaker, node);
    case 'unary': {
      const sign = node.operand.kind === 'number' ? '−' : 'minus ';
      return `${node.operator === '-' ? sign : ''}${value(speaker, node.operand)}`;
    }
    case 'binary':
      return arithmetic(speaker, node);
  }
}

/** Such as "3 or more". Null stands for "any at all". */
function howMany(operator: string, count: number): string | null {
  if (operator === '>') return howMany('>=', count + 1);
  if (operator === '<') return howMany('<=', count - 1);
  if (count === 0 && (operator === '==' || operator === '<=')) return 'no';
  if (operator === '!=') return count === 0 ? null : `other than ${count}`;
  if (operator === '==') return `exactly ${count}`;
  return operator === '<=' ? `${count} or fewer` : count === 1 ? null : `${count} or more`;
}

/** The comparisons with a number that have a natural wording. */
function idiom(speaker: Speaker, node: Expression, operator: string, count: number): string | null {
  const many = howMany(operator, count);
  if (node.kind === 'member') {
    const who = creature(speaker, node.owner);
    if (node.name === 'beads') return `${has(who)} ${many ? `${many} beads` : 'a bead'} in hand`;
    if (node.name === 'hp' && (many === 'no' || !many))
      return `${is(who)} ${many ? 'defeated' : 'standing'}`;
    if (node.name === 'hp') return `${has(who)} ${many} HP`;
    return node.name === 'phase' && operator === '==' ? `${is(who)} in phase ${count}` : null;
  }
  if (node.kind === 'name' && node.name === 'rotation') {
    if (operator === '==') return `it is rotation ${count}`;
    if (operator === '>' || operator === '<=')
      return `${counted(count, 'rotation')} ${count === 1 ? 'has' : 'have'}${operator === '>' ? '' : ' not yet'} passed`;
    return operator === '!='
      ? null
      : `it is ${operator === '<' ? `before rotation ${count}` : `rotation ${count} or later`}`;
  }
  if (node.kind === 'binary' && node.operator === '%' && (many === 'no' || !many)) {
    return `${is(value(speaker, node.left), many === 'no')} a multiple of ${value(speaker, node.right)}`;
  }
  if (node.kind !== 'call') return null;
  const [first, second] = node.operands;
  const [a, b] = [creature(speaker, first), creature(speaker, second)];
  switch (node.name) {
    case 'stacks':
      return `${has(a)} ${many ? `${many} ` : ''}${named(speaker, node)}`;
    case 'count':
    case 'heroes': {
      const one = node.name === 'count' ? named(speaker, node) : 'hero';
      const place = node.name === 'heroes' && first ? ` on ${named(speaker, node)}` : '';
      if (many === 'no' || many === 'exactly 1' || !many)
        return `${many ?? 'any'} ${one} stands${place}`;
      return `${many} ${one === 'hero' ? 'heroes' : plural(one)} stand${place}`;
    }
    case 'distance': {
      const [other, origin] = a === SELF[speaker.voice] ? [b, a] : [a, b];
      const within = operator === '<=' || operator === '<' || (operator === '==' && count === 1);
      const limit = operator === '<' || operator === '>=' ? count - 1 : count;
      if (!within && !operator.startsWith('>')) return null;
      if (limit === 1) return `${is(other, within)} next to ${origin}`;
      const tiles = counted(limit, 'tile');
      return `${is(other)} ${within ? `within ${tiles} of` : `more than ${tiles} from`} ${origin}`;
    }
    default:
      return null;
  }
}

function comparison(
  speaker: Speaker,
  left: Expression,
  operator: string,
  right: Expression,
): string {
  const isLiteral = ({ kind }: Expression): boolean => kind === 'number' || kind === 'text';
  if (isLiteral(left) && !isLiteral(right)) {
    return comparison(speaker, right, MIRRORED.get(operator) ?? operator, left);
  }
  if (left.kind === 'call' && right.kind === 'text') {
    const [a, b] = left.operands.map((operand) => creature(speaker, operand));
    return `${is(a ?? '', operator === '==')} ${ARC_PLACES.get(right.value.toLowerCase())} ${b}`;
  }
  if (right.kind === 'number') {
    const sentence = idiom(speaker, left, operator, right.value);
    if (sentence) return sentence;
    if (isTest(left) && right.value <= 1 && (operator === '==' || operator === '!=')) {
      return test(speaker, left, (operator === '==') === (right.value === 1));
    }
  }
  const isFull = operator === '==' || operator === '>=';
  if (isFull || operator === '<' || operator === '!=') {
    if (
      left.kind === 'call' &&
      right.kind === 'call' &&
      left.name === 'heroes' &&
      right.name === 'heroes'
    ) {
      const isAll = left.operands.length === 1 && right.operands.length === 0;
      if (isAll) return `${isFull ? '' : 'not '}every standing hero is on ${named(speaker, left)}`;
    }
    if (left.kind === 'member' && right.kind === 'member' && left.owner === right.owner) {
      const isHealth = left.name === 'hp' && right.name === 'max_hp';
      if (isHealth) return `${is(creature(speaker, left.owner))} ${isFull ? 'unhurt' : 'wounded'}`;
    }
  }
  const subject = value(speaker, left);
  const isStacks = left.kind === 'call' && left.name === 'stacks';
  return `${isStacks ? `${subject} are` : is(subject)} ${RELATIONS.get(operator)}${value(speaker, right)}`;
}

/** A clause that says that the test holds, or that it does not. */
function test(speaker: Speaker, node: Expression, holds = true, outer?: string): string {
  if (node.kind === 'unary' && node.operator === 'not')
    return test(speaker, node.operand, !holds, outer);
  if (node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or')) {
    const joint = (node.operator === 'and') === holds ? 'and' : 'or';
    const [a, b] = [node.left, node.right].map((side) => test(speaker, side, holds, joint));
    if (outer === undefined || outer === joint) return `${a} ${joint} ${b}`;
    return `${joint === 'or' ? 'either' : 'both'} ${a} ${joint} ${b}`;
  }
  if (node.kind === 'binary' && COMPARISONS.includes(node.operator)) {
    const operator = holds ? node.operator : (OPPOSITES.get(node.operator) ?? '');
    return comparison(speaker, node.left, operator, node.right);
  }
  if (node.kind === 'call' && node.name === 'on') {
    return `${is(creature(speaker, node.operands[0]), holds)} on ${named(speaker, node)}`;
  }
  if (node.kind === 'call' && node.name === 'broken') {
    return `${is(`the ${named(speaker, node)}`, holds)} broken`;
  }
  if (node.kind === 'name' && node.name !== 'margin' && node.name !== 'rotation') {
    return `there is ${holds ? 'such a' : 'no such'} creature as ${creature(speaker, node)}`;
  }
  return comparison(speaker, node, holds ? '!=' : '==', { kind: 'number', value: 0 });
}

/** Such as "it has 3 or more Rage". With `holds` false, the opposite. */
export function describeTest(speaker: Speaker, formula: string, holds = true): string {
  return test(speaker, expressionOf(formula), holds);
}

/** Such as "2" or "half your Mind (rounded down)". */
export function describeQuantity(speaker: Speaker, quantity: Quantity): string {
  return typeof quantity === 'number' ? String(quantity) : value(speaker, expressionOf(quantity));
}

/** Such as "a red bead and 2 Aim, or 2 beads of any colour". Empty if it is free. */
export function describeCost(
  lookup: ContentIndex,
  { beads = [], spends = {}, or = [] }: Cost,
): string {
  const beadWords = [...new Set(beads)].map((bead) => {
    const count = beads.filter((other) => other === bead).length;
    const [number, noun] = count === 1 ? ['a', 'bead'] : [count, 'beads'];
    return bead === 'any' ? `${number} ${noun} of any colour` : `${number} ${bead} ${noun}`;
  });
  const stackWords = Object.entries(spends).map(
    ([id, count]) => `${count} ${conditionName(lookup, id)}`,
  );
  const own = listed([...beadWords, ...stackWords]);
  if (or.length === 0) return own;
  return [own, ...or.map((cost) => describeCost(lookup, cost))]
    .map((way) => way || 'nothing')
    .join(', or ');
}
