import { valueAt, type Path } from '#shared/content/editing';
import {
  ARCS,
  ATTRIBUTE_NAMES,
  describeQuantity,
  describeTest,
  FORMULA_CREATURES,
  FORMULA_FUNCTIONS,
  FORMULA_NUMBERS,
  FORMULA_PROPERTIES,
  formulaProperties,
  formulaProblem,
  formulaWordOf,
  nameOf,
  type ContentIndex,
  type OperandKind,
  type Part,
} from '#shared/games/battle';
import { capitalised } from '#shared/kernel';
import type {
  FormulaHelp,
  FormulaPick,
  FormulaWord,
  OpenItem,
  Option,
} from '#renderer/workshop/session/form-style';
import { speakerAt } from './speaker';

type Blank = FormulaPick['blanks'][number];
type Named = Exclude<OperandKind, 'number' | 'creature'>;

const optionsOf = (names: Record<string, string>): Option[] =>
  Object.entries(names).map(([value, label]) => ({ value, label }));

const SIGNS = { '>=': 'at least', '<=': 'at most', '==': 'exactly', '>': 'above', '<': 'below' };
const AT_LEAST: Blank = { label: 'Comparison', options: optionsOf(SIGNS) };
const AT_MOST: Blank = { ...AT_LEAST, first: '<=' };

/** What a quoted id may name. The open item's own comes first. */
function namesOf(lookup: ContentIndex, { value }: OpenItem): Record<Named, Option[]> {
  const listed = (items: readonly { id: string; name?: string }[]): Option[] =>
    [...new Map(items.map((item) => [item.id, { value: item.id, label: nameOf(item) }])).values()]
      .sort((a, b) => a.label.localeCompare(b.label))
      .sort((a, b) => Number(b.value === value.id) - Number(a.value === value.id));
  const { conditions, monsters, terrain } = lookup.content;
  const own = valueAt(value, ['parts']) as Part[] | undefined;
  return {
    condition: listed(conditions),
    monster: listed(monsters),
    terrain: listed(terrain),
    part: listed(own ?? monsters.flatMap(({ parts = [] }) => parts)),
  };
}

function propertiesOf({ stats }: ContentIndex): Option[] {
  return [
    ...optionsOf({ hp: 'HP', max_hp: 'Full HP', beads: 'Beads in hand', phase: 'Phase' }),
    ...stats.map(({ id, name }) => ({ value: formulaWordOf(id), label: name })),
    ...optionsOf(ATTRIBUTE_NAMES),
  ];
}

/** The creatures that a formula at this place can name, the likeliest first. */
function creaturesAt({ ref }: OpenItem, path: Path, target: string | null): Option[] {
  if (ref.kind === 'scenarios') return optionsOf({ boss: 'The boss' });
  return optionsOf({
    ...(path.at(-1) === 'where' && { each: 'The recipient' }),
    self: 'Self',
    ...(target && { target: capitalised(target) }),
    boss: 'The boss',
  });
}

