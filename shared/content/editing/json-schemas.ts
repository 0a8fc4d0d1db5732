import { z } from 'zod';
import { metaOf } from '../reading/schema-shape';
import type { ContentModel, PublishedSchema } from './model';

/** By the name that the `schema` command takes. */
export function publishedSchemas(models: readonly ContentModel[]): Record<string, PublishedSchema> {
  const entries = models.flatMap(({ game, packSchema, commands }): [string, PublishedSchema][] => {
    if (commands?.jsonSchemas) return Object.entries(commands.jsonSchemas);
    const schema = packSchema.extend({ game: z.literal(game).optional() });
    return [[game, { title: `Beadwheel content file: ${game}`, schema }]];
  });
  return Object.fromEntries(entries);
}

/** A JSON Schema of the usual spelling, in the draft that text editors know best. */
export function writeJsonSchema({ title, schema, parts }: PublishedSchema): string {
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
  return `${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`;
}
