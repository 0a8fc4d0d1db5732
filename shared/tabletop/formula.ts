import jsep from 'jsep';

/** A parsed formula. What its names and operators mean is up to each game. */
export type Expression =
  | { kind: 'number'; value: number }
  | { kind: 'text'; value: string }
  | { kind: 'name'; name: string }
  | { kind: 'member'; owner: string; name: string }
  | { kind: 'call'; name: string; operands: Expression[] }
  | { kind: 'unary'; operator: string; operand: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression };

export const FORMULA_LIMITS = { length: 500, depth: 32 };

// jsep binds a prefix operator tighter than a comparison, but `not a > b` must negate the
// comparison. So `not` is parsed as an infix operator with `null` on its left.
jsep.addBinaryOp('or', 1);
jsep.addBinaryOp('and', 2);
jsep.addBinaryOp('not', 3, true);

const QUOTED_OR_PLAIN = /('[^']*'|"[^"]*")|[^'"]+/g;
const SPELLINGS: Record<string, string> = {
  '×': '*',
  '÷': '/',
  '−': '-',
  '–': '-',
  '≥': '>=',
  '≤': '<=',
  '≠': '!=',
  '&&': 'and',
  '||': 'or',
  '!': 'not',
};
const TOO_DEEP = `a formula is nested at most ${FORMULA_LIMITS.depth} deep`;

/** Evens out letter case and the signs that word processors put in. Quoted text stays as it is. */
function normalised(text: string, deepest: number): string {
  const straight = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  let depth = 0;
  return straight.replace(QUOTED_OR_PLAIN, (part, quoted) => {
    if (quoted) return part;
    for (const character of part) {
      if (character === ')') depth--;
      if (character === '(' && ++depth > deepest) throw new Error(TOO_DEEP);
    }
    if (/(?<![=!<>])=(?!=)/.test(part)) throw new Error('write `==` to compare, not `=`');
    return part
      .toLowerCase()
      .replace(/\s/g, ' ')
      .replace(/[×÷−–≥≤≠]/g, (sign) => SPELLINGS[sign]!)
      .replace(/&&|\|\||!(?!=)/g, (sign) => ` ${SPELLINGS[sign]} `)
      .replace(/\bnot\b/g, 'null not');
  });
}

function convert(expression: jsep.Expression, depthLeft: number): Expression {
  if (depthLeft < 0) throw new Error(TOO_DEEP);
  const node = expression as jsep.CoreExpression;
  const inner = (child: jsep.Expression): Expression => convert(child, depthLeft - 1);
  const nameOf = (child: jsep.Expression): string => {
    if (child.type !== 'Identifier') throw new Error('a name is expected before `(` or by `.`');
    return (child as jsep.Identifier).name;
  };
  switch (node.type) {
    case 'Literal':
      if (node.value === null) throw new Error('a `not` in a sum or comparison needs brackets');
      return typeof node.value === 'string'
        ? { kind: 'text', value: node.value }
        : { kind: 'number', value: Number(node.value) };
    case 'Identifier':
      return { kind: 'name', name: node.name };
    case 'MemberExpression':
      if (node.computed) throw new Error('a formula has round brackets, not square ones');
      return { kind: 'member', owner: nameOf(node.object), name: nameOf(node.property) };
    case 'CallExpression':
      return { kind: 'call', name: nameOf(node.callee), operands: node.arguments.map(inner) };
    case 'UnaryExpression':
      return { kind: 'unary', operator: node.operator, operand: inner(node.argument) };
    case 'BinaryExpression': {
      const { operator, left, right } = node;
      if (operator === 'not' && left.value === null) {
        return { kind: 'unary', operator, operand: inner(right) };
      }
      // A long sum is a flat list to its writer, so the left side is no deeper.
      return { kind: 'binary', operator, left: convert(left, depthLeft), right: inner(right) };
    }
    default:
      throw new Error('it must be one expression, with an operator between its parts');
  }
}

/** Throws an error that says, in words for a designer, why the text is no formula. */
export function parseFormula(text: string, { length, depth } = FORMULA_LIMITS): Expression {
  if (text.length > length) throw new Error(`a formula has at most ${length} characters`);
  if (text.trim() === '') throw new Error('it is empty');
  const plain = normalised(text, depth);
  let parsed: jsep.Expression;
  try {
    parsed = jsep(plain);
  } catch (cause) {
    // The position that jsep gives is in the normalised text, so it is left out.
    const { description = 'it cannot be read' } = cause as { description?: string };
    throw new Error(
      description.replace(/^./, (first) => first.toLowerCase()),
      { cause },
    );
  }
  return convert(parsed, depth);
}

/** The expression and all that is inside it. */
export function nodesOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'call':
      return [expression, ...expression.operands.flatMap(nodesOf)];
    case 'unary':
      return [expression, ...nodesOf(expression.operand)];
    case 'binary':
      return [expression, ...nodesOf(expression.left), ...nodesOf(expression.right)];
    default:
      return [expression];
  }
}
