import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures';

const button = (within, name) => within.getByRole('button', { name, exact: true });

function dropFile(page, name, text) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
}

test('a saved fight is continued, renamed, watched, exported, deleted after asking, and imported by a drop', async ({
  launchApp,
  scratch,
}) => {
  const app = await launchApp();
  const { page } = app;
  await page.getByRole('button', { name: /^Saved games/ }).click();
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await app.menu('home');
  await expect(page.getByRole('navigation', { name: 'Main menu' })).not.toContainText('Continue');
  await page.getByRole('button', { name: /^Quick battle/ }).click();
  await expect(page).toHaveURL(/#\/fight\//);

  await app.menu('home');
  const [{ id, standing }] = await app.call('matches.list', {});
  const resume = page.getByRole('button', { name: /^Continue/ });
  await expect(resume).toContainText(standing);
  await resume.click();
  await expect(page).toHaveURL(new RegExp(`#/fight/${id}$`));

  const { seat } = (await app.call('matches.open', { id })).update.prompts[0];
  const played = await app.call('matches.play', {
    id,
    seat,
    input: { type: 'action', action: 'rest' },
    inputId: 'one',
  });
  expect(played.accepted).toBe(true);

  await app.menu('saved-fights');
  await button(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Вечер / 金曜日');
  await page.keyboard.press('Enter');
  const row = page.getByRole('listitem', { name: 'Вечер / 金曜日' });
  await expect(row).toContainText('1 move');
  await button(row, 'Watch').click();
  await expect(page).toHaveURL(new RegExp(`#/replay/${id}$`));

  const file = scratch.path('fight.json');
  await app.answerSaveDialog(file);
  await app.menu('export');
  await expect(page.getByText('The fight was exported.')).toBeVisible();
  await app.menu('saved-fights');
  await button(row, 'Delete').click();
  await page.keyboard.press('Escape');
  await expect(button(row, 'Delete')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();

  const text = readFileSync(file, 'utf8');
  await dropFile(page, 'cut.json', text.slice(0, 200));
  const report = page.getByRole('dialog', { name: 'Could not import' });
  await expect(report).toContainText(/cut\.json, line \d+/);
  await button(report, 'OK').click();

  await dropFile(page, 'fight.json', text);
  await expect(row).toContainText('1 move');
  const [imported] = await app.call('matches.list', {});
  const reopened = await app.call('matches.open', { id: imported.id });
  expect(reopened.update.view).toEqual(played.update.view);
});
