import jsep from 'jsep';
import { z } from 'zod';

/** What a formula may name: C characters, scenario level L. */
export interface Scale {
  C: number;
  L: number;
}

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : a / b),
};
const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ['CEIL', Math.ceil],
  ['FLOOR', Math.floor],
  ['MIN', Math.min],
  ['MAX', Math.max],
]);
const LARGEST = 9999;
const LONGEST = 80;

function valueOf(expression: jsep.Expression, scale: Scale): number {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal' && typeof node.value === 'number') return node.value;
  if (node.type === 'Identifier') {
    if (node.name === 'C' || node.name === 'L') return scale[node.name];
    throw new Error(`\`${node.name}\` is neither C (characters) nor L (level)`);
  }
  if (node.type === 'UnaryExpression' || node.type === 'BinaryExpression') {
    const operate = OPERATORS[node.operator];
    if (operate && node.type === 'UnaryExpression') {
      return operate(0, valueOf(node.argument, scale));
    }
    if (operate && node.type === 'BinaryExpression') {
      return operate(valueOf(node.left, scale), valueOf(node.right, scale));
    }
  }
  if (node.type === 'CallExpression' && node.arguments.length > 0) {
    const call = FUNCTIONS.get((node.callee as jsep.Identifier).name);
    if (call) return call(...node.arguments.map((argument) => valueOf(argument, scale)));
  }
  throw new Error('it may hold only numbers, C, L, + - x /, brackets, ceil, floor, min and max');
}

function parse(formula: string): jsep.Expression {
  return jsep(
    formula
      .toUpperCase()
      .replaceAll(/(?<!MA)X|×/g, '*')
      .replaceAll('−', '-')
      .replaceAll('[', '(')
      .replaceAll(']', ')')
      .replaceAll(/(\d)\s*(?=[CL]\b|\()/g, '$1*'),
  );
}

/** Why a text is no formula, or null if it is one. */
export function formulaFault(formula: string): string | null {
  if (formula.length > LONGEST) return `a formula has at most ${LONGEST} characters`;
  try {
    valueOf(parse(formula), { C: 2, L: 1 });
    return null;
  } catch (error) {
    return `that is no formula (${(error as Error).message})`;
  }
}

/** A whole number, rounded down. */
export function evaluate(quantity: Quantity, scale: Scale): number {
  if (typeof quantity === 'number') return quantity;
  const value = Math.floor(valueOf(parse(quantity), scale)) || 0;
  return Math.max(-LARGEST, Math.min(LARGEST, value));
}

const formulaSchema = z
  .string()
  .trim()
  .superRefine((formula, context) => {
    const message = formulaFault(formula);
    if (message) context.addIssue({ code: 'custom', message });
  })
  .meta({ examples: ['10xC'] });

/** A whole number, or a formula such as `10xC` or `4 + L/2`. */
export const quantitySchema = z.union([z.int().min(-LARGEST).max(LARGEST), formulaSchema]);
export type Quantity = z.infer<typeof quantitySchema>;
