import { decodeText } from '../files/encoding';
import { describeOversize, FILE_LIMITS } from '../limits';
import { parseJsonTree } from './json-tree';
import { fileError, type FileDiagnostic } from '../diagnostics';
import { toData, type OffsetDiagnostic, type SourceNode } from './source-node';
import { parseYaml, withPlainSpacing, type Syntax } from './yaml-syntax';
import { ParseError } from './yaml-tree';

/** A YAML or JSON file, parsed but not yet checked against a schema. */
export interface Source {
  file: string;
  /** Null if it could not be parsed. */
  root: SourceNode | null;
  problems: FileDiagnostic[];
  place(diagnostic: OffsetDiagnostic): FileDiagnostic;
}

const TAB_WIDTHS = [2, 4, 8];
const INDENT = /^[ \t]*(?:-[ \t]+)*/gm;

export function readSource(file: string, bytes: Uint8Array): Source {
  if (bytes.length > FILE_LIMITS.contentBytes) {
    return unreadable(file, describeOversize(bytes.length, FILE_LIMITS.contentBytes));
  }
  const decoded = decodeText(bytes);
  if ('reason' in decoded) return unreadable(file, decoded.reason);
  if (/^\s*<[?!a-z]/i.test(decoded.text)) {
    return unreadable(file, 'this is XML or HTML, not YAML or JSON');
  }
  const written = tidy(decoded.text);
  const { text, root, diagnostics } = parseLongJson(written) ?? parseWithTabs(written);
  const place = placer(file, text, written);
  return { file, root, problems: diagnostics.map(place), place };
}

export function unreadable(file: string, reason: string): Source {
  return { file, root: null, problems: [fileError(file, reason)], place: placer(file, '', '') };
}

/** Clears away what comes along when text is pasted from a page or a word processor. */
function tidy(text: string): string {
  const plain = text.replace(/^```\w*[^\S\n]*$/gm, '');
  const isJson = /^\s*(?:[{[]|\/\/)/.test(plain);
  return withPlainSpacing(isJson ? plain.replace(/^[^\S\n]*\/\/.*$/gm, '') : plain);
}

const LONG_TEXT = 32_000;

/** Much quicker than the YAML parser. Null if there is anything to report, which that one does. */
function parseLongJson(text: string): (Syntax & { text: string }) | null {
  if (text.length < LONG_TEXT || !/^\s*[{[]/.test(text)) return null;
  try {
    const root = parseJsonTree(text);
    return repeatsAKey(root) ? null : { text, root, diagnostics: [] };
  } catch (error) {
    if (error instanceof ParseError) return null;
    throw error;
  }
}

function repeatsAKey(node: SourceNode): boolean {
  if (node.kind !== 'map') return node.kind === 'list' && node.items.some(repeatsAKey);
  const keys = new Set(node.entries.map(({ key }) => key));
  return keys.size < node.entries.length || node.entries.some(({ value }) => repeatsAKey(value));
}

/** YAML forbids indenting with tabs. They are accepted if every usual width reads the same. */
function parseWithTabs(written: string): Syntax & { text: string } {
  const asWritten = { ...parseYaml(written), text: written };
  if (asWritten.root || !/^[ -]*\t/m.test(written)) return asWritten;
  const attempts = TAB_WIDTHS.map((width) => {
    const text = written.replace(INDENT, (indent) => expandTabs(indent, width));
    return { ...parseYaml(text), text };
  });
  const readings = attempts.flatMap(({ root }) => (root ? JSON.stringify(toData(root)) : []));
  if (new Set(readings).size > 1) return asWritten;
  const fewestErrors = attempts.reduce((a, b) =>
    b.diagnostics.length < a.diagnostics.length ? b : a,
  );
  return attempts.find(({ root }) => root) ?? fewestErrors;
}

function expandTabs(indent: string, width: number): string {
  return indent
    .split('\t')
    .reduce((done, part) => done + ' '.repeat(width - (done.length % width)) + part);
}

/** `text` was parsed; it differs from `written` at most in the indentation of its lines. */
export function placer(file: string, text: string, written: string): Source['place'] {
  let lines: { start: number; growth: number }[] | undefined;
  return ({ severity, offset, message }) => {
    lines ??= measureLines(text, written);
    let [low, high] = [0, lines.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((lines[middle]?.start ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    const { start = 0, growth = 0 } = lines[low] ?? {};
    const column = Math.max(1, offset - start - growth + 1);
    return { severity, file, line: low + 1, column, message };
  };
}

function measureLines(text: string, written: string): { start: number; growth: number }[] {
  const writtenLines = written.split('\n');
  let next = 0;
  return text.split('\n').map((line, index) => {
    const start = next;
    next += line.length + 1;
    return { start, growth: line.length - (writtenLines[index]?.length ?? 0) };
  });
}
