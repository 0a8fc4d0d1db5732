import { isAlias, isMap, isScalar, isSeq, type Pair, type Scalar, type YAMLMap } from 'yaml';
import { FILE_LIMITS, TOO_DEEP } from '../limits';
import { didYouMean, quote } from '../diagnostics';
import { textNode, type OffsetDiagnostic, type SourceEntry, type SourceNode } from './source-node';

/** Stops the parsing of a file that is malformed or passes a limit. */
export class ParseError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

interface Anchored {
  node: SourceNode;
  size: number;
  height: number;
}

const MOST_WARNINGS = 20;
const CURLY_QUOTED = /^(?:[“„]([^“”]*)[”“]|‘([^‘’]*)’)$/u;
/** YAML reads the `red:3` of `{red:3}` as one word. */
const CRAMPED_PAIR = /^([\p{L}\w -]+):(\S.*)$/u;

/** A `#` with no space after it is probably meant as text. */
const CRAMPED_COMMENT = /[ \t]*(#+[^\s#]\S{0,30})/y;

/** Turns YAML's syntax tree into source nodes, with aliases and merge keys worked out. */
export class YamlTree {
  readonly diagnostics: OffsetDiagnostic[] = [];
  private readonly anchors = new Map<string, Anchored>();
  private size = 0;
  private aliased = 0;
  private deepest = 0;
  private warnings = 0;

  constructor(private readonly text: string) {}

  convert(yaml: unknown, fallbackOffset: number, depth = 0): SourceNode {
    const offset = offsetOf(yaml) ?? fallbackOffset;
    if (isAlias(yaml)) return this.expand(yaml.source, offset, depth);
    const [sizeBefore, deepestBefore] = [this.size++, this.deepest];
    this.deepest = depth;
    if (depth > FILE_LIMITS.depth) throw new ParseError(TOO_DEEP, offset);
    const node = this.build(yaml, offset, depth);
    const anchor = anchorOf(yaml);
    if (anchor) {
      const size = this.size - sizeBefore;
      this.anchors.set(anchor, { node, size, height: this.deepest - depth });
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return node;
  }

  private build(yaml: unknown, offset: number, depth: number): SourceNode {
    if (isMap(yaml)) return { kind: 'map', offset, entries: this.entries(yaml, offset, depth + 1) };
    if (isSeq(yaml)) {
      const items = yaml.items.map((item) => this.convert(item, offset, depth + 1));
      return { kind: 'list', offset, items };
    }
    if (!isScalar(yaml)) return emptyNode(offset);
    // Long text weighs more, so that aliases cannot multiply it without bound.
    this.size += Math.floor((yaml.source?.length ?? 0) / 100);
    this.checkComment(yaml);
    return scalarNode(yaml, offset);
  }

  /** In `name: Raider #4` the name ends before the `#`. */
  private checkComment({ type, range, value }: Scalar): void {
    if (type !== 'PLAIN' || !range) return;
    // An empty item of a list is an error of its own.
    const isEmptyValue =
      value === null && /: *$/.test(this.text.slice(Math.max(0, range[0] - 9), range[0]));
    if (typeof value !== 'string' && !isEmptyValue) return;
    CRAMPED_COMMENT.lastIndex = range[1];
    const [spaced, comment] = CRAMPED_COMMENT.exec(this.text) ?? [];
    if (!spaced || !comment || this.warnings++ >= MOST_WARNINGS) return;
    const message = `${quote(comment)} starts a comment, so it is left out; to keep it, put the whole text in quotes`;
    const offset = range[1] + spaced.length - comment.length;
    this.diagnostics.push({ severity: 'warning', offset, message });
  }

  private expand(name: string, offset: number, depth: number): SourceNode {
    const anchored = this.anchors.get(name);
    if (!anchored) {
      const hint = didYouMean(name, [...this.anchors.keys()].slice(0, 100));
      const advice = hint || '; if it is text, put it in quotes';
      this.fail(offset, `no anchor ${quote(`&${name}`)} is complete before this alias${advice}`);
      return emptyNode(offset);
    }
    this.size += anchored.size;
    this.aliased += anchored.size;
    this.deepest = Math.max(this.deepest, depth + anchored.height);
    if (this.deepest > FILE_LIMITS.depth) throw new ParseError(TOO_DEEP, offset);
    if (this.aliased > FILE_LIMITS.aliasedValues) {
      const limit = FILE_LIMITS.aliasedValues;
      throw new ParseError(`the aliases stand for more than ${limit} values`, offset);
    }
    return anchored.node;
  }

  private entries(yaml: YAMLMap, mapOffset: number, depth: number): SourceEntry[] {
    const entries = new Map<string, SourceEntry>();
    const inherited: SourceEntry[] = [];
    for (const pair of yaml.items) {
      const entry = this.entry(pair, mapOffset, depth);
      if (!entry) continue;
      const merges = entry.key === '<<' && isScalar(pair.key) && pair.key.type === 'PLAIN';
      if (merges) for (const each of this.inherit(entry)) inherited.push(each);
      else if (entries.has(entry.key)) this.diagnostics.push(duplicateKey(entry));
      else entries.set(entry.key, entry);
    }
    for (const entry of inherited) if (!entries.has(entry.key)) entries.set(entry.key, entry);
    return [...entries.values()];
  }

  private entry(pair: Pair, mapOffset: number, depth: number): SourceEntry | null {
    const key = this.convert(pair.key, mapOffset, depth);
    const offset = offsetOf(pair.key) ?? mapOffset;
    const value = this.convert(pair.value, offset, depth);
    if (key.kind !== 'scalar') {
      this.fail(offset, 'a key must be a word, not a list or a group of keys');
      return null;
    }
    const [, word, rest] = (pair.value === null && CRAMPED_PAIR.exec(key.text)) || [];
    if (word && rest) return { key: word.trim(), offset, value: textNode(rest, offset) };
    const anchored = anchorOf(pair.value) !== undefined;
    return { key: key.text.trim() || key.text, offset, value, anchored };
  }

  private inherit({ value, offset }: SourceEntry): SourceEntry[] {
    return (value.kind === 'list' ? value.items : [value]).flatMap((source) => {
      if (source.kind === 'map') return source.entries.map((each) => ({ ...each, merged: true }));
      this.fail(offset, '`<<` takes an alias of a group of keys, such as `<<: *common`');
      return [];
    });
  }

  private fail(offset: number, message: string): void {
    if (this.diagnostics.length > FILE_LIMITS.problems) throw new ParseError(message, offset);
    this.diagnostics.push({ severity: 'error', offset, message });
  }
}

export function duplicateKey({ key, offset }: SourceEntry): OffsetDiagnostic {
  return { severity: 'error', offset, message: `${quote(key)} is given twice; keep one of them` };
}

function scalarNode({ value, source, type }: Scalar, offset: number): SourceNode {
  const text = source ?? '';
  if (value === null || typeof value === 'number' || typeof value === 'boolean') {
    return { kind: 'scalar', offset, text, value };
  }
  const curly = type === 'PLAIN' ? CURLY_QUOTED.exec(text) : null;
  return textNode(curly?.[1] ?? curly?.[2] ?? text, offset);
}

function emptyNode(offset: number): SourceNode {
  return { kind: 'scalar', offset, text: '', value: null };
}

function offsetOf(yaml: unknown): number | undefined {
  return isAlias(yaml) || isScalar(yaml) || isMap(yaml) || isSeq(yaml)
    ? yaml.range?.[0]
    : undefined;
}

function anchorOf(yaml: unknown): string | undefined {
  return isScalar(yaml) || isMap(yaml) || isSeq(yaml) ? yaml.anchor : undefined;
}
