import { readdirSync } from 'node:fs';
import Database from 'better-sqlite3';
import { DATABASE_NAME } from '#electron/storage/locations';
import { brawl, design, PIXEL } from '#tests/support/designs';
import { expect, test } from '#tests/support/fixtures';
import { button } from '#tests/support/page-actions';
import { chooseItem, editItem, newItem, openWorkshop, saveItem } from '#tests/support/workshop';

const game = 'battle';
const number = (page, name) => page.getByRole('spinbutton', { name, exact: true }).first();
const standing = (editor) => editor.getByRole('status', { name: 'Saving' });
const problems = (editor) => editor.getByRole('region', { name: 'Problems' });
const contentOf = async (app) => (await app.call('content.get', { game })).content;

const importFile = (app, path) => app.page.locator('input[type=file]').first().setInputFiles(path);

test('a draft with problems survives SIGKILL, and only a sound one is saved', async ({ app }) => {
  const ref = { game, kind: 'actions', id: 'hurl' };
  let editor = await newItem(app, 'Action', 'Hurl');
  await editor.getByRole('combobox', { name: 'Add to Effects' }).selectOption('push');
  await number(editor, 'Wheel cost').fill('-4');
  await button(editor, 'Save').click();
  await expect(
    editor.getByText(/^Fix 1 error to save: wheel cost must be at least 0/),
  ).toBeVisible();
  await expect(number(editor, 'Wheel cost')).toBeFocused();
  await expect
    .poll(async () => (await app.call('library.open', ref)).draft.value.wheel_cost)
    .toBe(-4);

  await app.kill();
  await app.restart();
  editor = await editItem(app, 'Hurl');
  await expect(app.page.getByRole('radiogroup', { name: 'Unfinished drafts' })).toContainText(
    'Hurl',
  );
  await expect(editor.getByRole('group', { name: 'Push' })).toBeVisible();

  await editor.getByRole('radio', { name: 'Source' }).check();
  await problems(editor).getByRole('button').click();
  await editor.keyboard.type('x');
  await expect(problems(editor)).toContainText('line 4');
  await editor.keyboard.press('Backspace');
  await editor.keyboard.type('3');
  await expect(problems(editor)).toContainText('No problems.');
  await editor.getByRole('radio', { name: 'Design' }).check();
  await expect(number(editor, 'Wheel cost')).toHaveValue('3');
  await editor.keyboard.press('Control+z');
  await expect(problems(editor)).toContainText('Wheel cost must be at least 0');
  await editor.keyboard.press('Control+Shift+z');

  const rival = new Database(`${app.data}/${DATABASE_NAME}`);
  await expect
    .poll(async () => (await app.call('library.open', ref)).draft.value.wheel_cost)
    .toBe(3);
  rival.exec('BEGIN IMMEDIATE');
  await editor.keyboard.press('Control+s');
  await expect(editor.getByText(/^Could not save. Another program has locked/)).toBeVisible();
  rival.close();
  await expect(standing(editor)).toHaveText(/^Unsaved/);
  await saveItem(editor);
  await expect(app.page.getByRole('radiogroup', { name: 'Yours' })).toContainText('Hurl');
});

test('a weapon made by form is simulated, playtested, taken up by a hero and deleted', async ({
  app,
}) => {
  const editor = await newItem(app, 'Weapon', 'Frost Pike');
  await number(editor, 'Power').fill('6');
  await editor.getByRole('combobox', { name: 'Add to A hit gives' }).selectOption('slowed');
  await button(editor, 'Change icon').click();
  const picture = {
    name: PIXEL.name,
    mimeType: 'image/png',
    buffer: Buffer.from(PIXEL.base64, 'base64'),
  };
  await editor.getByRole('dialog').locator('input[type=file]').setInputFiles(picture);
  const preview = editor.getByRole('article', { name: 'Preview' });
  await expect(preview).toContainText(/Power 6.*Slowed/);
  await expect(preview.locator('image')).toBeVisible();
  await editor.getByText('They win').waitFor();
  await expect(editor.getByRole('region', { name: 'Test fight' })).toContainText(
    /wields Frost Pike.*They win\s*\d+%/s,
  );

  await button(editor, 'Playtest').click();
  await expect(editor.getByRole('region', { name: 'Heroes' })).toContainText('Frost Pike');
  const match = { id: editor.url().split('/').at(-1) };
  const { header, content } = await app.call('matches.open', match);
  expect(header.freeUndo).toBe(true);
  expect(content.weapons.at(-1).attack).toMatchObject({ power: 6, applies: ['slowed'] });
  await button(editor, 'Back to the editor').click();
  await button(editor, 'Undo').focus();
  await editor.keyboard.press('Control+Enter');
  await button(editor, 'Home').click();
  await button(editor, 'Undo').click();
  await expect(preview.locator('image')).toBeHidden();
  await expect(app.call('matches.open', match)).rejects.toThrow();
  await saveItem(editor);
  await button(app.page, 'Edit').click();
  const windows = await app.electron.evaluate(async ({ BrowserWindow }) => {
    await new Promise(setImmediate);
    return BrowserWindow.getAllWindows().length;
  });
  expect(windows).toBe(2);
  await editor.close();

  const { id, ...ready } = content.heroes[0];
  await app.call('heroes.save', {
    build: { ...ready, name: `Heir of ${id}`, gear: { weapon: 'frost-pike' } },
  });
  await chooseItem(app, 'Frost Pike');
  await button(app.page, 'Delete').click();
  await expect(app.page.getByRole('list', { name: 'Used by' })).toContainText(`Heir of ${id}`);
  await button(app.page.getByRole('dialog'), 'Delete').click();
  await expect(app.page.getByRole('radio', { name: 'Frost Pike' })).toBeHidden();
  await app.menu('heroes');
  await expect(app.page.getByRole('article', { name: 'Hero sheet' })).toContainText(
    /no weapon or item .?frost-pike/,
  );
  await button(app.page, 'Edit').click();
  await app.page.getByRole('tab', { name: 'Weapon' }).click();
  await expect(app.page.getByRole('radio', { name: 'Dagger' })).toBeVisible();
});

