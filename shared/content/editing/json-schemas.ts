import { z } from 'zod';
import { packFileSchema } from '#shared/games/battle/import/pack-file';
import { FIRST_GAME } from '../packs/pack-format';
import { metaOf } from '../reading/schema-shape';
import {
  attackSchema,
  beadCountsSchema,
  buildSchema,
  effectsSchema,
  pointSchema,
  situationSchema,
  statBonusesSchema,
} from '#shared/games/battle/schema';
import { MODELS } from './models';

/** `pack` is the boss battle's, and each other game's goes by the game's name. */
function published(): Map<string, { title: string; schema: z.ZodType }> {
  const games = MODELS.filter(({ game }) => game !== FIRST_GAME).map(({ game, packSchema }) => {
    const schema = packSchema.extend({ game: z.literal(game).optional() });
    return [game, { title: `Beadwheel content file: ${game}`, schema }] as const;
  });
  return new Map<string, { title: string; schema: z.ZodType }>([
    ['pack', { title: 'Beadwheel content file', schema: packFileSchema }],
    ['situation', { title: 'Beadwheel situation', schema: situationSchema }],
    ...games,
  ]);
}

export const SCHEMA_NAMES = [...published().keys()];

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
export function writeJsonSchema(name: string): string {
  const { title, schema } = published().get(name)!;
  const metadata = z.registry<{ id: string }>();
  for (const [id, part] of Object.entries(SHARED_PARTS)) metadata.add(part, { id });
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    metadata,
    reused: MODELS.some(({ game }) => game === name) ? 'ref' : 'inline',
    override({ jsonSchema, zodSchema }) {
      const { title: label, description } = metaOf(zodSchema);
      Object.assign(jsonSchema, label && { title: label }, description && { description });
      delete jsonSchema.readOnly;
      delete jsonSchema.id;
    },
  });
  return `${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`;
}
