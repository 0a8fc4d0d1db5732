import { z } from 'zod';
import { titled } from '#shared/kernel';
import { backgroundSchema } from './picture';
import { pieceSchema } from './terrain';
import { campaignOnly, gearIdSchema, idOf, LIMITS, pointSchema } from './terms';

export const layoutKeys = {
  /** One character a tile. `.` is normal ground; the legend names the others. */
  rows: z.array(z.string().trim().min(1)).min(1).max(LIMITS.mapSide),
  legend: z
    .record(z.string(), z.array(z.union([idOf('terrain'), pieceSchema])).max(16))
    .default({}),
};
export const layoutSchema = z.object(layoutKeys);
export type Layout = z.infer<typeof layoutSchema>;

export const MAP_THEMES = ['stone', 'forest', 'ice', 'ember', 'swamp', 'crypt', 'sky'] as const;
export type MapTheme = (typeof MAP_THEMES)[number];

const spawns = z.array(pointSchema).min(1).max(LIMITS.creatures);

/** Gold, a weapon or item, or both, lying on a tile. */
export const treasureSchema = z.object({
  at: pointSchema,
  gold: z.int().min(1).max(99_999).optional(),
  item: gearIdSchema.optional(),
});
export type Treasure = z.infer<typeof treasureSchema>;

export const mapSchema = z.object({
  ...titled,
  /** How it is drawn. It has no bearing on the rules. */
  theme: z.enum(MAP_THEMES).default('stone'),
  ...layoutKeys,
  /** Whoever finds no spawn left takes the free tile nearest to the first. */
  hero_spawns: spawns,
  monster_spawns: spawns,
  treasure: z.array(treasureSchema).max(LIMITS.treasure).optional(),
  background: backgroundSchema.optional(),
  ...campaignOnly,
});
export type BattleMap = z.infer<typeof mapSchema>;
