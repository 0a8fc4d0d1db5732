import { stringify } from 'yaml';
import { refuse, type Refusal } from '#shared/kernel';
import { quote } from '../diagnostics';
import { valueAt } from '../editing/data';
import { isSpread } from '../editing/flat-keys';
import { accepts, shapeOf, type Schema } from '../reading/schema-shape';
import { textNode, type SourceNode } from '../reading/source-node';
import { parseYaml } from '../reading/yaml-syntax';
import {
  columnsOf,
  keysUsed,
  optionsOf,
  rowsOf,
  takes,
  type Column,
  type Part,
  type Row,
} from './columns';
import type { ItemValue } from '../packs/pack-format';
import { textOf, type Cell, type Sheet, type SpoiltCell } from './sheet';

const isWord = (value: unknown): boolean =>
  typeof value === 'number' || (typeof value === 'string' && /^[^\s,;[{][^,;\n]*$/.test(value));

/** A list of words is written `a, b`, and anything deeper as one line of YAML. */
export function cellAt({ item, path }: Row, column: Column): Cell {
  const value = valueAt(item, [...path, ...column.path]) ?? null;
  if (typeof value !== 'object' || value === null) return value as Cell;
  if (Array.isArray(value) && value.every(isWord)) return value.join(', ') || null;
  const shape = shapeOf(column.schema);
  const isPart = shape.kind === 'record' && shapeOf(shape.value).kind === 'object';
  if (isSpread(value) && (!isPart || Object.keys(value).length === 0)) return null;
  return stringify(value, {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    aliasDuplicateObjects: false,
    // Without them the reader would take typographic quotation marks for mistyped ones.
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  }).trim();
}

/** A header and a row for each item, or for each entry of the items' part. */
export function sheetOf(schema: Schema, items: readonly ItemValue[], part?: Part): Cell[][] {
  const rows = items.flatMap((item) => rowsOf(item, part));
  const values = rows.map(({ item, path }) => valueAt(item, path));
  const root = part?.schema ?? schema;
  const columns = columnsOf(root, keysUsed(root, values));
  return [
    [...(part ? ['id', part.noun] : []), ...columns.map(({ key }) => key)],
    ...rows.map((row) => [
      ...(part ? [row.item.id, row.path[1]!] : []),
      ...columns.map((column) => cellAt(row, column)),
    ]),
  ];
}

export function isWhole(schema: Schema): boolean {
  return !accepts(schema, 0.5) && !accepts(schema, 1.5);
}

const GROUPED = /^[+-]?[1-9]\d{0,2}([.,\s'’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const UNGROUPED = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;

/** Null for text that is no number. `1,000` is read by the file's decimal mark and by the field. */
function readNumber(text: string, schema: Schema, decimal: string): number | Refusal | null {
  const digits = text.normalize('NFKC').replace(/^[−–]/, '-');
  const separator = GROUPED.exec(digits)?.[1];
  const asDecimal = UNGROUPED.test(digits) ? Number(digits.replace(',', '.')) : null;
  if (!separator) return asDecimal;
  const asGrouped = Number(digits.replaceAll(separator, '').replace(',', '.'));
  if (asDecimal === null) return asGrouped;
  const isDecimal = separator === decimal;
  if (isDecimal !== isWhole(schema)) return isDecimal ? asDecimal : asGrouped;
  return refuse(`${quote(text)} may mean ${asDecimal} or ${asGrouped}; write one of those`);
}

function movedTo(node: SourceNode, offset: number): SourceNode {
  if (node.kind === 'scalar') return { ...node, offset };
  if (node.kind === 'list') {
    return { ...node, offset, items: node.items.map((item) => movedTo(item, offset)) };
  }
  const entries = node.entries.map((each) => ({
    ...each,
    offset,
    value: movedTo(each.value, offset),
  }));
  return { ...node, offset, entries };
}

/** What a cell says where this schema is wanted, as if it stood in a YAML file. */
export function nodeOfCell(
  cell: Cell | SpoiltCell,
  schema: Schema,
  { offset, decimal }: { offset: number; decimal: Sheet['decimal'] },
): SourceNode | Refusal {
  const text = textOf(cell).trim();
  if (typeof cell === 'object' && cell) return refuse(`${quote(text)} ${cell.fault}`);
  if (takes(schema, 'number')) {
    const value = typeof cell === 'number' ? cell : readNumber(text, schema, decimal);
    if (typeof value === 'number') return { kind: 'scalar', offset, text, value };
    if (value) return value;
  }
  const kinds = optionsOf(schema).map((option) => shapeOf(option).kind);
  const isList = kinds.includes('list') || kinds.includes('tuple');
  if (/^[[{]/.test(text) && kinds.some((kind) => kind !== 'text')) {
    const { root, diagnostics } = parseYaml(text);
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (root && !error) return movedTo(root, offset);
    return refuse(`${quote(text)} cannot be read: ${error?.message}`);
  }
  const words = text.split(/[,;\n]/).flatMap((word) => word.trim() || []);
  if (!isList || (words.length === 1 && kinds.length > 1)) return textNode(text, offset);
  return { kind: 'list', offset, items: words.map((word) => textNode(word, offset)) };
}
