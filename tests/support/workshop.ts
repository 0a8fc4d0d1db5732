import { expect, type Page } from '@playwright/test';
import type { DesktopApp } from './electron';
import { collectErrors } from './page-errors';

export async function openWorkshop(app: DesktopApp): Promise<void> {
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  await app.menu('workshop');
  await expect(app.page.getByRole('region', { name: 'Chosen item' })).toBeVisible();
}

/** The editor's window that `open` brings up, at the size of the main one. */
export async function editorFrom(app: DesktopApp, open: () => Promise<unknown>): Promise<Page> {
  const [page] = await Promise.all([app.electron.waitForEvent('window'), open()]);
  collectErrors(page, app.errors);
  await expect(page.getByRole('button', { name: 'Playtest' })).toBeVisible();
  const size = await app.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  const window = await app.electron.browserWindow(page);
  await expect.poll(() => window.evaluate((shown) => shown.isVisible())).toBe(true);
  await window.evaluate((shown, { width, height }) => shown.setContentSize(width, height), size);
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
