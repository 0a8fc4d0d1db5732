import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '#tests/support/accessibility';
import { appCommand, DesktopApp } from '#tests/support/electron';
import { Fight } from '#tests/support/fight';
import { expect, test } from '#tests/support/fixtures';
import { launchServer, reach } from '#tests/support/mishaps';
import { button, chooseFiles } from '#tests/support/page-actions';
import { RunningProcess } from '#tests/support/running-process';

const namesIn = async (host) => (await host.call('matches.list', {})).map(({ name }) => name);
const monsters = (name) =>
  `monsters: [{ name: ${name}, hp: 5, beads: { red: 1 }, states: { bite: { transitions: { red: bite } } } }]`;

test('the recovery window waits out a lock, and restores a damaged database', async ({
  scratch,
}) => {
  const data = scratch.path('data');
  const server = await reach(launchServer(data));
  const app = new DesktopApp(data, appCommand(['--data', data]), { width: 1024, height: 640 });
  try {
    await Fight.start(server, { name: 'Kept' });
    let page = await app.start();
    await expect(page.getByRole('heading')).toHaveText('Your saves are in use');
    await expect(page.getByRole('main')).toContainText('beadwheel serve');
    await server.kill();
    await button(page, 'Try again').click();
    await expect(page.getByRole('button', { name: /^Continue/ }).first()).toBeVisible();
    await app.quit();

    const [file, scribbles] = [join(data, 'beadwheel.sqlite'), 'scribbles '.repeat(100)];
    writeFileSync(file, scribbles);
    page = await app.start();
    await expect(page.getByRole('heading')).toHaveText('Your saves are damaged');
    await expectAccessible(page);
    await app.answerOpenDialog(scratch.write('notes.txt', scribbles));
    await button(page, 'Restore from a file…').click();
    await expect(page.getByRole('alert')).toContainText('“notes.txt” is damaged, or is not');
    expect(readFileSync(file, 'utf8')).toBe(scribbles);

    await button(page, 'Restore this backup').press('Enter');
    await expect(page.getByRole('button', { name: /^Continue/ }).first()).toBeVisible();
    expect(await namesIn(app)).toEqual(['Kept']);
    const aside = readdirSync(data).find((name) => name.startsWith('damaged-'));
    expect(readFileSync(join(data, aside, 'beadwheel.sqlite'), 'utf8')).toBe(scribbles);
    expect(app.errors).toEqual([]);
  } finally {
    await server.kill();
    await app.quit();
  }
});

test('files open in the app, the menu backs up and restores, and a crashed window comes back', async ({
  scratch,
}) => {
  const data = scratch.path('data');
  const opening = (path) => appCommand(['--data', data, path]);
  const app = new DesktopApp(data, opening(scratch.write('first.yaml', monsters('Newt'))), {
    width: 1280,
    height: 720,
  });
  try {
    const page = await app.start();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('Newt');
    await app.electron.evaluate(
      ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
      scratch.write('from the Finder.yaml', monsters('Toad')),
    );
    await expect(dialog).toContainText('Toad');
    await page.keyboard.press('Escape');

    const fight = await Fight.start(app, { name: 'Kept' });
    const backup = scratch.path('копия 1.beadwheel');
    await app.answerSaveDialog(backup);
    await app.menu('back-up');
    await expect(page.getByText('Everything was backed up.')).toBeVisible();
    await Fight.start(app, { name: 'Later' });

    // A double click on the backup starts the app again, which hands the file to the first.
    await app.electron.evaluate(({ dialog }) => {
      dialog.showMessageBox = async () => ({ response: 1 });
    });
    expect(await new RunningProcess(...opening(backup)).ended).toBe(0);
    await expect(page.getByText('The backup was restored.')).toBeVisible();
    expect(await namesIn(app)).toEqual(['Kept']);

    await app.menu('restore');
    await expect(dialog).toContainText('Before a restore');
    await expectAccessible(page);
    await button(page, 'Restore this backup').click();
    await Promise.all([page.waitForEvent('load'), button(page, 'Restore').click()]);
    expect(await namesIn(app)).toEqual(['Later', 'Kept']);

    await page.evaluate((id) => (location.hash = `#/fight/${id}`), fight.id);
    await expect(page.getByRole('application')).toBeVisible();
    // Playwright lets go of a page that has crashed, so the main process looks at it from here on.
    const inWindow = (script) =>
      app.electron.evaluate(
        ({ BrowserWindow }, code) =>
          BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
        script,
      );
    await app.electron.evaluate(async ({ BrowserWindow, shell }) => {
      shell.openPath = async (path) => ((globalThis.opened = path), '');
      const { webContents } = BrowserWindow.getAllWindows()[0];
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await new Promise((back) => webContents.once('did-finish-load', back));
    });
    await expect
      .poll(() => inWindow(`!!document.querySelector('[role=application] canvas')`))
      .toBe(true);
    expect(await inWindow('location.hash')).toBe(`#/fight/${fight.id}`);

    await app.menu('log');
    const log = await app.electron.evaluate(() => globalThis.opened);
    expect(readFileSync(log, 'utf8')).toMatch(/error The window at .*fight.* ended: killed/);
    expect(app.errors).toEqual([]);
  } finally {
    await app.quit();
  }
});

test('a browser backs up to a download and restores from it', async ({ launchBrowser }) => {
  const { page } = await launchBrowser();
  await button(page, 'Settings').click();
  await button(page, 'Back up or restore…').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Back up to a file…').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^Beadwheel \d{4}-\d\d-\d\d\.beadwheel$/);
  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await button(page, 'Back up or restore…').click();
  await chooseFiles(
    page,
    () => button(page, 'Restore from a file…').click(),
    await download.path(),
  );
  await button(page, 'Restore').click();
  await expect(page.getByText('The backup was restored.')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});
