import { app, dialog, ipcMain, shell, type BrowserWindow } from 'electron';
import { DESKTOP_CHANNELS } from '#shared/protocol/desktop';
import { remedySchema, type Remedy, type OpenFailure } from '#shared/protocol/recovery';
import { pathOfBackup, rescue } from '#electron/storage/rescue';
import { chooseBackup } from './backup-dialogs';
import { APP_URL } from './isolation';
import { restart } from './launcher';
import { openLog } from './log';
import { answer, failureAt, REFUSED } from './requests';

/** Resolves to whether opening the saves should be retried. */
async function applyRemedy(
  remedy: Remedy,
  failure: OpenFailure,
  window: BrowserWindow,
): Promise<boolean> {
  switch (remedy.type) {
    case 'restore':
      rescue(failure, pathOfBackup(failure, remedy.name));
      return true;
    case 'restore-file': {
      const path = await chooseBackup(window);
      if (path) rescue(failure, path);
      return path !== undefined;
    }
    case 'start-empty':
      rescue(failure, null);
      return true;
    case 'try-again':
      return true;
    case 'show-folder':
      void shell.openPath(failure.folder);
      return false;
    case 'open-log':
      void openLog();
      return false;
    case 'quit':
      app.quit();
      return false;
  }
}

/** Shows the recovery page in a window, until the user has done something about the failure. */
export async function recoverIn(window: BrowserWindow, failure: OpenFailure): Promise<void> {
  const remedied = Promise.withResolvers<void>();
  answer(DESKTOP_CHANNELS.failure, () => failure);
  answer(DESKTOP_CHANNELS.remedy, async (_window, sent) => {
    const remedy = remedySchema.safeParse(sent).data;
    if (!remedy) return REFUSED;
    try {
      if (await applyRemedy(remedy, failure, window)) remedied.resolve();
      return { ok: true, value: null };
    } catch (error) {
      return failureAt(failure.folder, error);
    }
  });
  void window.webContents.loadURL(`${APP_URL}recovery.html`).catch(() => undefined);
  await remedied.promise;
  ipcMain.removeHandler(DESKTOP_CHANNELS.failure);
  ipcMain.removeHandler(DESKTOP_CHANNELS.remedy);
}

/** For damage that is found while the app is open. The next start leads to the recovery page. */
export async function reportDamage(): Promise<void> {
  console.error('A check found damage in the saves.');
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: 'A part of your saves is damaged.',
    detail: 'Restart to restore a backup. You can first export what you have made since.',
    buttons: ['Restart now', 'Later'],
    cancelId: 1,
    noLink: true,
  });
  if (response === 0) restart();
}
