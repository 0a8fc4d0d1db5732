import { z } from 'zod';

export const BACKUP_EXTENSION = 'beadwheel';
export const RESTORE_WARNING =
  'It replaces all games, heroes, designs and settings. What you have now is backed up first, so you can return to it.';

/** A copy of the saves that Beadwheel made by itself, in the data folder. */
export interface Backup {
  name: string;
  madeAt: number;
  occasion: 'daily' | 'before-restore' | 'before-update';
  bytes: number;
}

const name = z.string().max(400);

export const backupRequests = {
  'backups.list': z.object({}),
  'backups.export': z.object({}),
  /** Replaces all saves: with the backup of that name or, given its bytes, with a file. */
  'backups.restore': z.object({ name, base64: z.base64().optional() }),
};

export interface BackupResults {
  /** The newest first. */
  'backups.list': Backup[];
  'backups.export': { name: string; base64: string };
  'backups.restore': null;
}
