import { z } from 'zod';
import { kindOf, valueAt, type Path } from '#shared/content/editing';
import { accepts, branchOf, shapeOf, type Schema } from '#shared/content/reading/schema-shape';
import type { EditorSession } from '../session/session.svelte';
import type { FieldPlan } from './field-props';

/** The last key of a path that is not a list index. */
export function keyAt(path: Path): string {
  return String(path.findLast((step) => typeof step === 'string'));
}

function stepInto(schema: Schema, key: string | number): Schema | undefined {
  const shape = shapeOf(schema);
  if (shape.kind === 'object')
    return Object.hasOwn(shape.fields, key) ? shape.fields[key] : shape.rest;
  if (shape.kind === 'record') return shape.value;
  if (shape.kind === 'tuple') return shape.items[Number(key)];
  return shape.kind === 'list' ? shape.item : undefined;
}

/** The schema at a path in the open item, if there is one. */
export function schemaAt(session: EditorSession, path: Path): Schema | undefined {
  let schema: Schema | undefined = kindOf(session.model, session.ref.kind)?.schema;
  for (const [depth, key] of path.entries()) {
    schema &&= stepInto(branchOf(schema, valueAt(session.value, path.slice(0, depth))), key);
  }
  return schema;
}

/** The fields of a list's card or of a group, as the game arranges them. */
export function plansAt(
  session: EditorSession,
  path: Path,
  keys: string[],
  folds: boolean,
): FieldPlan[] {
  const { style, value } = session;
  const shown = style.keys?.(session, path, keys) ?? keys;
  const folded = (folds && style.folded?.(valueAt(value, path), shown, path)) || [];
  return shown.map((key) => ({ path: [...path, key], folded: folded.includes(key) }));
}

export function defaultOf(schema: Schema): unknown {
  return z.safeParse(schema, undefined).data;
}

/** Whether the value is optional and has no default. */
export function mayBeAbsent(schema: Schema): boolean {
  return accepts(schema, undefined) && defaultOf(schema) === undefined;
}

export function boundsOf(schema: Schema): { min: number; max: number } {
  const { minimum, exclusiveMinimum, maximum } = z.toJSONSchema(schema, { io: 'input' });
  const above = typeof exclusiveMinimum === 'number' ? exclusiveMinimum + 1 : -Infinity;
  return { min: minimum ?? above, max: maximum ?? Infinity };
}
