import { formulaFault, type Quantity } from '../schema';
import { capitalised, clamp } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { quote } from '#shared/content/diagnostics';
import { fold } from '#shared/content/reading/spelling';
import type { ImportWarnings } from './doubts';

/** Keys that only say how Secretariat draws or files a thing. */
const DISPLAY_KEYS = new Set(
  `edition spoiler hidden small noDivider cardId color icon iconUrl thumbnail thumbnailUrl
   noThumbnail noArtwork gridLocation coordinates flowChartGroup enhancementTypes errata`
    .split(/\s+/)
    .map(fold),
);
const NESTED_LABELS = 3;

/** `bog-witch` and `bogWitch` are both "bog witch". */
export function wordsOf(key: string): string {
  return key
    .replace(/(?<=[a-z])(?=[A-Z])|[-_:]+/g, ' ')
    .toLowerCase()
    .trim();
}

function titleOf(key: string): string {
  return /[\s\p{Lu}]/u.test(key) ? key : wordsOf(key).split(' ').map(capitalised).join(' ');
}

/** Secretariat writes `ceil(L/2)` as `[L/2{$math.ceil}]`, and `min(C, 3)` with `{$math.min:3}`. */
function asOurFormula(text: string): string {
  const [, inner, call, bound] = /^\[([^{]+)(?:\{\$?math\.(\w+)(?::(\d+))?\})?\]$/.exec(text) ?? [];
  if (inner === undefined) return text;
  return call ? `${call}(${inner}${bound ? `, ${bound}` : ''})` : inner;
}

/** What the files of one import have in common. */
export interface Collection {
  warnings: ImportWarnings;
  /** English wording, where labels came along. */
  labels: Cursor[];
  /** The id of a monster or deck that is named. One that is nowhere gets a stand-in. */
  resolve(kind: 'monster' | 'deck', name: string, at: Cursor, reader: Reader): string;
  /** The id of the scenario with this number, if it came along or is in the library. */
  scenarioAt(index: string, beside: Cursor): string | undefined;
}

/** Reads the values of one item, and notes under its name what it cannot carry over. */
export class Reader {
  constructor(
    readonly collection: Collection,
    private readonly subject: string,
    readonly edition: string,
  ) {}

  warn(at: Cursor, sentence: string): void {
    this.collection.warnings.add(this.subject, at, sentence);
  }

  /** Notes every other key that has a value. */
  warnUnknownKeys(at: Cursor, keys: readonly string[]): void {
    for (const [key, value] of at.entries()) {
      if (DISPLAY_KEYS.has(fold(key)) || keys.some((known) => fold(known) === fold(key))) continue;
      const { node } = value;
      const size =
        node.kind === 'list'
          ? node.items.length
          : node.kind === 'map'
            ? node.entries.length
            : node.value;
      if (size) this.warn(value, `${quote(key)} has no place in the companion, and is left out`);
    }
  }

  /** The first so many. */
  atMost<Value>(most: number, values: readonly Value[], at: Cursor, what: string): Value[] {
    if (values.length > most) this.warn(at, `only the first ${most} ${what} are kept`);
    return values.slice(0, most);
  }

  within(at: Cursor, least: number, most: number, what: string): number {
    const value = Math.floor(at.number());
    const kept = clamp(value, least, most);
    if (kept !== value)
      this.warn(at, `${what} runs from ${least} to ${most}, so ${value} becomes ${kept}`);
    return kept;
  }

  /** Null for what is neither a number nor a formula, such as `X`. */
  quantity(at: Cursor): Quantity | null {
    const text = at.text();
    if (text === '-') return 0;
    if (Number.isFinite(Number(text))) return Math.floor(Number(text));
    const formula = asOurFormula(text);
    if (formulaFault(formula) === null) return formula;
    this.warn(at, `${quote(text)} is no formula of C and L, so the table must work it out`);
    return null;
  }

  label(...path: string[]): Cursor | undefined {
    for (const root of this.collection.labels) {
      const at = path.reduce<Cursor | undefined>((here, key) => here?.find(key), root);
      // A label with labels under it keeps its own under the empty key.
      const leaf = at?.node.kind === 'map' ? at.find('') : at;
      if (leaf?.node.kind === 'scalar') return leaf;
    }
    return undefined;
  }

  nameOf(group: string, key: string): string {
    const label = this.label(group, key);
    return ((label && this.plain(label.text(), label)) || titleOf(key)).slice(0, 120);
  }

  /** Plain text, with labels looked up and markup taken out. */
  plain(text: string, at: Cursor, depth = 0): string {
    const expand = (_whole: string, key: string, argument = ''): string => {
      const [scope, ...path] = key.split('.');
      const found = scope === 'data' && depth < NESTED_LABELS && this.label(...path);
      if (found) return this.plain(found.text(), at, depth + 1);
      if (scope !== 'data' || path.length === 2) {
        return `${titleOf(wordsOf(path.at(-1) ?? key).replaceAll(' ', '-'))} ${argument}`.trim();
      }
      this.warn(at, 'some wording is in a label file that did not come along; add `label/en.json`');
      return `See the card (${wordsOf(path.slice(-2).join(' '))})`;
    };
    return text
      .replace(/%((?:data|game)\.[\w.-]+)(?::([^%]*))?%/g, expand)
      .replace(/%([a-z]+)%/g, (_whole, word: string) => capitalised(word))
      .replace(/\[[^[\]]{1,80}\]/g, (formula) => `(${asOurFormula(formula)})`)
      .replace(/<br\s*\/?>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>/gi, '')
      .replaceAll('&mdash;', '—')
      .replaceAll('&nbsp;', ' ')
      .trim();
  }

  /** The text under a key, cut to a length that our schemas take. */
  prose(at: Cursor, key: string, longest = 400): string {
    const given = at.find(key);
    return given ? this.cut(this.plain(given.text(), given), given, longest) : '';
  }

  cut(text: string, at: Cursor, longest = 400): string {
    if (text.length <= longest) return text;
    this.warn(at, `a text is cut short at ${longest} characters`);
    return `${text.slice(0, longest - 1)}…`;
  }
}
