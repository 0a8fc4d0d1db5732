import {
  accepts,
  metaOf,
  shapeOf,
  type Schema,
  type Shape,
} from '#shared/content/reading/schema-shape';

export type Widget =
  | Exclude<Shape['kind'], 'keyword' | 'union'>
  | 'prose'
  | 'select'
  | 'chips'
  | 'numbers'
  | 'counts'
  | 'quantity'
  | 'icon'
  | 'file'
  | 'colour';

/** Text that may be longer than this is edited in a text area. */
const A_LINE = 'x'.repeat(200);

/** A number that may also be a word or a formula. */
export function isQuantity(schema: Schema): boolean {
  const shape = shapeOf(schema);
  const kinds = shape.kind === 'union' ? shape.options.map((each) => shapeOf(each).kind) : [];
  return kinds.includes('number') && kinds.every((kind) => /^(number|text|keyword)$/.test(kind));
}

/** The schema of a text that is a formula, or of the formula that may stand for a number. */
export function formulaIn(schema: Schema): Schema | undefined {
  const shape = shapeOf(schema);
  return (shape.kind === 'union' ? shape.options : [schema]).find((each) => metaOf(each).formula);
}

/** `schema` must not be a union. `hasOptions` refers to a list's members and a record's keys. */
export function widgetFor(key: string, schema: Schema, hasOptions: boolean): Widget {
  const shape = shapeOf(schema);
  if (shape.kind === 'list') {
    if (hasOptions) return 'chips';
    return shapeOf(shape.item).kind === 'number' ? 'numbers' : 'list';
  }
  if (shape.kind === 'record' && hasOptions && shapeOf(shape.value).kind === 'number')
    return 'counts';
  if (hasOptions || shape.kind === 'keyword') return 'select';
  if (shape.kind === 'union') return 'anything';
  if (shape.kind !== 'text') return shape.kind;
  if (metaOf(schema).file) return 'file';
  if (key === 'icon' || key === 'portrait') return 'icon';
  if (/^#[0-9a-f]{6}$/i.test(String(metaOf(schema).examples?.[0]))) return 'colour';
  return accepts(schema, A_LINE) ? 'prose' : 'text';
}
