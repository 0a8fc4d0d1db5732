import { quote, type FileDiagnostic } from '../diagnostics';
import { readScalar } from './scalars';
import type { Source } from './source';
import { findEntry, isEmpty, type SourceNode } from './source-node';
import { describeGiven } from './wording';

/** Stops the reading of a file, or of one part of it. */
class CursorError extends Error {
  constructor(readonly problem: FileDiagnostic) {
    super(problem.message);
  }
}

/** Runs `read`. If a cursor fails, adds its error to `problems` and returns null. */
export function collectErrors<Value>(problems: FileDiagnostic[], read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CursorError)) throw error;
    problems.push(error.problem);
    return null;
  }
}

/** A value in another program's file, with its position. Unknown keys are ignored silently. */
export class Cursor {
  constructor(
    readonly source: Source,
    readonly node: SourceNode,
    private readonly name = 'the file',
  ) {}

  /** An empty value counts as absent. */
  find(key: string): Cursor | undefined {
    const value = findEntry(this.node, key)?.value;
    return value && !isEmpty(value) ? new Cursor(this.source, value, quote(key)) : undefined;
  }

  get(key: string): Cursor {
    if (this.node.kind !== 'map') this.mismatch('a group of keys');
    return this.find(key) ?? this.fail(`${quote(key)} is missing from ${this.name}`);
  }

  /** The items under a key: none if it is absent, and one if it is not a list. */
  list(key: string): Cursor[] {
    return this.find(key)?.items() ?? [];
  }

  items(): Cursor[] {
    const items = this.node.kind === 'list' ? this.node.items : [this.node];
    return items.map((item) => new Cursor(this.source, item, `this item of ${this.name}`));
  }

  entries(): [string, Cursor][] {
    if (this.node.kind !== 'map') return [];
    return this.node.entries.map(({ key, value }) => [
      key,
      new Cursor(this.source, value, quote(key)),
    ]);
  }

  text(): string {
    return this.node.kind === 'scalar' ? this.node.text.trim() : this.mismatch('text');
  }

  /** The text under a key, or none. */
  word(key: string): string {
    return this.find(key)?.text() ?? '';
  }

  number(min = -1e9, max = 1e9): number {
    const text = this.node.kind === 'scalar' ? this.node.text.trim() : '';
    const value = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
    if (Number.isNaN(value)) this.mismatch('a number');
    if (value < min) this.mismatch(`at least ${min}`);
    if (value > max) this.mismatch(`at most ${max}`);
    return value;
  }

  whole(min?: number, max?: number): number {
    const value = this.number(min, max);
    return Number.isInteger(value) ? value : this.mismatch('a whole number');
  }

  flag(): boolean {
    const value = this.node.kind === 'scalar' ? readScalar(this.node, { kind: 'boolean' }) : null;
    return typeof value === 'boolean' ? value : this.mismatch('`true` or `false`');
  }

  warning(message: string): FileDiagnostic {
    return this.source.place({ severity: 'warning', offset: this.node.offset, message });
  }

  fail(message: string): never {
    throw new CursorError({ ...this.warning(message), severity: 'error' });
  }

  private mismatch(wanted: string): never {
    return this.fail(`${this.name} must be ${wanted}, but is ${describeGiven(this.node)}`);
  }
}
