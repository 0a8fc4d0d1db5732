import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findElectron } from '#scripts/electron-runtime.js';
import { MAIN_ENTRY } from '#tests/support/build';
import { Fight } from '#tests/support/fight';
import { configure } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { shareTable } from '#tests/support/guest-page';
import { Pdf } from '#tests/support/pdf';
import { RunningProcess } from '#tests/support/running-process';

const YARD = {
  id: 'yard',
  name: 'Yard',
  rows: ['.....', '.....', '.....'],
  hero_spawns: [[0, 1]],
  monster_spawns: [[4, 1]],
};

test('every entry of the File menu does its work in the window', async ({ app, scratch }) => {
  const { page } = app;
  await configure(app);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const tried = [];
  const choose = (id) => (tried.push(id), app.menu(id));

  await test.step('the entries that lead somewhere', async () => {
    for (const [id, route] of [
      ['new-battle', /#\/setup$/],
      ['new-kingdoms', /#\/start\/kingdoms$/],
      ['new-adventure', /#\/start\/adventure$/],
      ['new-companion', /#\/start\/companion$/],
      ['saved-fights', /#\/saves$/],
    ]) {
      await choose(id);
      await expect(page).toHaveURL(route);
    }
    for (const [id, words] of [
      ['settings', 'Theme'],
      ['restore', 'Restore'],
    ]) {
      await choose(id);
      await expect(dialog).toContainText(words);
      await dialog.getByRole('button', { name: 'Close' }).first().click();
    }
    await choose('save');
    await expect(page.getByText('play is saved as it happens')).toBeVisible();
    for (const id of ['import', 'import-folder']) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(id)]);
      const picksFolders = await chooser.element().evaluate((input) => input.webkitdirectory);
      expect(picksFolders).toBe(id === 'import-folder');
    }
  });

  await test.step('a pack goes to a folder, and nothing there is replaced unasked', async () => {
    await app.call('library.save', { game: 'battle', kind: 'maps', id: 'yard', value: YARD });
    await app.menu('workshop');
    await page.getByRole('region', { name: 'Chosen item' }).waitFor();
    await app.answerOpenDialog(scratch.path('мой pack'));
    await choose('export');
    await button('As a folder').click();
    await expect(dialog).toBeHidden();
    const file = scratch.path('мой pack', 'maps', 'yard.yaml');
    expect(readFileSync(file, 'utf8')).toContain('Yard');

    writeFileSync(file, 'my own notes');
    await app.electron.evaluate(({ dialog }) => {
      globalThis.questions = [];
      dialog.showMessageBox = async (_window, { message }) => ({
        response: globalThis.questions.push(message) - 1,
      });
    });
    await app.menu('export');
    await button('As a folder').click();
    await expect
      .poll(() => app.electron.evaluate(() => globalThis.questions))
      .toEqual(['Replace a file in that folder?']);
    expect(readFileSync(file, 'utf8')).toBe('my own notes');
    await button('As a folder').click();
    await expect(dialog).toBeHidden();
    expect(readFileSync(file, 'utf8')).toContain('Yard');
  });

  await test.step('printing goes to a folder', async () => {
    await app.answerOpenDialog(scratch.path('печать'));
    await choose('print');
    await dialog.getByRole('radio', { name: 'Components' }).check();
    await button('None').click();
    await dialog.getByRole('checkbox', { name: 'Monster cards' }).check();
    await button(/^Save to a folder/).click();
    await expect(dialog.getByRole('status', { name: 'Printing' })).toContainText('Saved');
    expect(new Pdf(scratch.path('печать', 'monster-cards.pdf')).text()).toContain('Stone Guardian');
    await dialog.getByRole('button', { name: 'Close' }).first().click();
  });

  await test.step('save dialogs filter by the kind of file', async () => {
    await choose('quick-battle');
    await expect(page.getByRole('toolbar', { name: 'Actions' })).toBeVisible();
    await app.electron.evaluate(({ dialog }, stem) => {
      dialog.showSaveDialog = async (_window, { filters }) => ({
        canceled: false,
        filePath: `${stem}.${filters[0].extensions[0]}`,
      });
    }, scratch.path('saved'));
    await app.menu('export');
    await expect.poll(() => existsSync(scratch.path('saved.json'))).toBe(true);
    await choose('back-up');
    await expect.poll(() => existsSync(scratch.path('saved.beadwheel'))).toBe(true);
  });

  const entries = await app.electron.evaluate(({ Menu }) => {
    const file = Menu.getApplicationMenu().items.find(({ label }) => label === '&File');
    return file.submenu.items.flatMap(({ id }) => id ?? []);
  });
  expect(tried.toSorted()).toEqual(entries.toSorted());

  const [{ id }] = await app.call('matches.list', {});
  const fight = await Fight.open(app, id);
  const address = await shareTable(page);

  await test.step('Undo and Redo in a text field leave the game alone', async () => {
    const { length } = await fight.play();
    const password = dialog.getByLabel('Password');
    await password.pressSequentially('t');
    await app.menu('undo');
    await expect(password).toHaveValue('');
    await app.menu('redo');
    await expect(password).toHaveValue('t');
    expect((await fight.stored()).length).toBe(length);
  });

  await test.step('the window listens for guests only while a table is open', async () => {
    expect(await (await fetch(address)).text()).toContain('too old for Beadwheel');
    await app.call('tables.close', { number: 1 });
    await expect.poll(() => fetch(address).then(Boolean, () => false)).toBe(false);
  });

  await test.step('a tooltip goes with the screen that the menu leaves', async () => {
    await page.reload();
    await button('Export this fight').hover();
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    await app.menu('saved-fights');
    await expect(page.getByRole('tooltip')).toHaveCount(0);
  });
});

test('an AppImage asks before it runs without the sandbox', async ({ scratch }) => {
  test.skip(process.platform !== 'linux', 'Only Linux has AppImages.');
  const { folder, executable } = findElectron();
  const declining = scratch.write(
    'decline.mjs',
    `import { dialog } from 'electron';
    dialog.showMessageBox = async ({ message }) => (console.log(message), { response: 0 });
    await import('${pathToFileURL(MAIN_ENTRY)}');`,
  );
  const env = { ...process.env, APPDIR: folder, APPIMAGE: scratch.path('Beadwheel.AppImage') };
  const args = ['--no-sandbox', declining, '--data', scratch.path('data')];
  const app = new RunningProcess(executable, args, { env });
  expect(await app.ended).toBe(0);
  expect(app.stdout).toContain('cannot use its sandbox');
  expect(existsSync(scratch.path('data', 'beadwheel.sqlite'))).toBe(false);
});
