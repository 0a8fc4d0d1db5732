import { app, dialog, type BrowserWindow } from 'electron';

/** Undefined if the user cancels. */
export async function chooseFolder(
  window: BrowserWindow,
  title: string,
  buttonLabel: string,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    buttonLabel,
    defaultPath: app.getPath('documents'),
    properties: ['openDirectory', 'createDirectory', 'promptToCreate'],
  });
  return filePaths[0];
}
