import { z } from 'zod';
import { listed } from '#shared/kernel';
import { nodesOf, parseFormula, type Expression } from '#shared/tabletop/formula';

/** What a formula may name. Each place that takes a formula allows some of these. */
const NAMES = {
  C: 'characters',
  L: 'level',
  R: 'round',
  X: 'asked of the table',
  F: 'figures counted',
  H: 'full health',
  HP: 'health left',
} as const;
export type FormulaName = keyof typeof NAMES;

/** A name without a value counts as 0. */
export type Scale = { C: number; L: number } & Partial<Record<FormulaName, number>>;

const OPERATORS: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : a / b),
  '%': (a, b) => (b === 0 ? 0 : a % b),
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  and: (a, b) => a !== 0 && b !== 0,
  or: (a, b) => a !== 0 || b !== 0,
  not: (_, b) => b === 0,
};
const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ['ceil', Math.ceil],
  ['floor', Math.floor],
  ['round', Math.round],
  ['min', Math.min],
  ['max', Math.max],
]);
const LARGEST = 9999;
const LONGEST = 80;

function valueOf(node: Expression, scale: Scale): number {
  const inner = (operand: Expression): number => valueOf(operand, scale);
  if (node.kind === 'number') return node.value;
  if (node.kind === 'name') return scale[node.name.toUpperCase() as FormulaName] ?? 0;
  const operate = 'operator' in node && OPERATORS[node.operator];
  if (operate && node.kind === 'unary') return Number(operate(0, inner(node.operand)));
  if (operate && node.kind === 'binary')
    return Number(operate(inner(node.left), inner(node.right)));
  const call = node.kind === 'call' && node.operands.length > 0 && FUNCTIONS.get(node.name);
  if (call) return call(...node.operands.map(inner));
  throw new Error(
    'it may hold only numbers, names, + - x / %, comparisons, brackets, ceil, floor, round, min and max',
  );
}

/** An `x` between two values multiplies them. Any other is the value X. */
function withTimesSigns(formula: string): string {
  return formula.split(/(?<!MA)X/).reduce((before, after, index, parts) => {
    const followsValue = /[\w).](?<!\b(?:AND|OR|NOT))$/.test(before.trimEnd());
    const isLast = index === parts.length - 1;
    const leadsToValue = /^\s*[\w(.+-]/.test(isLast ? after : `${after}X`);
    return `${before}${followsValue ? (leadsToValue ? '*' : '*X') : 'X'}${after}`;
  });
}

function parse(formula: string): Expression {
  const plain = formula
    .toUpperCase()
    .replaceAll('−', '-')
    .replaceAll('[', '(')
    .replaceAll(']', ')');
  return parseFormula(withTimesSigns(plain).replaceAll(/(\d)\s*(?=[CLRFH]\b|\()/g, '$1*'));
}

function namesIn(formula: Expression): string[] {
  return nodesOf(formula).flatMap((node) => (node.kind === 'name' ? node.name.toUpperCase() : []));
}

/** Why a text is no formula of C, L and these other names, or null if it is one. */
export function formulaFault(formula: string, others: readonly FormulaName[] = []): string | null {
  if (formula.length > LONGEST) return `a formula has at most ${LONGEST} characters`;
  const allowed: FormulaName[] = ['C', 'L', ...others];
  try {
    const parsed = parse(formula);
    const strange = namesIn(parsed).find((name) => !allowed.includes(name as FormulaName));
    const known = allowed.map((name) => `${name} (${NAMES[name]})`);
    const choices = listed(known).replace(/ and (?=[A-Z])/, ' nor ');
    if (strange) throw new Error(`\`${strange}\` is neither ${choices}`);
    valueOf(parsed, { C: 2, L: 1 });
    return null;
  } catch (error) {
    return `that is no formula (${(error as Error).message})`;
  }
}

/** A whole number, rounded down. A comparison gives 1 or 0. */
export function evaluate(quantity: Quantity, scale: Scale): number {
  if (typeof quantity === 'number') return quantity;
  const value = Math.floor(valueOf(parse(quantity), scale)) || 0;
  return Math.max(-LARGEST, Math.min(LARGEST, value));
}

/** Whether the table must be asked for X. */
export function usesX(quantity: Quantity | undefined): boolean {
  return typeof quantity === 'string' && namesIn(parse(quantity)).includes('X');
}

export function formulaOf(example: string, ...others: FormulaName[]): z.ZodString {
  return z
    .string()
    .trim()
    .superRefine((formula, context) => {
      const message = formulaFault(formula, others);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .meta({ examples: [example] });
}

export function quantityOf(...others: FormulaName[]): z.ZodUnion<[z.ZodInt, z.ZodString]> {
  return z.union([z.int().min(-LARGEST).max(LARGEST), formulaOf('10xC', ...others)]);
}

/** A whole number, or a formula such as `10xC` or `4 + L/2`. */
export const quantitySchema = quantityOf();
export type Quantity = z.infer<typeof quantitySchema>;
