import { expectAccessible } from '#tests/support/accessibility';
import { TRIAL_FILES, TRIAL_PACK } from '#tests/support/campaign';
import { configure, FightPage } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { MonsterEditorPage } from '#tests/support/monster-editor-page';
import { button } from '#tests/support/page-actions';
import { saveItem } from '#tests/support/workshop';

test('Home offers a beaten boss a level higher, and a move made in the editor is met on Heroic', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: TRIAL_FILES });
  await configure(app);
  const { page } = app;
  const ref = { game: 'battle', kind: 'monsters', id: 'crow' };
  const value = { ...TRIAL_PACK.monsters[0], id: ref.id, name: 'Crow' };
  await app.call('library.save', { ...ref, value });
  const editor = await new MonsterEditorPage(page).open(ref.id);
  await editor.inspector.getByRole('tab', { name: 'Levels' }).click();
  await page.getByRole('combobox', { name: 'Add a changed state' }).selectOption('A new state');
  await editor.number('Damage').fill('7');
  await page.getByRole('combobox', { name: 'Add a changed state' }).selectOption('Sway');
  await page.getByRole('combobox', { name: 'Add to Sway' }).selectOption('Next on red');
  await page
    .getByRole('region', { name: 'Sway', exact: true })
    .getByRole('combobox', { name: 'Next on red' })
    .selectOption('New State');
  await saveItem(page);

  await page.evaluate(() => (location.hash = '#/'));
  await page.getByRole('button', { name: /^New battle/ }).click();
  await page.getByRole('radio', { name: 'Trial one' }).check();
  await button(page, 'Start battle').click();
  const fight = await new FightPage(page, app).ready();
  await fight.after(() => fight.click([2, 1]));
  await expect(button(page, 'Try it on Heroic')).toBeVisible();
  await button(page.getByRole('dialog'), 'Home').click();

  await button(page, 'Straw, beaten on Standard').click();
  await expect(page.getByRole('radio', { name: 'Heroic' })).toBeChecked();
  await page.getByRole('combobox', { name: 'Monster' }).selectOption('Crow');
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText('New State: 7 damage');
  await expectAccessible(page);
  await button(page, 'Start battle').click();
  await fight.ready();
  await expect(fight.panel('Monster')).toContainText('New State');
  await expect(page.getByText('Difficulty Heroic')).toBeVisible();
});
