import { z } from 'zod';
import { isRecord, messageOf, noSuch } from '#shared/kernel';
import { FORMULA_LIMITS, nodesOf, parseFormula, type Expression } from '#shared/tabletop/formula';
import type { IdInText } from '#shared/content/reading/schema-shape';
import { ARCS, ATTRIBUTES, STATS } from './terms';

// The words of the battle's formulas. Names that depend on content are checked by validation.

export const FORMULA_CREATURES = {
  self: 'The one who acts, or the bearer of a trigger or aura.',
  target: 'The one aimed at, or the other party of a trigger.',
  each: 'The recipient being considered.',
  attacker: 'The maker of the attack in hand.',
  boss: 'The first monster.',
  summoner: 'The one who summoned self.',
};
export type Role = keyof typeof FORMULA_CREATURES;

export const FORMULA_NUMBERS = {
  rotation: 'The number of this rotation, from 1.',
  margin: 'The Power of the attack in hand, less the Defense against it.',
};

/** What every creature has, besides its stats and attributes. */
export const FORMULA_PROPERTIES = {
  hp: 'The HP that it has left.',
  max_hp: 'Its full HP.',
  beads: 'The number of beads in its hand.',
  phase: 'The number of its phase, from 1.',
};

/** The last four are quoted ids. */
export type OperandKind = 'number' | 'creature' | 'condition' | 'monster' | 'terrain' | 'part';

interface Signature {
  operands: readonly OperandKind[];
  example: string;
  description: string;
}

const signature = (
  example: string,
  description: string,
  ...operands: OperandKind[]
): Signature => ({
  example,
  description,
  operands,
});

export const FORMULA_FUNCTIONS = {
  min: signature('min(self.hp, 3)', 'The lowest of them.', 'number', 'number'),
  max: signature('max(margin, 1)', 'The highest of them.', 'number', 'number'),
  heroes: signature("heroes('healing')", 'The heroes standing, or standing on it.', 'terrain'),
  distance: signature('distance(self, target)', 'In tiles; 1 is adjacent.', 'creature', 'creature'),
  stacks: signature("stacks(self, 'burning')", 'Its stacks of it.', 'creature', 'condition'),
  count: signature("count('pillar')", 'How many of that monster stand.', 'monster'),
  on: signature("on(self, 'elevated')", 'Whether it stands on that.', 'creature', 'terrain'),
  broken: signature("broken('tail')", "Whether that part of the boss's is broken.", 'part'),
  arc: signature(
    "arc(attacker, self) == 'rear'",
    "Where the first stands, seen from the second: 'front', 'flank' or 'rear'.",
    'creature',
    'creature',
  ),
};
export type FunctionName = keyof typeof FORMULA_FUNCTIONS;

const NUMBER_OPERATORS = ['+', '-', '*', '/', '%', 'and', 'or'];
export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
const NAMES = [FORMULA_CREATURES, FORMULA_NUMBERS, FORMULA_FUNCTIONS].flatMap(Object.keys);

type ValueKind = 'number' | 'creature' | 'arc';

function expectNumber(node: Expression, asTest = false): void {
  const kind = kindOf(node);
  if (kind === 'arc') throw new Error(`an arc is compared, as in ${FORMULA_FUNCTIONS.arc.example}`);
  if (kind === 'creature' && !asTest && node.kind === 'name') {
    throw new Error(`\`${node.name}\` is a creature, not a number; try \`${node.name}.hp\``);
  }
}

function misuseOf(name: FunctionName): Error {
  return new Error(`\`${name}\` is written like ${FORMULA_FUNCTIONS[name].example}`);
}

function checkCall({ name, operands }: Extract<Expression, { kind: 'call' }>): ValueKind {
  if (!Object.hasOwn(FORMULA_FUNCTIONS, name)) {
    throw new Error(noSuch('function', name, Object.keys(FORMULA_FUNCTIONS)));
  }
  const wanted = FORMULA_FUNCTIONS[name as FunctionName].operands;
  const misuse = (): Error => misuseOf(name as FunctionName);
  const fits =
    wanted[0] === 'number'
      ? operands.length >= wanted.length
      : operands.length === wanted.length || (name === 'heroes' && operands.length === 0);
  if (!fits) throw misuse();
  operands.forEach((operand, index) => {
    const kind = wanted[index] ?? 'number';
    if (kind === 'number') return expectNumber(operand);
    const isQuoted = operand.kind === 'text';
    if (kind === 'creature' ? isQuoted || kindOf(operand) !== kind : !isQuoted) throw misuse();
  });
  return name === 'arc' ? 'arc' : 'number';
}

function checkOperation({ operator, left, right }: Extract<Expression, { kind: 'binary' }>): void {
  if (operator === '==' || operator === '!=') {
    if (kindOf(left) === kindOf(right)) return;
  } else if (![...NUMBER_OPERATORS, ...COMPARISONS].includes(operator)) {
    throw new Error(`a formula has no operator \`${operator}\``);
  } else if (COMPARISONS.includes(operator) && left.kind === 'binary') {
    if (COMPARISONS.includes(left.operator)) throw new Error('join two comparisons with `and`');
  }
  for (const side of [left, right]) expectNumber(side, operator === 'and' || operator === 'or');
}

