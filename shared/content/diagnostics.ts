import { suggest } from '#shared/kernel';
import type { ItemIndex } from './item-index';
import { FILE_LIMITS } from './limits';

type Catalog = Pick<ItemIndex<{ id: string }, unknown>, 'find' | 'missing'>;

/** An error or warning about a value, with the path to that value. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  path: readonly (string | number)[];
  message: string;
}

/** An error or warning at a place in a file. Lines and columns count from 1. */
export interface FileDiagnostic extends Omit<Diagnostic, 'path'> {
  file: string;
  line: number;
  column: number;
  /** The warnings that this one sums up. They are shown on request. */
  details?: FileDiagnostic[];
}

/** Collects diagnostics. `at` and `about` give a narrower view that adds to the same list. */
export class Diagnostics {
  constructor(
    readonly all: Diagnostic[] = [],
    private readonly path: Diagnostic['path'] = [],
    private readonly subject = '',
  ) {}

  at(...keys: Diagnostic['path']): Diagnostics {
    return new Diagnostics(this.all, [...this.path, ...keys], this.subject);
  }

  /** Names the item in each message. */
  about(subject: string): Diagnostics {
    return new Diagnostics(this.all, this.path, subject);
  }

  error(message: string): void {
    this.add('error', message);
  }

  warning(message: string): void {
    this.add('warning', message);
  }

  /** Whether the catalog has the id. If not, that is an error. */
  refers(catalog: Catalog, id: string): boolean {
    if (catalog.find(id)) return true;
    this.error(catalog.missing(id));
    return false;
  }

  refersToEach(catalog: Catalog, ids: readonly string[]): void {
    ids.forEach((id, index) => this.at(index).refers(catalog, id));
  }

  private add(severity: Diagnostic['severity'], message: string): void {
    const { path, subject } = this;
    this.all.push({ severity, path, message: subject ? `${subject}: ${message}` : message });
  }
}

/** For each kind, what its schema cannot check of an item. All that the item needs is in `content`. */
export type Inspectors<Content> = {
  [Kind in keyof Content]?: Content[Kind] extends readonly (infer Item)[]
    ? (item: Item, diagnostics: Diagnostics, content: Content) => void
    : never;
};

/** An error about a file as a whole. */
export function fileError(file: string, message: string): FileDiagnostic {
  return { severity: 'error', file, line: 1, column: 1, message };
}

export function hasErrors(problems: readonly Pick<FileDiagnostic, 'severity'>[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

/** Sorts by place, drops repeats, puts each message on one line and applies the limit. */
export function sortDiagnostics(problems: readonly FileDiagnostic[]): FileDiagnostic[] {
  const unique = new Map(
    problems.map((problem) => {
      const message = problem.message.replace(/\p{Cc}+/gu, ' ');
      return [
        `${problem.file}:${problem.line}:${problem.column}:${message}`,
        { ...problem, message },
      ];
    }),
  );
  const files = [...new Set(problems.map(({ file }) => file))];
  const sorted = [...unique.values()].sort(
    (a, b) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
  const rest = sorted.splice(FILE_LIMITS.problems);
  const [next] = rest;
  if (!next) return sorted;
  const severity = hasErrors(rest) ? 'error' : 'warning';
  return [...sorted, { ...next, severity, message: 'more problems follow from here on' }];
}

const LONGEST_QUOTE = 60;

/** A user's text inside a message: cut short if it is long. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `\`${short}\``;
}

export function listChoices(words: readonly string[]): string {
  const quoted = words.map(quote);
  const last = quoted.pop() ?? '';
  return quoted.length > 0 ? `${quoted.join(', ')} or ${last}` : last;
}

export function didYouMean(word: string, candidates: readonly string[]): string {
  const near = word.length <= LONGEST_QUOTE ? suggest(word, candidates) : null;
  return near === null ? '' : `; did you mean ${quote(near)}?`;
}

/** In the form that editors and terminals turn into a link. */
export function formatDiagnostic({
  file,
  line,
  column,
  severity,
  message,
}: FileDiagnostic): string {
  return `${file}:${line}:${column}: ${severity}: ${message}`;
}
