import {
  Document,
  isCollection,
  isPair,
  isScalar,
  Lexer,
  visit,
  type Scalar,
  type ToStringOptions,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { z } from 'zod';
import { canonicalJson, isRecord } from '#shared/kernel';
import type { PackData, PackFormat } from './pack-format';
import { parentIdOf } from './inheritance';
import { accepts, branchOf, shapeOf, type Fields, type Schema } from '../reading/schema-shape';
import { MARKERS } from '../reading/yaml-syntax';

/** A content file: keys in the schema's order, no defaults, unknown keys last. */
export function writePackYaml(
  pack: PackData,
  format: Pick<PackFormat, 'game' | 'packSchema' | 'omitsGameKey'>,
): string {
  const heading = format.omitsGameKey ? '' : `game: ${format.game}\n`;
  const ordered = trimmed(pack, format.packSchema) as Map<string, unknown>;
  for (const [key, field] of Object.entries<Schema>(format.packSchema.shape)) {
    const isPartial = isRecord(pack[key]) && !accepts(field, pack[key]);
    if (isPartial) ordered.set(key, trimmed(pack[key], field, true));
  }
  return heading + styled(ordered);
}

export function writeYaml(data: unknown, schema: Schema): string {
  return styled(trimmed(data, schema));
}

function styled(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar: (_key, node) => quoteIfOdd(node),
    Collection(_key, node, ancestors) {
      const parent = ancestors.at(-1);
      const name = isPair(parent) && isScalar(parent.key) ? parent.key.value : null;
      if (name === 'rows') {
        for (const row of node.items) if (isScalar(row)) row.type = 'QUOTE_SINGLE';
      } else if (name !== 'legend' && ancestors.length > 1) node.flow = fitsOnALine(node);
    },
  });
  return printYaml(document);
}

export function printYaml(document: Document, style: ToStringOptions = {}): string {
  const text = document.toString({
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
    ...style,
  });
  if (text.search(INVISIBLE) < 0) return text;
  const escape = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  // An escape means something only in double quotes. What was typed elsewhere stays as it is.
  return [...new Lexer().lex(text)]
    .filter((lexeme) => !MARKERS.includes(lexeme))
    .map((lexeme) => (lexeme.startsWith('"') ? lexeme.replace(INVISIBLE, escape) : lexeme))
    .join('');
}

/** Escaped, since the reader would clean them away as left over from pasting. */
const INVISIBLE = /[\x7f-\xa0\u2000-\u200b\u2028\u2029\u202f\u2060\ufeff\ufffe\uffff]/g;
const UNPRINTABLE = /[^\P{Cc}\n]|\p{Cs}|^\s|\s$|^[“„‘]|^<<$| \n/u;

function quoteIfOdd(node: Scalar): void {
  if (typeof node.value !== 'string') return;
  if (UNPRINTABLE.test(node.value) || node.value.search(INVISIBLE) >= 0) node.type = 'QUOTE_DOUBLE';
}

const LONGEST_FLOW = 72;

/** Short groups of plain values stay on one line, as people write them. Items never do. */
function fitsOnALine(node: YAMLMap | YAMLSeq): boolean {
  const holdsItems = (each: YAMLMap | YAMLSeq): boolean =>
    each.items.some(
      (item) => isCollection(item) && (item.has('name') || item.has('extends') || holdsItems(item)),
    );
  const isMap = node.items.some(isPair);
  const nests = node.items.some((item) => isPair(item) && isCollection(item.value));
  if ((isMap && (node.has('name') || node.has('extends'))) || holdsItems(node)) return false;
  const text = JSON.stringify(node.toJSON());
  return text.length <= LONGEST_FLOW && !text.includes('\\n') && !(nests && /:\[?\{/.test(text));
}

/**
 * The data in the schema's order and without what the schema would fill in. In a patch a default
 * stays, since it overrides the parent's value.
 */
function trimmed(value: unknown, schema: Schema, isPatch = false): unknown {
  const shape = shapeOf(schema);
  if (shape.kind === 'list' && Array.isArray(value)) {
    return value.map((item) => trimmed(item, shape.item));
  }
  if (!isRecord(value)) return value;
  if (shape.kind === 'object') {
    if (!parentIdOf(value)) return trimmedObject(value, shape.fields, isPatch);
    return trimmedObject(value, { id: z.string(), extends: z.string(), ...shape.fields }, true);
  }
  if (shape.kind === 'record') {
    return new Map(
      Object.entries(value).map(([key, item]) => [key, trimmed(item, shape.value, isPatch)]),
    );
  }
  return shape.kind === 'union' ? trimmed(value, branchOf(schema, value), isPatch) : value;
}

function trimmedObject(
  value: Record<string, unknown>,
  fields: Fields,
  isPatch: boolean,
): Map<string, unknown> {
  const known = Object.entries(fields).flatMap(([key, field]) => {
    const isLeftOut = isPatch ? value[key] === undefined : isDefault(value[key], field);
    return isLeftOut ? [] : [[key, trimmed(value[key], field, isPatch)] as const];
  });
  const unknown = Object.entries(value)
    .filter(([key, item]) => !Object.hasOwn(fields, key) && item !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map([...known, ...unknown]);
}

const defaults = new WeakMap<Schema, string | undefined>();

function isDefault(value: unknown, field: Schema): boolean {
  if (value === undefined) return true;
  if (!defaults.has(field)) defaults.set(field, canonicalJson(z.safeParse(field, undefined).data));
  const fallback = defaults.get(field);
  return fallback !== undefined && fallback === canonicalJson(value);
}
