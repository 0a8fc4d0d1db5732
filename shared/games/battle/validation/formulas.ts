import { placesIn } from '#shared/content/item-index';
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
  type BattleContent,
  type FunctionName,
} from '../schema';

/** What may follow a creature and a dot. */
export function formulaProperties({ stats }: ContentIndex): string[] {
  const words = [...placesIn(stats).keys()].map(formulaWordOf);
  return [...Object.keys(FORMULA_PROPERTIES), ...words, ...ATTRIBUTES];
}

const parts = new WeakMap<object, { id: string }[]>();

/** The items that a formula names in quotes. */
const NAMED = {
  condition: ({ conditions }) => conditions,
  monster: ({ monsters }) => monsters,
  terrain: ({ terrain }) => terrain,
  part({ monsters }) {
    if (!parts.has(monsters))
      parts.set(
        monsters,
        monsters.flatMap((monster) => monster.parts ?? []),
      );
    return parts.get(monsters)!;
  },
  arc: () => ARCS.map((id) => ({ id })),
} satisfies Record<string, (content: BattleContent) => readonly { id: string }[]>;

function unknownName(lookup: ContentIndex, node: Expression): string | null {
  if (node.kind === 'member') {
    const known = formulaProperties(lookup);
    return known.includes(node.name) ? null : noSuch('stat', node.name, known);
  }
  if (node.kind !== 'call') return null;
  const last = node.operands.at(-1);
  const kind = FORMULA_FUNCTIONS[node.name as FunctionName].operands.at(-1);
  if (last?.kind !== 'text' || !kind || kind === 'number' || kind === 'creature') return null;
  const known = placesIn(NAMED[kind](lookup.content));
  return known.has(last.value) ? null : noSuch(kind, last.value, known.keys());
}

/** Why a text is no formula over this content; null if it is one. A test may be a bare creature. */
export function formulaProblem(lookup: ContentIndex, text: string, isTest = true): string | null {
  const problem = syntaxProblem(text, isTest);
  if (problem) return problem;
  return (
    nodesOf(expressionOf(text))
      .map((node) => unknownName(lookup, node))
      .find(Boolean) ?? null
  );
}
