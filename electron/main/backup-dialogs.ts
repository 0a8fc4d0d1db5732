import { existsSync, openAsBlob } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Reply } from '#shared/protocol';
import {
  BACKUP_EXTENSION,
  LOG_ENDING,
  RESTORE_WARNING,
  restoreWarning,
} from '#shared/protocol/backups';
import type { Host } from '#electron/host/host';
import { DATABASE_NAME } from '#electron/storage/locations';
import { failureAt } from './requests';

const CANCELLED: Reply<boolean> = { ok: true, value: false };

export async function backUp({ storage }: Host, window: BrowserWindow): Promise<Reply<boolean>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Back up',
    defaultPath: join(app.getPath('documents'), storage.backups.suggestName()),
    filters: [{ name: 'Beadwheel backup', extensions: [BACKUP_EXTENSION] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return CANCELLED;
  if (resolve(filePath) === join(storage.folder, DATABASE_NAME)) {
    return { ok: false, message: 'That file holds the saves themselves. Choose another place.' };
  }
  try {
    await storage.backups.saveTo(filePath);
    return { ok: true, value: true };
  } catch (error) {
    return failureAt(filePath, error);
  }
}

export async function chooseBackup(window: BrowserWindow): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Restore',
    defaultPath: app.getPath('documents'),
    filters: [
      { name: 'Beadwheel backup', extensions: [BACKUP_EXTENSION, 'sqlite'] },
      { name: 'All files', extensions: ['*'] },
    ],
    properties: ['openFile'],
  });
  return filePaths[0];
}

async function warningFor(path: string): Promise<string> {
  if (existsSync(path + LOG_ENDING)) return RESTORE_WARNING;
  // A file that cannot be read is reported by the restore itself.
  const file = await openAsBlob(path).catch(() => new Blob());
  return restoreWarning(basename(path), file);
}

/** Without a path it asks for one. */
export async function restoreFile(
  host: Host,
  window: BrowserWindow,
  given?: string,
): Promise<Reply<boolean>> {
  const path = given ?? (await chooseBackup(window));
  if (!path) return CANCELLED;
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: `Restore “${basename(path)}”?`,
    detail: await warningFor(path),
    buttons: ['Cancel', 'Restore'],
    cancelId: 0,
    noLink: true,
  });
  if (response === 0) return CANCELLED;
  try {
    host.whileBusy(() => host.storage.backups.restoreFile(path));
    host.reset();
    return { ok: true, value: true };
  } catch (error) {
    return failureAt(host.storage.folder, error);
  }
}
