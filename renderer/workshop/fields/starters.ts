import { z } from 'zod';
import type { Path } from '#shared/content/editing';
import {
  accepts,
  isOptional,
  metaOf,
  shapeOf,
  type Schema,
} from '#shared/content/reading/schema-shape';
import type { EditorSession } from '../session/session.svelte';
import { optionsAt } from './options';

/** A small valid initial value for a path. */
export function starterAt(session: EditorSession, path: Path, schema: Schema): unknown {
  const bare = bareValue(session, path, schema);
  return z.safeParse(schema, bare).data ?? bare;
}

function bareValue(session: EditorSession, path: Path, schema: Schema): unknown {
  const shape = shapeOf(schema);
  switch (shape.kind) {
    case 'object': {
      const needed = Object.entries(shape.fields).filter(([, field]) => !isOptional(field));
      return Object.fromEntries(
        needed.map(([key, field]) => [key, bareValue(session, [...path, key], field)]),
      );
    }
    case 'union':
      return shape.options[0] && bareValue(session, path, shape.options[0]);
    case 'tuple':
      return shape.items.map((item, at) => bareValue(session, [...path, at], item));
    case 'number':
      return [1, 0, 2].find((number) => accepts(schema, number));
    case 'keyword':
    case 'text':
      return (
        optionsAt(session, path, schema)?.[0]?.value ??
        metaOf(schema).examples?.[0] ??
        (path.at(-1) === 'name' ? 'Unnamed' : 'new')
      );
    case 'list':
      return Array.from({ length: shape.min }, (_, at) =>
        bareValue(session, [...path, at], shape.item),
      );
    case 'boolean':
      return false;
    default:
      return {};
  }
}
