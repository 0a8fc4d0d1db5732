import { isRecord, singular } from '#shared/kernel';
import { valueAt, type Path } from '../editing/data';
import { flatten } from '../editing/flat-keys';
import type { ItemValue } from '../packs/pack-format';
import { fieldNamed } from '../reading/conform';
import { fieldsOf, metaOf, shapeOf, type Schema } from '../reading/schema-shape';

export interface Column {
  /** Such as `attack.power`. */
  key: string;
  path: string[];
  schema: Schema;
}

/** Entries inside an item that make a table of their own, such as a monster's states. */
export interface Part {
  key: string;
  /** What one entry is called, and the header of the column that names it. */
  noun: string;
  schema: Schema;
  /** The entries go by name, not by their place in a list. */
  isNamed: boolean;
}

/** An item, or one entry of its part. */
export interface Row {
  item: ItemValue;
  /** From the item to the row's values. Empty for the item itself. */
  path: Path;
}

export function partsOf(schema: Schema): Part[] {
  return Object.entries(fieldsOf(schema)).flatMap(([key, field]) => {
    const shape = shapeOf(field);
    const isNamed = shape.kind === 'record' && metaOf(shape.key).namesEntry === true;
    const entry = isNamed ? shape.value : shape.kind === 'list' && shape.item;
    if (!entry || shapeOf(entry).kind !== 'object') return [];
    return [{ key, noun: singular(key), schema: entry, isNamed }];
  });
}

export function rowsOf(item: ItemValue, part?: Part): Row[] {
  if (!part) return [{ item, path: [] }];
  const names = Object.keys(valueAt(item, [part.key]) ?? {});
  return names.map((name) => ({ item, path: [part.key, part.isNamed ? name : Number(name)] }));
}

/** A union's options, however they nest. Any other schema is its own only option. */
export function optionsOf(schema: Schema): Schema[] {
  const shape = shapeOf(schema);
  return shape.kind === 'union' ? shape.options.flatMap(optionsOf) : [schema];
}

export function takes(schema: Schema, kind: ReturnType<typeof shapeOf>['kind']): boolean {
  return optionsOf(schema).some((option) => shapeOf(option).kind === kind);
}

function stepInto(schema: Schema, word: string): [string, Schema] | undefined {
  for (const shape of optionsOf(schema).map(shapeOf)) {
    if (shape.kind === 'record' && word !== '__proto__') return [word, shape.value];
    if (shape.kind !== 'object') continue;
    const name = fieldNamed(word, shape.fields);
    if (name) return [name, shape.fields[name]!];
  }
  return undefined;
}

/** The column that a key such as `Attack.Power` means, if the schema has such a place. */
export function columnAt(root: Schema, key: string): Column | undefined {
  const path: string[] = [];
  let schema = root;
  for (const word of key.split('.')) {
    const step = stepInto(schema, word);
    if (!step) return undefined;
    path.push(step[0]);
    schema = step[1];
  }
  return { key: path.join('.'), path, schema };
}

/** The name first, then numbers and other short values, then text, and lists last. */
function rankOf({ key, schema }: Column): number {
  if (key === 'id' || key === 'name') return key === 'id' ? 0 : 1;
  if (takes(schema, 'list') || takes(schema, 'record')) return 5;
  if (takes(schema, 'number')) return key.includes('.') ? 3 : 2;
  return takes(schema, 'text') ? 4 : 3.5;
}

/** The nested keys that these values use, apart from those of their parts. */
export function keysUsed(root: Schema, values: readonly unknown[]): Set<string> {
  const withoutParts = Object.fromEntries(partsOf(root).map(({ key }) => [key, undefined]));
  const used = new Set<string>();
  for (const value of values.filter(isRecord)) {
    for (const key of flatten({ ...value, ...withoutParts }).keys()) used.add(key);
  }
  return used;
}

/** The schema's plain fields, and the nested keys that are used. A part stays one column. */
export function columnsOf(root: Schema, used: ReadonlySet<string>): Column[] {
  const parts = partsOf(root).map(({ key }) => key);
  const keysOf = (schema: Schema, prefix: string): string[] =>
    Object.entries(fieldsOf(schema)).flatMap(([name, field]) => {
      const key = prefix + name;
      const below = [...used].filter((each) => each.startsWith(`${key}.`));
      const { kind } = shapeOf(field);
      if (kind === 'object') return below.length > 0 ? keysOf(field, `${key}.`) : [];
      const isPlain = below.length === 0 && (kind !== 'record' || parts.includes(key));
      return isPlain || used.has(key) ? [key, ...below] : below;
    });
  return keysOf(root, '')
    .filter((key) => key !== 'extends')
    .flatMap((key) => columnAt(root, key) ?? [])
    .sort((a, b) => rankOf(a) - rankOf(b));
}
