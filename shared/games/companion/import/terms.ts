import {
  EFFECTS,
  ELEMENTS,
  type Effect,
  type ElementChoice,
  type FormulaName,
  type Place,
  type Quantity,
} from '../schema';
import { capitalised, listed, suggest } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { quote } from '#shared/content/diagnostics';
import { toData } from '#shared/content/reading/source-node';
import { fold } from '#shared/content/reading/spelling';
import { wordsOf, type Reader } from './reader';

/** These action types only lay out their sub-actions. */
const LAYOUT_ACTIONS = /^(?:concatenation\w*|grid|box\w*|forcebox|fontsize|noncalc|extra)$/;
const RANK_WORDS = ['normal', 'elite', 'boss'];
const SIGNS = new Map([
  ['plus', 1],
  ['add', 1],
  ['minus', -1],
  ['subtract', -1],
]);

export function typeOf(action: Cursor): string {
  return fold(action.get('type').text());
}

/** 0 for an absolute value. */
export function signOf(action: Cursor): number {
  return SIGNS.get(fold(action.word('valueType'))) ?? 0;
}

export function isConsume(action: Cursor): boolean {
  return typeOf(action) === 'element' && signOf(action) < 0;
}

/** `add` and `subtract` change another action, where `plus` and `minus` change the monster's number. */
export function isModifier(action: Cursor): boolean {
  return /^(?:add|subtract)$/.test(fold(action.word('valueType')));
}

export function isSummon(action: Cursor): boolean {
  return /^(?:summon|spawn)$/.test(typeOf(action));
}

export function flattenLayout(actions: readonly Cursor[]): Cursor[] {
  return actions.flatMap((each) => (LAYOUT_ACTIONS.test(typeOf(each)) ? insideOf(each) : [each]));
}

export function insideOf(action: Cursor): Cursor[] {
  return flattenLayout(action.list('subActions'));
}

/** The signed value. Null if it is not a number or formula. */
export function valueOf(
  action: Cursor,
  reader: Reader,
  names: FormulaName[] = [],
): Quantity | null {
  const given = action.find('value');
  const value = given ? reader.quantity(given, names) : 0;
  if (value === null || signOf(action) >= 0) return value;
  return typeof value === 'number' ? 0 - value : `-(${value})`;
}

/** A plain number that fits the small fields of an action, such as its range. */
export function countOf(action: Cursor): number | undefined {
  const text = action.word('value');
  return /^\d{1,2}(?:\.0+)?$/.test(text) ? Number(text) * (signOf(action) || 1) || 0 : undefined;
}

export function effectOf(action: Cursor, reader: Reader): Effect | undefined {
  const word = action.word('value');
  const effect = EFFECTS.find((known) => known === fold(word));
  if (!effect)
    reader.warn(action, `the companion has no condition ${quote(word)}; it is kept as words`);
  return effect;
}

export function elementsOf(action: Cursor): ElementChoice[] {
  return action
    .get('value')
    .text()
    .split(/[:|]/)
    .map((word) => {
      const element =
        fold(word) === 'wild' ? 'any' : ELEMENTS.find((known) => known === fold(word));
      return element ?? action.get('value').fail(`${quote(word)} is no element`);
    });
}

/** `(0,1,active)|(1,0,target)` as our rows of hexes. Undefined if it cannot be drawn so. */
export function areaOf(action: Cursor): string | undefined {
  const rows: string[][] = [];
  for (const hex of action.word('value').split('|')) {
    const [, x, y, type] =
      /^\((\d),(\d),(active|target|true|blank|invisible|enhance)\)$/.exec(hex.trim()) ?? [];
    if (!type) return undefined;
    (rows[Number(y)] ??= [])[Number(x)] = type === 'active' ? '@' : /^t/.test(type) ? 'o' : '.';
  }
  return Array.from(rows, (row = []) => Array.from(row, (hex = '.') => hex).join('')).join('/');
}

