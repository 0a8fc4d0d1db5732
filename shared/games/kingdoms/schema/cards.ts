import { z } from 'zod';
import { idSchema, titled } from '#shared/kernel';
import { cardKeys, colourSchema } from '#shared/print/style';

export const statSchema = z.int().min(0).max(99);

export const traitSchema = z.enum(['infantry', 'ranged']);
export type Trait = z.infer<typeof traitSchema>;

/** The armies that a bonus works against. `ranged` is one with a ranged creature in it. */
export const againstSchema = z.enum(['anyone', 'ranged', 'infantry_alone']);
export type Against = z.infer<typeof againstSchema>;

const cardColour = colourSchema.meta({
  description: 'The card’s frame and sky. Dark ones read best.',
});

export const creatureSchema = z.object({
  ...titled,
  colour: cardColour.default('#7d4a3a'),
  attack: statSchema,
  defense: statSchema,
  trait: traitSchema.default('infantry'),
  cost: z
    .array(idSchema.meta({ refersTo: ['creatures', 'resources'] }))
    .max(6)
    .default([])
    .meta({ title: 'Upgrade cost', description: 'The cards paid to take it from the supply.' }),
  ...cardKeys,
});
export type Creature = z.infer<typeof creatureSchema>;

export const resourceSchema = z.object({
  ...titled,
  colour: cardColour.default('#6f6230'),
  ...cardKeys,
});
export type Resource = z.infer<typeof resourceSchema>;

export const artifactSchema = z.object({
  ...titled,
  colour: cardColour.default('#5d3d8c'),
  attack: statSchema.default(0).meta({ description: 'Added once to the army’s strength.' }),
  against: againstSchema.default('anyone').meta({ title: 'Attack counts against' }),
  defense: statSchema.default(0).meta({ description: 'Added once to the army’s Defense.' }),
  ...cardKeys,
});
export type Artifact = z.infer<typeof artifactSchema>;
