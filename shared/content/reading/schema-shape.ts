import { z } from 'zod';

export type Schema = z.core.$ZodType;
export type Fields = Readonly<Record<string, Schema>>;

/** What a schema wants to be given, under its defaults, transforms and other wrappers. */
export type Shape =
  | { kind: 'object'; fields: Fields; /** For any other key. */ rest?: Schema }
  | { kind: 'record'; key: Schema; value: Schema }
  | { kind: 'list'; item: Schema; min: number; max: number }
  | { kind: 'tuple'; items: readonly Schema[] }
  | { kind: 'union'; options: readonly Schema[]; discriminator: string | null }
  | { kind: 'keyword'; values: readonly z.core.util.Literal[] }
  | { kind: 'text' }
  | { kind: 'number' }
  | { kind: 'boolean' }
  | { kind: 'anything' };

const shapes = new WeakMap<Schema, Shape>();

export function shapeOf(schema: Schema): Shape {
  let shape = shapes.get(schema);
  if (!shape) shapes.set(schema, (shape = inspect(schema)));
  return shape;
}

function inspect(schema: Schema): Shape {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'object':
      return { kind: 'object', fields: def.shape, rest: restOf(def.catchall) };
    case 'record':
      return { kind: 'record', key: def.keyType, value: def.valueType };
    case 'array':
      return { kind: 'list', item: def.element, ...lengthBounds(def.checks ?? []) };
    case 'tuple':
      return { kind: 'tuple', items: def.items };
    case 'union': {
      const discriminator = 'discriminator' in def ? String(def.discriminator) : null;
      return { kind: 'union', options: def.options, discriminator };
    }
    case 'enum':
      return { kind: 'keyword', values: Object.values(def.entries) };
    case 'literal':
      return { kind: 'keyword', values: def.values };
    case 'string':
      return { kind: 'text' };
    case 'number':
    case 'boolean':
      return { kind: def.type };
    case 'pipe':
      return shapeOf(inputOf(def));
    case 'lazy':
      return shapeOf(def.getter());
    default:
      return 'innerType' in def ? shapeOf(def.innerType) : { kind: 'anything' };
  }
}

/** A loose or strict object has a catchall too, but it says nothing of the values. */
function restOf(catchall: Schema | undefined): Schema | undefined {
  return catchall && shapeOf(catchall).kind !== 'anything' ? catchall : undefined;
}

/** A preprocessing step takes anything, so what counts is the schema behind it. */
function inputOf(pipe: z.core.$ZodPipeDef): Schema {
  return pipe.in._zod.def.type === 'transform' ? pipe.out : pipe.in;
}

function lengthBounds(checks: readonly z.core.$ZodCheck<never>[]): { min: number; max: number } {
  const bounds = { min: 0, max: Infinity };
  for (const check of checks) {
    const { def } = (check as z.core.$ZodChecks)._zod;
    if (def.check === 'min_length') bounds.min = def.minimum;
    if (def.check === 'max_length') bounds.max = def.maximum;
  }
  return bounds;
}

export function fieldsOf(schema: Schema): Fields {
  const shape = shapeOf(schema);
  if (shape.kind === 'list') return fieldsOf(shape.item);
  return shape.kind === 'object' ? shape.fields : {};
}

/** An id inside a longer text, such as a formula. */
export interface IdInText {
  kinds: string[];
  id: string;
  span: [start: number, end: number];
  /** It stands without quotes, so hyphens and spaces are written as `_`. */
  isWord?: boolean;
}

/** What a schema says of itself with `.meta()`. */
export interface SchemaMeta {
  title?: string;
  description?: string;
  examples?: unknown[];
  /** The kinds of item that a text names. */
  refersTo?: string | string[];
  /** On a record's key: messages name the entry by it, as in "state `idle`". */
  namesEntry?: boolean;
  /** On an object's catchall: the kind of item that its key names. */
  keyRefersTo?: string;
  /** The ids inside a text, from first to last. */
  idsIn?: (text: string) => IdInText[];
  /** An earlier release did not know this key, so a value of another type is passed over. */
  added?: boolean;
  /** The text names a file of the user's. */
  file?: 'picture' | 'font';
  /** The text is a formula, for a test or for a number. */
  formula?: 'test' | 'number';
}

const metas = new WeakMap<Schema, SchemaMeta>();

/** The metadata of a schema and of those that it wraps. The outermost wins. */
export function metaOf(schema: Schema): SchemaMeta {
  const known = metas.get(schema);
  if (known) return known;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const inner = def.type === 'pipe' ? inputOf(def) : 'innerType' in def && def.innerType;
  const meta = {
    ...(inner && metaOf(inner)),
    ...(z.globalRegistry.get(schema) as SchemaMeta | undefined),
  };
  metas.set(schema, meta);
  return meta;
}

/** The branch of a union that the value is on. Any other schema is its own only branch. */
export function branchOf(schema: Schema, value: unknown): Schema {
  const shape = shapeOf(schema);
  if (shape.kind !== 'union') return schema;
  const tag = shape.discriminator;
  const isGroup = typeof value === 'object' && value !== null && !Array.isArray(value);
  const resembles = (option: Schema): boolean => {
    const field = tag === null ? undefined : fieldsOf(option)[tag];
    if (field) return isGroup && accepts(field, (value as Record<string, unknown>)[tag ?? '']);
    return (shapeOf(option).kind === 'object') === isGroup;
  };
  const alike = shape.options.filter(resembles);
  const exact = alike.length > 1 && alike.find((option) => accepts(option, value));
  const option = exact || (alike[0] ?? shape.options[0]);
  return option ? branchOf(option, value) : schema;
}

export function accepts(schema: Schema, value: unknown): boolean {
  return z.safeParse(schema, value).success;
}

export function isOptional(schema: Schema): boolean {
  return schema._zod.optin !== undefined;
}

/** Two sets of stand-ins that differ, so that what either one causes can be told apart. */
export const STAND_INS = [
  { text: '?', numbers: [1, 2, 0] },
  { text: '¿', numbers: [99, 9, 2, 1, 0] },
] as const;
export type StandIns = (typeof STAND_INS)[number];

/** A value that the schema takes, to stand where a faulty one was while the rest is checked. */
export function standIn(schema: Schema, choices: StandIns): unknown {
  const shape = shapeOf(schema);
  switch (shape.kind) {
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.fields)
          .filter(([, field]) => !isOptional(field))
          .map(([key, field]) => [key, standIn(field, choices)]),
      );
    case 'record':
      return {};
    case 'list':
      return Array.from({ length: shape.min }, () => standIn(shape.item, choices));
    case 'tuple':
      return shape.items.map((item) => standIn(item, choices));
    case 'union':
      return shape.options[0] && standIn(shape.options[0], choices);
    case 'keyword':
      return shape.values[0];
    case 'text':
      return accepts(schema, choices.text) ? choices.text : metaOf(schema).examples?.[0];
    case 'number':
      return [...choices.numbers, 10, 100].find((number) => accepts(schema, number));
    case 'boolean':
      return false;
    case 'anything':
      return null;
  }
}
