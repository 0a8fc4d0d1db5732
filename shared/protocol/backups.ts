import { z } from 'zod';

export const BACKUP_EXTENSION = 'beadwheel';
export const RESTORE_WARNING =
  'It replaces all games, heroes, designs and settings. What you have now is backed up first, so you can return to it.';

/** While a database is open, SQLite keeps its latest changes in a file of its name and this ending. */
export const LOG_ENDING = '-wal';
/** The offset of the header byte that is 2 in WAL mode. Our backups never use that mode. */
const LOG_MODE_AT = 18;

/** A `Blob`, of the browser or of Node. */
interface Sliceable {
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** What to say before restoring a file that came without a log. */
export async function restoreWarning(name: string, file: Sliceable): Promise<string> {
  const [mode] = new Uint8Array(await file.slice(LOG_MODE_AT, LOG_MODE_AT + 1).arrayBuffer());
  if (mode !== 2) return RESTORE_WARNING;
  return `“${name}${LOG_ENDING}” is missing. If this file was copied while Beadwheel was open, its latest saves are in that one: cancel, and bring both. ${RESTORE_WARNING}`;
}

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
  /** Replaces all saves: with the backup of that name or, given its bytes, with a file and its log. */
  'backups.restore': z.object({ name, base64: z.base64().optional(), log: z.base64().optional() }),
};

export interface BackupResults {
  /** The newest first. */
  'backups.list': Backup[];
  'backups.export': { name: string; base64: string };
  'backups.restore': null;
}
