import { z } from 'zod';
import { isHolder, valueAt, type Path } from '../../../shared/editing';
import { accepts, fieldsOf, shapeOf, type Schema } from '../../../shared/formats/schema-shape';
import type { EditorSession } from '../frame/session.svelte';

/** The branch of a union that the value is on. Any other schema is its own only branch. */
export function branchOf(schema: Schema, value: unknown): Schema {
  const shape = shapeOf(schema);
  if (shape.kind !== 'union') return schema;
  const tag = shape.discriminator;
  const fits = (option: Schema): boolean => {
    const field = tag === null ? undefined : fieldsOf(option)[tag];
    if (field) return accepts(field, valueAt(value, [tag ?? '']));
    return (shapeOf(option).kind === 'object') === isHolder(value);
  };
  return shape.options.find(fits) ?? shape.options[0] ?? schema;
}

function stepInto(schema: Schema, key: string | number): Schema | undefined {
  const shape = shapeOf(schema);
  if (shape.kind === 'object') return shape.fields[key];
  if (shape.kind === 'record') return shape.value;
  if (shape.kind === 'tuple') return shape.items[Number(key)];
  return shape.kind === 'list' ? shape.item : undefined;
}

/** The schema of a place in the open item, if it has one. */
export function schemaAt(session: EditorSession, path: Path): Schema | undefined {
  let schema: Schema | undefined = session.model.kinds[session.ref.kind]?.schema;
  for (const [depth, key] of path.entries()) {
    schema &&= stepInto(branchOf(schema, valueAt(session.value, path.slice(0, depth))), key);
  }
  return schema;
}

export function defaultOf(schema: Schema): unknown {
  return z.safeParse(schema, undefined).data;
}

/** Whether leaving it out means something else than any value does. */
export function mayBeAbsent(schema: Schema): boolean {
  return accepts(schema, undefined) && defaultOf(schema) === undefined;
}

export function boundsOf(schema: Schema): { min: number; max: number } {
  const { minimum, exclusiveMinimum, maximum } = z.toJSONSchema(schema, { io: 'input' });
  const above = typeof exclusiveMinimum === 'number' ? exclusiveMinimum + 1 : -Infinity;
  return { min: minimum ?? above, max: maximum ?? Infinity };
}