/** The card text of an action that the players must resolve themselves. */
export function inWords(action: Cursor, reader: Reader): string {
  const [type, value] = [typeOf(action), action.word('value')];
  const sign = ['−', '', '+'][signOf(action) + 1];
  const inside = insideOf(action).map((each) => inWords(each, reader));
  const own = ((): string => {
    if (type === 'custom' || type === 'hint') {
      return reader.plain(value.replace(/^%game\.custom\.ondeath%$/i, 'On death'), action);
    }
    if (type === 'condition' || type === 'specialtarget') return capitalised(wordsOf(value));
    if (isSummon(action) && action.find('valueObject')) return summonInWords(action, reader);
    if (type === 'monstertype') return `Only ${wordsOf(value)}`;
    if (type.startsWith('element'))
      return `${sign === '−' ? 'Consume' : 'Infuse'} ${value.replaceAll(':', type === 'element' ? ' and ' : ' or ')}`;
    if (type !== 'area')
      return `${capitalised(wordsOf(action.word('type')))} ${value && sign}${reader.plain(value, action)}`.trim();
    reader.warn(action, 'this area is kept as its number of hexes, without its shape');
    return `Area of ${value.match(/target|true/g)?.length ?? 0} hexes`;
  })();
  return [own, inside.join(', ')].filter(Boolean).join(': ');
}

function summonInWords(action: Cursor, reader: Reader): string {
  const figures = action.list('valueObject').map((spawn) => {
    const [monster, objective] = [spawn.find('monster'), spawn.find('objective')];
    const name = monster
      ? reader.nameOf('monster', monster.word('name').replace(/:.*/, ''))
      : wordsOf(objective?.word('name') ?? '');
    const ranks = ['2', '3', '4'].flatMap((size) =>
      monster?.find(`player${size}`) ? `${monster.word(`player${size}`)} for ${size}` : [],
    );
    const rank = monster?.word('type') === 'elite' && 'elite';
    return [spawn.word('count'), rank, name, ranks.length > 0 && `(${ranks.join(', ')})`]
      .filter(Boolean)
      .join(' ');
  });
  return `${capitalised(typeOf(action))} ${listed(figures)}`;
}

/** One standee of a room or a summon: a `type` for every party, or one for each size. */
export function placeOf(
  standee: Cursor,
  reader: Reader,
  others: string[] = [],
): Pick<Place, 'monster' | 'two' | 'three' | 'four'> {
  const sizes = ['player2', 'player3', 'player4'];
  reader.warnUnknownKeys(standee, ['name', 'type', ...sizes, ...others]);
  const isBySize = sizes.some((key) => standee.find(key));
  const [two, three, four] = sizes.map((key): Place['two'] => {
    const rank = standee.find('type') ?? standee.find(key);
    if (!rank) return isBySize ? 'absent' : 'normal';
    const given = fold(rank.text());
    const meant = RANK_WORDS.includes(given) ? given : suggest(given, RANK_WORDS);
    if (meant && meant !== given)
      reader.warn(rank, `${quote(rank.text())} is read as ${quote(meant)}`);
    if (meant) return meant === 'elite' ? 'elite' : 'normal';
    return rank.fail(`a monster is \`normal\`, \`elite\` or \`boss\`, not ${quote(rank.text())}`);
  });
  return {
    monster: monsterNamed(standee.get('name'), reader),
    two: two!,
    three: three!,
    four: four!,
  };
}

/** A name may end in a change of level, as in `wolf:+1`. */
export function monsterNamed(at: Cursor, reader: Reader): string {
  const [name = '', change] = at.text().split(':');
  const id = reader.collection.resolve('monster', name, at, reader);
  if (change && /^[+-][0-7]$/.test(change)) reader.levels.set(id, Number(change));
  else if (change) reader.warn(at, `${quote(change)} is no change of level, and is left out`);
  return id;
}

/** The marker and tags by which rules name a standee. */
export function marksOf(at: Cursor): Pick<Place, 'marker' | 'tags'> {
  const tags = at.list('tags').map((tag) => tag.text());
  return { marker: at.word('marker') || undefined, tags: tags.length > 0 ? tags : undefined };
}

/** Every word and number inside a value, in order. */
export function leavesOf(at: Cursor): string[] {
  const leaves = (data: unknown): string[] =>
    typeof data === 'object' ? Object.values(data ?? {}).flatMap(leaves) : [String(data)];
  return leaves(toData(at.node));
}

/** Leaves an empty list out of the content. */
export function some<Entry>(list: Entry[]): Entry[] | undefined {
  return list.length > 0 ? list : undefined;
}
