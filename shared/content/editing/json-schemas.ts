import { z } from 'zod';
import { fieldsOf, metaOf } from '../reading/schema-shape';
import type { ContentModel, PublishedSchema } from './model';

/** By the name that the `schema` command takes. */
export function publishedSchemas(models: readonly ContentModel[]): Record<string, PublishedSchema> {
  const entries = models.flatMap(
    ({ game, kinds, packSchema, commands }): [string, PublishedSchema][] => {
      if (commands?.jsonSchemas) {
        return Object.entries(commands.jsonSchemas).map(([name, published]) => {
          const isPack = Object.keys(kinds).every((kind) => kind in fieldsOf(published.schema));
          return [name, { ...published, isPack }];
        });
      }
      const schema = packSchema.extend({ game: z.literal(game).optional() });
      return [[game, { title: `Beadwheel content file: ${game}`, schema, isPack: true }]];
    },
  );
  return Object.fromEntries(entries);
}

type JsonSchema = z.core.JSONSchema.BaseSchema;

const VARIANT: JsonSchema = {
  type: 'object',
  properties: { extends: { type: 'string', description: 'The id of the item that this varies.' } },
  required: ['id'],
};

function withNothingRequired(schema: JsonSchema): JsonSchema {
  const fields = Object.entries(schema.properties ?? {}) as [string, JsonSchema][];
  if (fields.length === 0) return schema;
  const properties = fields.map(([key, field]) => [key, withNothingRequired(field)] as const);
  return { ...schema, required: undefined, properties: Object.fromEntries(properties) };
}

/** In a pack, settings and an item with `extends` may leave anything out. */
function withPatches(field: JsonSchema): JsonSchema {
  if (!field.items) return withNothingRequired(field);
  return {
    ...field,
    items: {
      if: { type: 'object', required: ['extends'] },
      then: VARIANT,
      else: field.items as JsonSchema,
    },
  };
}

/** A JSON Schema of the usual spelling, in the draft that text editors know best. */
export function writeJsonSchema({ title, schema, parts, isPack }: PublishedSchema): string {
  const metadata = z.registry<{ id: string }>();
  for (const [id, part] of Object.entries(parts ?? {})) metadata.add(part, { id });
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    metadata,
    reused: parts ? 'inline' : 'ref',
    override({ jsonSchema, zodSchema }) {
      const { title: label, description } = metaOf(zodSchema);
      Object.assign(jsonSchema, label && { title: label }, description && { description });
      delete jsonSchema.readOnly;
      delete jsonSchema.id;
    },
  });
  for (const [key, field] of Object.entries((isPack && rest.properties) || {})) {
    rest.properties![key] = withPatches(field as JsonSchema);
  }
  return `${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`;
}