test('an exported pack gives equal content in an empty data folder, and a broken file changes nothing', async ({
  launchApp,
  scratch,
}) => {
  const from = await launchApp();
  const { hash } = await from.call('pictures.add', PIXEL);
  const pike = design('weapons', 'pike', { family: 'heavy', attack: { power: 4 } });
  await from.call('library.add', { game, items: [...brawl({ icon: `picture:${hash}` }), pike] });
  const expected = await contentOf(from);
  await from.answerSaveDialog(scratch.path('pack.zip'));
  await chooseItem(from, 'Brawl');
  await button(from.page, 'Export this').click();
  await expect(from.page.getByRole('dialog')).toContainText(/They need .*Soaked \(condition\)/);
  await from.page.getByRole('checkbox', { name: 'Pike' }).check();
  await button(from.page, 'As a zip').click();
  await expect(from.page.getByRole('dialog')).toBeHidden();

  await from.electron.evaluate(async ({ dialog }, folder) => {
    await new Promise(setImmediate);
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, scratch.path('folder'));
  await from.menu('export');
  await button(from.page, 'As a folder').click();
  await expect(from.page.getByRole('dialog')).toBeHidden();
  expect(readdirSync(scratch.path('folder', 'pictures'))).toEqual([`${hash}.png`]);
  expect(readdirSync(scratch.path('folder', 'monsters'))).toEqual(['eel.yaml']);
  await from.quit();

  const to = await launchApp();
  const { page } = to;
  await openWorkshop(to);
  await importFile(to, scratch.path('pack.zip'));
  await button(page, 'Add to library').click();
  await expect(
    page.getByRole('radiogroup', { name: 'Yours' }).locator('image').first(),
  ).toBeVisible();
  expect(await contentOf(to)).toEqual(expected);

  const weapon = 'weapons:\n  - { id: pike, name: Halberd, family: heavy, attack: { power: 5 } }\n';
  await importFile(
    to,
    scratch.write('broken.yaml', `${weapon}  - { id: club, name: Club, family: blunt }\n`),
  );
  await expect(page.getByRole('dialog')).toContainText('blunt');
  await page.keyboard.press('Escape');
  expect(await contentOf(to)).toEqual(expected);

  await importFile(to, scratch.write('clash.yaml', weapon));
  await button(page, 'Add to library').click();
  const clash = page.getByRole('dialog', { name: 'That id is taken' });
  await clash.getByRole('radio', { name: 'Replace' }).check();
  await button(clash, 'Import').click();
  await expect(page.getByRole('radio', { name: 'Halberd' })).toBeVisible();

  await to.menu('new-battle');
  await page.getByRole('radio', { name: 'Brawl' }).check();
  await expect(
    page.getByRole('region', { name: 'Briefing' }).locator('image').first(),
  ).toBeVisible();
  await to.menu('rules');
  await page.getByRole('tab', { name: 'Weapons' }).click();
  await expect(page.getByRole('dialog')).toContainText('Halberd');
});

test('in a browser each item has one tab, and tabs see what the others save', async ({
  launchBrowser,
}) => {
  const { page } = await launchBrowser();
  await page.getByRole('button', { name: /^Workshop/ }).click();
  const edit = async (name) => {
    await page.getByRole('searchbox').fill(name.toUpperCase());
    await page.getByRole('radio', { name, exact: true }).check();
    const [tab] = await Promise.all([
      page.context().waitForEvent('page'),
      button(page, 'Edit').click(),
    ]);
    await button(tab, 'Problems and balance').click();
    return tab;
  };
  const sword = await edit('Short Sword');
  await button(page, 'Edit').click();
  const lunge = await edit('Lunge');
  expect(page.context().pages()).toHaveLength(3);
  await lunge.getByRole('textbox', { name: 'Name' }).fill('Flèche');
  await saveItem(lunge);
  await expect(standing(lunge)).toHaveText('Saved as your version of the original');
  await expect(sword.getByRole('article', { name: 'Preview' })).toContainText('Flèche');
});
