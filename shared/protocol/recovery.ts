import { z } from 'zod';
import type { Backup } from './backups';

/** Why the saves cannot be opened. */
export interface OpenFailure {
  kind: 'damaged' | 'locked' | 'newer' | 'other';
  message: string;
  folder: string;
  /** The backups that this version can restore, the newest first. */
  backups: Backup[];
}

/** What the recovery window can ask for. */
export const remedySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('restore'), name: z.string() }),
  z.object({
    type: z.enum(['restore-file', 'start-empty', 'try-again', 'show-folder', 'open-log', 'quit']),
  }),
]);
export type Remedy = z.infer<typeof remedySchema>;
