import { expectAccessible } from '#tests/support/accessibility';
import { TRIAL_FILES } from '#tests/support/campaign';
import { configure, FightPage } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { MonsterEditorPage } from '#tests/support/monster-editor-page';
import { button } from '#tests/support/page-actions';
import { saveItem } from '#tests/support/workshop';

test('a boss is given a Heroic move, beaten on Standard, and offered on Heroic from Home', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: TRIAL_FILES });
  await configure(app);
  const { page } = app;
  const editor = await new MonsterEditorPage(page).open('straw');
  await editor.inspector.getByRole('tab', { name: 'Difficulty' }).click();
  await editor.number('HP, in percent').fill('300');
  await page.getByRole('combobox', { name: 'Add a changed state' }).selectOption('Sway');
  await page.getByRole('combobox', { name: 'Add to Sway' }).selectOption('Damage');
  await editor.number('Damage').fill('2');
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
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText('Sway: 2 damage');
  await expectAccessible(page);
  await button(page, 'Start battle').click();
  await fight.ready();
  await expect(fight.panel('Monster')).toContainText(/3\/3.*Sway.*2/s);
  await expect(page.getByText('Difficulty Heroic')).toBeVisible();
});
