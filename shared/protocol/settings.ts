import { z } from 'zod';

/** A stored value that no longer fits falls back to its default. */
export const settingsSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  /** 1 is normal; 0 shows results at once. */
  animationSpeed: z.number().min(0).max(4).catch(1),
  motion: z.enum(['system', 'reduced', 'full']).catch('system'),
  volume: z.number().min(0).max(1).catch(0.6),
  /** Who plays a seat that is handed to the bot; by default `tactical`. */
  botSkill: z.enum(['tactical', 'expert']).optional().catch(undefined),
  dismissedHints: z.array(z.string().max(80)).max(200).catch([]),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
