import { expect, type Page } from '@playwright/test';
import type { DesktopApp } from './electron';
import { collectErrors } from './page-errors';

export async function openWorkshop(app: DesktopApp): Promise<void> {
  await app.page.getByRole('heading', { level: 1 }).waitFor();
  await app.menu('workshop');
  await app.page.getByRole('region', { name: 'Chosen item' }).waitFor();
}

/** The editor's window that `open` brings up, at the size of the main one. */
export async function editorFrom(app: DesktopApp, open: () => Promise<unknown>): Promise<Page> {
  const [page] = await Promise.all([app.electron.waitForEvent('window'), open()]);
  collectErrors(page, app.errors);
  await page.getByRole('button', { name: 'Discard changes' }).waitFor();
  const size = await app.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  await app.electron.evaluate(
    async ({ BrowserWindow }, { url, width, height }) => {
      // The inspector may have interrupted running code, and would then lose the answer.
      await new Promise(setImmediate);
      const window = BrowserWindow.getAllWindows().find(
        (each) => each.webContents.getURL() === url,
      );
      if (!window?.isVisible()) await new Promise((shown) => window?.once('show', shown));
      window?.setContentSize(width, height);
    },
    { url: page.url(), ...size },
  );
  await page.waitForFunction(
    ({ width, height }) => innerWidth === width && innerHeight === height,
    size,
  );
  return page;
}

/** `kind` is as the dialog names it, such as `Monster`. */
export async function newItem(app: DesktopApp, kind: string, name: string): Promise<Page> {
  await openWorkshop(app);
  await app.page.getByRole('button', { name: 'New', exact: true }).click();
  const dialog = app.page.getByRole('dialog');
  await dialog.getByRole('radio', { name: kind, exact: true }).check();
  await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
  return editorFrom(app, () => dialog.getByRole('button', { name: 'Create' }).click());
}

/** Chooses the first item of that name in the Workshop. */
export async function chooseItem(app: DesktopApp, name: string): Promise<void> {
  await openWorkshop(app);
  await app.page.getByRole('radio', { name, exact: true }).first().check();
}

export async function editItem(app: DesktopApp, name: string): Promise<Page> {
  await chooseItem(app, name);
  return editorFrom(app, () => app.page.getByRole('button', { name: 'Edit', exact: true }).click());
}

export async function saveItem(editor: Page): Promise<void> {
  await editor.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(editor.getByRole('status', { name: 'Saving' })).toHaveText(/^Saved/);
}
