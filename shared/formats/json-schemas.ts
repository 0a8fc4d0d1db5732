import { z } from 'zod';
import {
  attackSchema,
  beadCountsSchema,
  buildSchema,
  effectsSchema,
  pointSchema,
  situationSchema,
  statBonusesSchema,
} from '../games/battle/schema';
import { packFileSchema } from './pack-file';

const PUBLISHED = {
  pack: { title: 'Beadwheel content file', schema: packFileSchema },
  situation: { title: 'Beadwheel situation', schema: situationSchema },
};

export type SchemaName = keyof typeof PUBLISHED;
export const SCHEMA_NAMES = Object.keys(PUBLISHED) as SchemaName[];

/** Written once and referred to, under names that stay the same from version to version. */
const SHARED_PARTS = {
  attack: attackSchema,
  beads: beadCountsSchema,
  build: buildSchema,
  effects: effectsSchema,
  stats: statBonusesSchema,
  tile: pointSchema,
};

/** A JSON Schema of the usual spelling, in the draft that text editors know best. */
export function writeJsonSchema(name: SchemaName): string {
  const { title, schema } = PUBLISHED[name];
  const metadata = z.registry<{ id: string }>();
  for (const [id, part] of Object.entries(SHARED_PARTS)) metadata.add(part, { id });
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    metadata,
    override({ jsonSchema }) {
      delete jsonSchema.readOnly;
      delete jsonSchema.id;
    },
  });
  return `${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`;
}
