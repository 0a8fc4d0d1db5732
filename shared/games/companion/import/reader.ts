import { type Source } from '#shared/content/reading/source';
import { formulaFault, type FormulaName, type Quantity } from '../schema';
import { capitalised, clamp, listed } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { quote, type FileDiagnostic } from '#shared/content/diagnostics';
import { fold } from '#shared/content/reading/spelling';
import { FROSTHAVEN, type PartKind } from './parts';

/** Keys that affect only how Secretariat displays or sorts an item. */
const DISPLAY_KEYS = new Set(
  `edition spoiler hidden small noDivider cardId color icon iconUrl thumbnail thumbnailUrl
   noThumbnail noArtwork gridLocation coordinates flowChartGroup enhancementTypes errata
   hideIndex named complexity spotlight recaps backArtwork`
    .split(/\s+/)
    .map(fold),
);
const FROSTHAVEN_KEYS =
  /^(?:lootDeck|resources|collectiveResources|morale|inspiration|calendar|townGuard|building|required(?:Building|Items)|\w*blueprint|campaignSticker)/i;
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

/**
 * Secretariat writes `ceil(L/2)` as `[L/2{$math.ceil}]`. Its `{$math.max:3}` means "at most 3", and
 * it rounds to the nearest number unless told otherwise.
 */
export function asOurFormula(text: string): string {
  const [, inner = text, limit, rounding, bound] =
    /^\[([^{[\]]+)(?:\{\$?math\.(min|max)?(ceil|floor)?(?::(\d+))?\})?\]$/i.exec(text) ?? [];
  const strict = inner.replace(/([=!])==/g, '$1=');
  const bounded =
    limit && bound ? `${limit === 'max' ? 'min' : 'max'}(${strict}, ${bound})` : strict;
  const call = rounding?.toLowerCase() ?? (/^[^{]*\/[^{]*$/.test(inner) && 'round');
  return call ? `${call}(${bounded})` : bounded;
}

export function leftOut(what: string): string {
  return `the companion has no place for ${what}`;
}

const OTHERS_NAMED = 3;

/** Collects what the import could not convert. A repeated warning is reported once. */
export class ImportWarnings {
  private readonly noted = new Map<string, { at: Cursor; subjects: Set<string> }>();

  add(subject: string, at: Cursor, sentence: string): void {
    const entry = this.noted.get(sentence) ?? { at, subjects: new Set() };
    entry.subjects.add(subject);
    this.noted.set(sentence, entry);
  }

  has(sentence: string): boolean {
    return this.noted.has(sentence);
  }

  /** The warnings that first occurred in this file. */
  diagnosticsFor(source: Source): FileDiagnostic[] {
    const here = [...this.noted].filter(([, { at }]) => at.source === source);
    return here.map(([sentence, { at, subjects }]) => {
      const [first, ...others] = subjects;
      const named = others.slice(0, OTHERS_NAMED).map(quote);
      if (others.length > named.length) named.push(`${others.length - named.length} more`);
      const also = others.length > 0 ? ` (also in ${listed(named)})` : '';
      return at.warning(`${first === source.file ? '' : `${first}: `}${sentence}${also}`);
    });
  }
}

/** State shared by all files of one import. */
export interface Collection {
  warnings: ImportWarnings;
  /** The English labels, if any were imported. */
  labels: Cursor[];
  /** The id of a referenced monster or deck. A missing one gets a placeholder. */
  resolve(kind: 'monster' | 'deck', name: string, at: Cursor, reader: Reader): string;
  /** The id of an item that is in the import or the library. */
  find(kind: PartKind, key: string, edition: string): string | undefined;
  /** The edition's items of one kind in this import. */
  all(kind: PartKind | 'section', edition: string): Cursor[];
  /** The treasures or campaign of the edition in whose folder or file `beside` lies. */
  annex(kind: 'treasures' | 'campaign', beside: Cursor): Cursor | undefined;
  /** How many scenario rules have a part that is kept as a note. */
  notedRules: number;
}

export function joinedId(...words: string[]): string {
  return words.filter(Boolean).join('-').slice(0, 76);
}

/** Reads the values of one item, and warns under its name of what cannot be converted. */
export class Reader {
  /** The changes of level that a scenario gives its monsters, by their ids. */
  readonly levels = new Map<string, number>();

  constructor(
    readonly collection: Collection,
    private readonly subject: string,
    readonly edition: string,
  ) {}

  warn(at: Cursor, sentence: string): void {
    this.collection.warnings.add(this.subject, at, sentence);
  }

  /** The id of a scenario, event or item of this edition, from its number and any group. */
  idOf(kind: 'scenario' | 'event' | 'item', number: string, group = ''): string | undefined {
    const { edition } = this;
    const key = joinedId(
      edition || (kind === 'scenario' ? kind : ''),
      kind === 'item' ? kind : group,
      number,
    );
    return this.collection.find(kind, key, edition);
  }

  /** Warns of every non-empty key that is not in `keys`. */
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
      if (size) this.warn(value, leftOut(FROSTHAVEN_KEYS.test(key) ? FROSTHAVEN : quote(key)));
    }
  }

  /** Truncates a list, with a warning. */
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

  /** Null for what is neither a number nor a formula of C, L and these other names. */
  quantity(at: Cursor, others: FormulaName[] = [], text = at.text()): Quantity | null {
    if (text === '-') return 0;
    if (Number.isFinite(Number(text))) return Math.floor(Number(text));
    // Some cards call the value that the table works out V or Y.
    const formula = asOurFormula(others.includes('X') ? text.replace(/\b[VY]\b/g, 'X') : text);
    if (formulaFault(formula, others) === null) return formula;
    this.warn(at, `${quote(text)} is no formula of C and L, so the table must work it out`);
    return null;
  }

  label(...path: string[]): Cursor | undefined {
    for (const root of this.collection.labels) {
      const at = path.reduce<Cursor | undefined>((here, key) => here?.find(key), root);
      // A label with children keeps its own text under the empty key.
      const leaf = at?.node.kind === 'map' ? at.find('') : at;
      if (leaf?.node.kind === 'scalar') return leaf;
    }
    return undefined;
  }

  nameOf(group: string, key: string): string {
    const label = this.label(group, key) ?? this.label(group, this.edition, key);
    return ((label && this.plain(label.text(), label)) || titleOf(key)).slice(0, 120);
  }

  /** Plain text, with labels looked up and markup taken out. */
  plain(text: string, at: Cursor, depth = 0): string {
    const expand = (_whole: string, key: string, argument = ''): string => {
      const [scope, ...path] = key.split('.');
      const found = scope === 'data' && depth < NESTED_LABELS && this.label(...path);
      if (found) return this.plain(found.text(), at, depth + 1);
      if (/^game\.mapMarker\./.test(key)) return path.at(-1)!;
      if (scope !== 'data' || path.length === 2) {
        return `${titleOf(wordsOf(path.at(-1) ?? key).replaceAll(' ', '-'))} ${argument}`.trim();
      }
      this.warn(at, 'some wording is in a label file that did not come along; add `label/en.json`');
      return `See the card (${wordsOf(path.slice(-2).join(' '))})`;
    };
    return text
      .replace(/%((?:data|game)\.[\w.-]+)(?::([^%]*))?%/g, expand)
      .replace(/%(?:scenario\.)?([a-z]+)%/g, (_whole, word: string) => capitalised(word))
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
