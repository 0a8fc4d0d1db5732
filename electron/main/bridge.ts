import { basename, extname, join } from 'node:path';
import { app, BrowserWindow, dialog, type FileFilter } from 'electron';
import { CHANNELS, fileSchema, type Reply } from '#shared/protocol';
import { DESKTOP_CHANNELS } from '#shared/protocol/desktop';
import type { Host } from '#electron/host/host';
import { bytesOf } from '#electron/host/transfer';
import { UserError } from '#electron/host/user-error';
import { writeFileAtomically } from '#electron/storage';
import { backUp, restoreFile } from './backup-dialogs';
import { chooseFolder } from './folder-dialog';
import { answer, failureAt, REFUSED } from './requests';
import { folderSchema, saveFolder } from './save-folder';
import { closeEditorWindows } from './window';

/** Carries the host's notices to the windows, and their requests for dialogs to the system. */
export function connectWindows(host: Host): void {
  answer(CHANNELS.saveFile, saveFile);
  answer(CHANNELS.saveFolder, (window, data) => {
    const files = folderSchema.safeParse(data).data;
    return files ? saveFolder(window, files) : REFUSED;
  });
  answer(DESKTOP_CHANNELS.backUp, (window) => backUp(host, window));
  answer(DESKTOP_CHANNELS.restoreFile, (window) => restoreFile(host, window));
  answer(DESKTOP_CHANNELS.linkFolder, (window) => linkFolder(host, window));
  host.onNotice((notice) => {
    if (notice.type === 'restored') closeEditorWindows();
    for (const { webContents } of BrowserWindow.getAllWindows()) {
      if (!webContents.isCrashed()) webContents.send(CHANNELS.notice, notice);
    }
  });
}

async function linkFolder(host: Host, window: BrowserWindow): Promise<Reply<boolean>> {
  const folder = await chooseFolder(window, 'Choose a project folder', 'Link this folder');
  try {
    if (folder) host.whileBusy(() => host.project.use(folder));
    return { ok: true, value: folder !== undefined };
  } catch (error) {
    return error instanceof UserError
      ? { ok: false, message: error.message }
      : failureAt(folder!, error);
  }
}

/** Without a filter, Windows drops the extension from a name that the user types. */
function filtersFor(name: string): FileFilter[] {
  const extension = extname(name).slice(1);
  const own = { name: `${extension.toUpperCase()} file`, extensions: [extension] };
  return [...(extension ? [own] : []), { name: 'All files', extensions: ['*'] }];
}

/** A window only suggests a name: the user alone picks the path. */
async function saveFile(window: BrowserWindow, data: unknown): Promise<Reply<boolean>> {
  const file = fileSchema.safeParse(data).data;
  if (!file) return REFUSED;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('downloads'), basename(file.name)),
    filters: filtersFor(file.name),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return { ok: true, value: false };
  try {
    writeFileAtomically(filePath, bytesOf(file));
    return { ok: true, value: true };
  } catch (error) {
    return failureAt(filePath, error);
  }
}
