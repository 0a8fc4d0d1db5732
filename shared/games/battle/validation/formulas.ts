import { noSuch } from '#shared/kernel';
import { nodesOf, type Expression } from '#shared/tabletop/formula';
import { formulaWordOf, type ContentIndex } from '../content/content-index';
import {
  ARCS,
  ATTRIBUTES,
  expressionOf,
  FORMULA_FUNCTIONS,
  FORMULA_PROPERTIES,
  syntaxProblem,
  type FunctionName,
} from '../schema';

/** The words of formulas that depend on content. All but `property` are written in quotes. */
export type FormulaNames = Record<
  'property' | 'condition' | 'monster' | 'terrain' | 'part' | 'arc',
  string[]
>;

const known = new WeakMap<ContentIndex, FormulaNames>();

/** Listed once for each content, since a large library has thousands of formulas and of names. */
export function formulaNames(lookup: ContentIndex): FormulaNames {
  if (!known.has(lookup)) known.set(lookup, namesIn(lookup));
  return known.get(lookup)!;
}

function namesIn({ content, stats }: ContentIndex): FormulaNames {
  const idsOf = (items: readonly { id: string }[]): string[] => [
    ...new Set(items.map(({ id }) => id)),
  ];
  return {
    property: [
      ...Object.keys(FORMULA_PROPERTIES),
      ...idsOf(stats).map(formulaWordOf),
      ...ATTRIBUTES,
    ],
    condition: idsOf(content.conditions),
    monster: idsOf(content.monsters),
    terrain: idsOf(content.terrain),
    part: idsOf(content.monsters.flatMap(({ parts = [] }) => parts)),
    arc: [...ARCS],
  };
}

function unknownName(names: FormulaNames, node: Expression): string | null {
  if (node.kind === 'member') {
    return names.property.includes(node.name) ? null : noSuch('stat', node.name, names.property);
  }
  if (node.kind !== 'call') return null;
  const last = node.operands.at(-1);
  const kind = FORMULA_FUNCTIONS[node.name as FunctionName].operands.at(-1);
  if (last?.kind !== 'text' || !kind || kind === 'number' || kind === 'creature') return null;
  return names[kind].includes(last.value) ? null : noSuch(kind, last.value, names[kind]);
}

/** Why a text is no formula over this content; null if it is one. A test may be a bare creature. */
export function formulaProblem(lookup: ContentIndex, text: string, isTest = true): string | null {
  const problem = syntaxProblem(text, isTest);
  if (problem) return problem;
  const names = formulaNames(lookup);
  return (
    nodesOf(expressionOf(text))
      .map((node) => unknownName(names, node))
      .find(Boolean) ?? null
  );
}
