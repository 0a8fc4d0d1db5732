import { printParseErrorCode, visit } from 'jsonc-parser';
import { FILE_LIMITS, TOO_DEEP, TOO_MANY_VALUES } from '../limits';
import type { ListNode, MapNode, SourceNode } from './source-node';
import { ParseError } from './yaml-tree';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a `,` is missing before this',
  ColonExpected: 'a `:` is missing before this',
  ValueExpected: 'a value is missing here',
  PropertyNameExpected: 'a key in double quotes is missing here',
  CloseBraceExpected: 'a `}` is missing; the file may be cut short',
  CloseBracketExpected: 'a `]` is missing; the file may be cut short',
  UnexpectedEndOfString: 'a quote is not closed; the file may be cut short',
  EndOfFileExpected: 'there is more after the end of the map',
};

/** Maps are too long for the YAML parser, which takes a hundred times as long over a number. */
export function parseJsonTree(text: string): SourceNode {
  const top: ListNode = { kind: 'list', offset: 0, items: [] };
  const open: (ListNode | MapNode)[] = [top];
  let [key, keyOffset, count] = ['', 0, 0];
  const add = (value: SourceNode): void => {
    if (++count > FILE_LIMITS.mapValues) throw new ParseError(TOO_MANY_VALUES, value.offset);
    const parent = open.at(-1) ?? top;
    if (parent.kind === 'list') parent.items.push(value);
    else parent.entries.push({ key, offset: keyOffset, value });
    if (value.kind === 'scalar') return;
    if (open.push(value) > FILE_LIMITS.depth + 1) throw new ParseError(TOO_DEEP, value.offset);
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => add({ kind: 'map', offset, entries: [] }),
      onArrayBegin: (offset) => add({ kind: 'list', offset, items: [] }),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (name, offset) => ([key, keyOffset] = [name, offset]),
      onLiteralValue: (value: string | number | boolean | null, offset) =>
        add({ kind: 'scalar', offset, text: String(value ?? ''), value }),
      onError(code, offset) {
        const cause = CAUSES[printParseErrorCode(code)] ?? 'check the quotes and commas here';
        throw new ParseError(`this is not valid JSON: ${cause}`, offset);
      },
    },
    { allowTrailingComma: true },
  );
  return top.items[0] ?? top;
}