function picksAt(open: OpenItem, path: Path, isTest: boolean): FormulaPick[] {
  const { lookup, target = 'the target' } = speakerAt(open, path);
  const names = namesOf(lookup, open);
  const named = (kind: Named): Blank => ({ label: capitalised(kind), options: names[kind] });
  const creatures = creaturesAt(open, path, target);
  const who: Blank = { label: 'Whose', options: creatures };
  const other: Blank = { label: 'Who', options: creatures.filter(({ value }) => value !== 'self') };
  const stat: Blank = { label: 'Stat', options: propertiesOf(lookup) };
  const number = (first: number): Blank => ({ label: 'Number', first });
  const pick = (name: string, formula: string, ...blanks: Blank[]): FormulaPick => ({
    name,
    formula,
    blanks,
  });

  if (!isTest) {
    return [
      pick('Stacks of a condition', "stacks({0}, '{1}')", who, named('condition')),
      pick('A stat', '{0}.{1}', who, stat),
      pick('A stat, divided', '{0}.{1} / {2}', who, stat, number(2)),
      pick('The margin', 'margin'),
      pick('The margin, at most', 'min(margin, {0})', number(3)),
      pick('The distance to', 'distance(self, {0})', other),
      pick('A number less the distance', '{0} - distance(self, {1})', number(7), other),
      pick('Monsters standing', "count('{0}')", named('monster')),
      pick('Heroes standing', 'heroes()'),
    ];
  }
  const arc: Blank = {
    label: 'Arc',
    options: ARCS.toReversed().map((value) => ({ value, label: capitalised(value) })),
  };
  const counter = lookup.conditions.all.findLast(({ stacks = 1 }) => stacks > 1)?.id;
  const personal = [
    pick('Distance to', 'distance(self, {0}) {1} {2}', other, AT_MOST, number(1)),
    pick('Is the boss', '{0} == boss', {
      ...other,
      options: other.options?.filter(({ value }) => value !== 'boss'),
    }),
    pick('Stands in its arc', "arc({0}, self) == '{1}'", other, arc),
    pick('The margin', 'margin {0} {1}', AT_LEAST, number(2)),
  ];
  return [
    pick('Has a condition', "stacks({0}, '{1}')", who, named('condition')),
    pick('Lacks a condition', "not stacks({0}, '{1}')", who, named('condition')),
    pick(
      'Has stacks',
      "stacks({0}, '{1}') {2} {3}",
      who,
      { ...named('condition'), first: counter },
      AT_LEAST,
      number(3),
    ),
    pick('At half HP or less', '{0}.hp <= {0}.max_hp / 2', who),
    pick('A stat', '{0}.{1} {2} {3}', who, stat, AT_MOST, number(3)),
    pick(
      'One stat beats another',
      '{0}.{1} > {2}.{3}',
      who,
      stat,
      { ...other, label: 'Against' },
      { ...stat, label: 'Their stat' },
    ),
    ...(open.ref.kind === 'scenarios' ? [] : personal),
    pick('Stands on terrain', "on({0}, '{1}')", who, named('terrain')),
    pick('Every hero stands on', "heroes('{0}') == heroes()", named('terrain')),
    pick('A monster stands', "count('{0}') > 0", named('monster')),
    pick('None stands of', "count('{0}') == 0", named('monster')),
    pick('A part is whole', "not broken('{0}')", named('part')),
    pick('A part is broken', "broken('{0}')", named('part')),
    pick('The rotation', 'rotation {0} {1}', AT_LEAST, number(3)),
  ];
}

const wordsFrom = (hints: Record<string, string>, ending?: string): FormulaWord[] =>
  Object.entries(hints).map(([word, hint]) => ({ word, hint, ending }));

function wordsAfter(lookup: ContentIndex, open: OpenItem, before: string): FormulaWord[] {
  if (before.endsWith('.')) {
    const hints = new Map(Object.entries(FORMULA_PROPERTIES));
    return formulaProperties(lookup).map((word) => ({
      word,
      hint: hints.get(word) ?? propertiesOf(lookup).find(({ value }) => value === word)?.label,
    }));
  }
  const [, call, given = ''] = /(\w+)\s*\(([^()]*)$/.exec(before) ?? [];
  const operands = new Map(Object.entries(FORMULA_FUNCTIONS)).get(call ?? '')?.operands ?? [];
  const index = given.split(',').length - 1;
  const [wanted = 'number', next] = operands.slice(index);
  const isQuoted = before.split("'").length % 2 === 0;
  if (wanted === 'creature') {
    return wordsFrom(FORMULA_CREATURES, next === undefined ? ')' : next === wanted ? ', ' : ", '");
  }
  if (wanted !== 'number') {
    return namesOf(lookup, open)[wanted].map(({ value, label }) =>
      isQuoted
        ? { word: String(value), hint: label, ending: "')" }
        : { word: `'${value}'`, hint: label, ending: ')' },
    );
  }
  if (isQuoted) return ARCS.map((word) => ({ word, ending: "'" }));
  if (/(?<!\b(?:and|or|not))(?<=[\w)'])\s+$/.test(before)) return [{ word: 'and' }, { word: 'or' }];
  const calls = Object.entries(FORMULA_FUNCTIONS).map(([word, { example, description }]) => ({
    word,
    hint: `${example}: ${description}`,
    ending: '(',
  }));
  return [
    ...wordsFrom(FORMULA_CREATURES),
    ...wordsFrom(FORMULA_NUMBERS),
    ...calls,
    { word: 'not' },
  ];
}

export function formulaHelp(open: OpenItem, path: Path, isTest: boolean): FormulaHelp {
  const speaker = speakerAt(open, path);
  return {
    picks: picksAt(open, path, isTest),
    wordsAfter: (before) => wordsAfter(speaker.lookup, open, before),
    describe(text) {
      if (formulaProblem(speaker.lookup, text, isTest)) return null;
      return `${capitalised((isTest ? describeTest : describeQuantity)(speaker, text))}.`;
    },
  };
}
