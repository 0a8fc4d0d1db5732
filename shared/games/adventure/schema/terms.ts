import { z } from 'zod';
import { idSchema } from '#shared/kernel';
import { readDice } from '#shared/tabletop/dice';

export const LIMITS = { events: 500, choices: 12, lines: 40, monsters: 3, party: 4 } as const;

export const ABILITIES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
] as const;
export type Ability = (typeof ABILITIES)[number];

export const diceSchema = z
  .string()
  .trim()
  .max(20)
  .superRefine((text, context) => {
    const dice = readDice(text);
    if ('fault' in dice) context.addIssue({ code: 'custom', message: dice.fault });
  })
  .meta({ examples: ['1d6'] });

export const bonusSchema = z.int().min(-20).max(20);
export const hpSchema = z.int().min(1).max(999).meta({ title: 'Hit points' });
export const acSchema = z.int().min(1).max(30).meta({ title: 'Armour class' });
export const percentSchema = z.int().min(1).max(100);

/** One of the bundled scenes or figures, or `picture:HASH`. */
export const pictureSchema = z.string().trim().max(80);

export function referenceTo(kind: string): typeof idSchema {
  return idSchema.meta({ refersTo: kind });
}
