import { basename, join } from 'node:path';
import { app, BrowserWindow, dialog, ipcMain, type IpcMainInvokeEvent } from 'electron';
import { CHANNELS, fileSchema, type Reply } from '../../shared/protocol';
import type { Host } from '../host/host';
import { bytesOf } from '../host/transfer';
import { explainFailure, writeFileAtomically } from '../storage';
import { APP_URL } from './isolation';
import { folderSchema, saveFolder } from './save-folder';

const REFUSED: Reply<never> = { ok: false, message: 'That request is not valid.' };

function isOurs(event: IpcMainInvokeEvent): boolean {
  return event.senderFrame?.url.startsWith(APP_URL) ?? false;
}

/** Carries the contract between the host and the windows. */
export function connectWindows(host: Host): void {
  ipcMain.handle(CHANNELS.call, (event, method: unknown, params: unknown) =>
    isOurs(event) ? host.call(method, params) : REFUSED,
  );
  ipcMain.handle(CHANNELS.saveFile, (event, file: unknown) =>
    isOurs(event) ? saveFile(BrowserWindow.fromWebContents(event.sender), file) : REFUSED,
  );
  ipcMain.handle(CHANNELS.saveFolder, (event, data: unknown) => {
    const window = BrowserWindow.fromWebContents(event.sender);
    const files = folderSchema.safeParse(data).data;
    return isOurs(event) && window && files ? saveFolder(window, files) : REFUSED;
  });
  host.onNotice((notice) => {
    for (const window of BrowserWindow.getAllWindows()) {
      window.webContents.send(CHANNELS.notice, notice);
    }
  });
}

/** A window only suggests a name: the user alone picks the path. */
async function saveFile(window: BrowserWindow | null, data: unknown): Promise<Reply<boolean>> {
  const file = fileSchema.safeParse(data).data;
  if (!window || !file) return REFUSED;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('downloads'), basename(file.name)),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return { ok: true, value: false };
  try {
    writeFileAtomically(filePath, bytesOf(file));
    return { ok: true, value: true };
  } catch (error) {
    const message = explainFailure(error, filePath) ?? `Saving failed. ${String(error)}`;
    return { ok: false, message };
  }
}
