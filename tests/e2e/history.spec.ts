import { readFileSync } from 'node:fs';
import { expectAccessible } from '#tests/support/accessibility';
import { expect, test } from '#tests/support/fixtures';
import { chooseItem, editorFrom, saveItem } from '#tests/support/workshop';

test('a variant follows its parent through a project folder, History tells what changed, and Balance loads the version', async ({
  app,
  scratch,
}) => {
  const { page } = app;
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await chooseItem(app, 'Cinder Wyrm');
  scratch.write('project/README.md', 'Our bosses');
  await app.answerOpenDialog(scratch.path('project'));
  for (const name of ['Folder', 'Link a folder', 'Done', 'Variant']) await press(name);
  await page.getByRole('textbox', { name: 'Name' }).fill('Elder');
  const editor = await editorFrom(app, () => press('Create'));
  await editor.getByRole('radio', { name: 'Source' }).check();
  await editor
    .getByRole('textbox')
    .fill('id: elder\nextends: cinder-wyrm\nname: Elder\nhp: 31 # tough');
  await saveItem(editor);
  await editor.close();
  const file = () => readFileSync(scratch.path('project/battle/monsters/elder.yaml'), 'utf8');
  await expect(() => expect(file()).toContain('hp: 31 # tough')).toPass();

  for (const name of ['History', 'Name this version']) await press(name);
  await page.getByRole('textbox', { name: 'Name' }).fill('Friday');
  await press('Name it');
  await expect(page.getByText('Nothing has changed')).toBeVisible();
  scratch.write(
    'project/wyrm.yaml',
    'monsters: [{ id: cinder-wyrm, extends: cinder-wyrm, stats: { speed: 9 } }]',
  );
  const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
  await expect(changes).toHaveText([/Cinder Wyrm:\s+Speed \d to 9/, /Elder:\s+Speed \d to 9/]);
  await expect(page.getByRole('list', { name: 'What it did' })).toContainText(
    /win rate \d+% to \d+%/,
    { timeout: 60_000 },
  );
  await expectAccessible(page);
  await press('Restore Cinder Wyrm');
  await expect(page.getByText('Nothing has changed')).toBeVisible();

  await page.keyboard.press('Escape');
  await page.evaluate(() => (location.hash = '#/'));
  await page.getByRole('button', { name: /^Balance/ }).click();
  const pick = (name, label) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  await pick('Runs', '100');
  await page.getByRole('tab', { name: 'Compare' }).click();
  await pick('Library in version B', 'Friday');
  await expect(page.getByRole('note', { name: 'Difference' })).toContainText(/A:\s+0 points/);
  await page.getByRole('tab', { name: 'People' }).click();
  await press('Log it');
  await expect(page.getByRole('region', { name: /^Friday/ })).toContainText(/won 1 of 1[^]*Bots/);
  await pick('Difficulty', 'Story');
  await expect(page.getByText('1 more with another set-up')).toBeVisible();
});