/** Throws if the expression makes no sense. */
function kindOf(node: Expression): ValueKind {
  switch (node.kind) {
    case 'number':
      if (!Number.isInteger(node.value)) throw new Error('a formula has only whole numbers');
      return 'number';
    case 'text':
      if (ARCS.some((arc) => arc === node.value.toLowerCase())) return 'arc';
      throw new Error(noSuch('arc', node.value, ARCS));
    case 'name':
      if (Object.hasOwn(FORMULA_CREATURES, node.name)) return 'creature';
      if (Object.hasOwn(FORMULA_NUMBERS, node.name)) return 'number';
      if (NAMES.includes(node.name)) throw misuseOf(node.name as FunctionName);
      if (Object.hasOwn(FORMULA_PROPERTIES, node.name)) {
        throw new Error(`\`${node.name}\` needs a creature; did you mean \`self.${node.name}\`?`);
      }
      throw new Error(noSuch('name', node.name, NAMES));
    case 'member':
      if (Object.hasOwn(FORMULA_CREATURES, node.owner)) return 'number';
      throw new Error(noSuch('creature', node.owner, Object.keys(FORMULA_CREATURES)));
    case 'call':
      return checkCall(node);
    case 'unary':
      if (node.operator === '~') throw new Error('a formula has no operator `~`');
      expectNumber(node.operand, node.operator === 'not');
      return 'number';
    case 'binary':
      checkOperation(node);
      return 'number';
  }
}

/** Why a text is no formula, whatever the content; null if it is one. */
export function syntaxProblem(text: string, isTest = true): string | null {
  try {
    expectNumber(parseFormula(text), isTest);
    return null;
  } catch (error) {
    // Inside `{ }`, YAML ends a text without quotes at its first comma.
    const isCut = /\([^(),]+$/.test(text.slice(-FORMULA_LIMITS.length));
    return `${messageOf(error)}${isCut ? '; a formula with a comma may need quotes around it' : ''}`;
  }
}

const KEPT_FORMULAS = 5000;
const parsed = new Map<string, { root: Expression; names: Set<string> }>();

function parsedFormula(text: string): { root: Expression; names: Set<string> } {
  let known = parsed.get(text);
  if (!known) {
    // The rules add bonuses to a formula, which may take it past the limits on content.
    const root = parseFormula(text, { length: Infinity, depth: Infinity });
    const names = nodesOf(root).flatMap((node) =>
      node.kind === 'name' ? node.name : node.kind === 'member' ? node.owner : [],
    );
    if (parsed.size >= KEPT_FORMULAS) parsed.clear();
    parsed.set(text, (known = { root, names: new Set(names) }));
  }
  return known;
}

/** The tree of a formula that the schema has accepted. It is the same object each time. */
export function expressionOf(text: string): Expression {
  return parsedFormula(text).root;
}

export function mentions(text: Quantity | undefined, name: Role | 'margin'): boolean {
  return typeof text === 'string' && parsedFormula(text).names.has(name);
}

const KINDS_NAMED = new Map(
  Object.entries({ stacks: 'conditions', count: 'monsters', heroes: 'terrain', on: 'terrain' }),
);
const QUOTED_ID = /(\w+)\s*\([^()'"‘“]*['"‘“]([^'"’”]*)/dg;
const PROPERTY = /\.\s*([\p{L}\p{N}_]+)/dgu;
const BUILT_IN = new Set([...Object.keys(FORMULA_PROPERTIES), ...STATS, ...ATTRIBUTES]);

/** The content that a formula names. The parser keeps no positions, so the text is searched. */
function idsIn(text: string): IdInText[] {
  const quoted = [...text.matchAll(QUOTED_ID)].flatMap(({ 1: name = '', 2: id = '', indices }) => {
    const kind = KINDS_NAMED.get(name.toLowerCase());
    return kind ? { kinds: [kind], id, span: indices![2]! } : [];
  });
  const stats = [...text.matchAll(PROPERTY)].flatMap(({ 1: word = '', indices }) => {
    const ids = BUILT_IN.has(word.toLowerCase()) ? [] : [word, word.replaceAll('_', '-')];
    return [...new Set(ids)].map((id) => ({
      kinds: ['extra_stats'],
      id,
      span: indices![1]!,
      isWord: true,
    }));
  });
  return [...quoted, ...stats].sort((a, b) => a.span[0] - b.span[0]);
}

function formulaSchema(formula: 'test' | 'number', example: string): z.ZodString {
  return z
    .string()
    .trim()
    .superRefine((text, context) => {
      // A plain number must pass the bounds of its key, not get by as a formula.
      const isPlain =
        formula === 'number' && /^(?:[+\-−–]?[\d.]+(?:e[+-]?\d+)?|true|false)$/i.test(text);
      const message = isPlain ? 'it must be a number' : syntaxProblem(text, formula === 'test');
      if (message) context.addIssue({ code: 'custom', message });
    })
    .meta({ formula, idsIn, examples: [example] });
}

/** A formula that is true unless it gives 0. */
export const testSchema = formulaSchema('test', 'self.hp < self.max_hp');
const numberFormulaSchema = formulaSchema('number', 'self.hp / 2');

/** A number, or a formula for one. */
export type Quantity = number | string;

export function orFormula(number: z.ZodInt): z.ZodUnion<[z.ZodInt, z.ZodString]> {
  return z.union([number, numberFormulaSchema]);
}

const FORMULA_KEYS = new Set(
  `if where win lose amount distance count ticks within stacks keep hp limit rotations damage power
  agility range min_range push crush power_bonus agility_bonus damage_bonus`.split(/\s+/),
);

/** The formulas directly in an effect, attack, option, trigger, state, aura or goal. */
export function formulasIn(holder: object): { path: string[]; text: string }[] {
  return Object.entries(holder).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value === 'string') return FORMULA_KEYS.has(key) ? { path: [key], text: value } : [];
    if (key !== 'stats' || !isRecord(value)) return [];
    return Object.entries(value).flatMap(([stat, text]) =>
      typeof text === 'string' && text !== 'none' ? { path: [key, stat], text } : [],
    );
  });
}
