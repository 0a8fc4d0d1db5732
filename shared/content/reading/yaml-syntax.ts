import { Composer, CST, Lexer, Parser, type ErrorCode, type YAMLError } from 'yaml';
import { FILE_LIMITS, TOO_DEEP } from '../limits';
import { isEmpty, type OffsetDiagnostic, type SourceNode } from './source-node';
import { ParseError, YamlTree } from './yaml-tree';

export interface Syntax {
  /** Null if the text is not well-formed. Several documents are a list. */
  root: SourceNode | null;
  diagnostics: OffsetDiagnostic[];
}

const MISALIGNED = 'this line does not line up with the others of its group; check its indentation';
const RUN_ON =
  'a key and its value run into each other here; check the indentation and the `: ` after ' +
  'each key, and put text that holds `: ` in quotes';
const NEEDS_QUOTES = 'text that starts with this character must be put in quotes';

const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: MISALIGNED,
  BLOCK_AS_IMPLICIT_KEY: RUN_ON,
  MULTILINE_IMPLICIT_KEY: RUN_ON,
  BLOCK_IN_FLOW: 'a `,` or a closing bracket is missing near here',
  BAD_SCALAR_START: NEEDS_QUOTES,
  TAG_RESOLVE_FAILED: NEEDS_QUOTES,
  BAD_DQ_ESCAPE: 'inside double quotes a backslash must be doubled; or use single quotes',
  TAB_AS_INDENT: 'tabs leave it unclear how far this line is indented; indent with spaces',
};

/** These share their codes with other errors, so they are matched by the library's message. */
const CAUSES_BY_WORDING: [RegExp, string][] = [
  [/end with a \]/, 'a `[` before this place is not closed with `]`'],
  [/end with a \}/, 'a `{` before this place is not closed with `}`'],
  [/closing .?quote/, 'a quote before this place is not closed'],
  [/Missing , /, 'a `,` is missing before this'],
  [/Unexpected , /, 'there is a `,` too many here'],
  [/followed by map values/, 'this line needs a key and a value, as in `key: value`'],
  [/Comments must be separated/, 'put a space before the `#` of a comment, or the text in quotes'],
  [/without - indicator|on a block sequence/, MISALIGNED],
];

export function parseYaml(text: string): Syntax {
  const composer = new Composer({
    schema: 'core',
    merge: false,
    resolveKnownTags: false,
    // The library's own check takes quadratic time.
    uniqueKeys: false,
  });
  try {
    const documents = [...composer.compose(tokens(text), true, text.length)];
    const errors = documents.flatMap((document) => [
      ...document.errors,
      // An unknown tag would swallow text such as `!..#` without a word.
      ...document.warnings.filter((warning) => warning.code === 'TAG_RESOLVE_FAILED'),
    ]);
    if (errors.length > 0) return { root: null, diagnostics: explain(errors, text) };
    const tree = new YamlTree(text);
    const items = documents
      .map((document) => tree.convert(document.contents, 0))
      .filter((node) => !isEmpty(node));
    const root: SourceNode | undefined =
      items.length > 1 ? { kind: 'list', offset: 0, items } : items[0];
    if (root || tree.diagnostics.length > 0)
      return { root: root ?? null, diagnostics: tree.diagnostics };
    return failure(0, 'the file is empty');
  } catch (error) {
    if (error instanceof ParseError) return failure(error.offset, error.message);
    throw error;
  }
}

const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f]/g;
const ZERO_WIDTH = /[\u200b\u2060\ufeff]/g;
const ANY_ODD = /[\u00a0\u2000-\u200b\u202f\u2060\ufeff]/g;
/** What the lexer yields besides the text itself. */
export const MARKERS: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/**
 * Pasted text brings no-break and zero-width spaces, which YAML does not take for spaces. Those
 * between values become plain ones, and those inside a value stay.
 */
export function withPlainSpacing(pasted: string): string {
  if (pasted.search(ANY_ODD) < 0) return pasted;
  const plain = (text: string): string => text.replace(ODD_SPACES, ' ').replace(ZERO_WIDTH, '');
  // With no plain space at all, every space was converted by pasting.
  if (!pasted.includes(' ') && pasted.includes(':\u00a0')) return plain(pasted);
  const text = pasted.replace(/^(?:[^\S\n]|[\u200b\u2060-])+/gm, plain);
  let [result, offset, previous] = ['', 0, ''];
  for (const lexeme of new Lexer().lex(text.replace(ANY_ODD, ' '))) {
    const isValue = previous === CST.SCALAR || /^["']/.test(lexeme);
    previous = lexeme;
    if (MARKERS.includes(lexeme) && text[offset] !== lexeme) continue;
    const written = text.slice(offset, (offset += lexeme.length));
    result += isValue ? written : lexeme;
  }
  return result;
}

function failure(offset: number, message: string): Syntax {
  return { root: null, diagnostics: [{ severity: 'error', offset, message }] };
}

/** Stops at once in a file that nests too deep, or that is plainly not YAML. */
function* tokens(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let strays = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error' && ++strays > FILE_LIMITS.problems) return;
    }
    if (parser.stack.length > FILE_LIMITS.depth + 2) throw new ParseError(TOO_DEEP, parser.offset);
  }
  yield* parser.end();
}

/** One mistake causes further errors, so each line is reported once. */
function explain(errors: YAMLError[], text: string): OffsetDiagnostic[] {
  const diagnostics: OffsetDiagnostic[] = [];
  let explainedUpTo = -1;
  for (const error of errors.sort((a, b) => a.pos[0] - b.pos[0])) {
    const [offset] = error.pos;
    const worded = CAUSES_BY_WORDING.find(([wording]) => wording.test(error.message))?.[1];
    const message = worded ?? CAUSES[error.code];
    if (offset <= explainedUpTo || (!message && diagnostics.length > 0)) continue;
    const lineEnd = text.indexOf('\n', offset);
    explainedUpTo = lineEnd < 0 ? text.length : lineEnd;
    const general = 'this is not valid YAML or JSON; check indentation, brackets and quotes';
    diagnostics.push({ severity: 'error', offset, message: message ?? general });
  }
  return diagnostics;
}
