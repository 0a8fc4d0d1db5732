import type { Page } from '@playwright/test';
import { expectAccessible } from '#tests/support/accessibility';
import { TRIAL_FILES } from '#tests/support/campaign';
import { configure, FightPage } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { shareTable } from '#tests/support/guest-page';
import { button } from '#tests/support/page-actions';
import { newItem, saveItem } from '#tests/support/workshop';

const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const purse = (page: Page) => page.getByRole('status', { name: 'Purse' });

async function setOut(page: Page, campaign: string) {
  await page.getByRole('listitem', { name: campaign, exact: true }).getByRole('button').click();
  await button(page, 'Set out').click();
}

async function beginBattle(app) {
  await button(app.page, 'Next battle').click();
  await button(app.page, 'Begin battle').click();
  return new FightPage(app.page, app).ready();
}

test('a party wins a battle, levels up, shops, restarts and goes on', async ({ launchApp }) => {
  const app = await launchApp({ packs: TRIAL_FILES });
  await configure(app);
  let { page } = app;
  await page.getByRole('button', { name: /^Campaign/ }).click();
  await setOut(page, 'Trial of Straw');
  await expect(button(page, 'Trial one, next')).toBeVisible();

  await tab(page, 'Shop').click();
  await page.getByRole('radio', { name: 'Crown' }).check();
  await expect(button(page, 'Buy for 140')).toBeDisabled();
  await expect(page.getByRole('region', { name: 'Counter' })).toContainText(
    'Crown costs 140 gold, and the party has 70.',
  );

  const fight = await beginBattle(app);
  await expect(page.getByRole('list', { name: 'Goal and objectives' })).toContainText(
    'Find all the treasure (not met)',
  );
  await fight.after(() => fight.click([0, 2]));
  await expect(fight.log).toContainText('Brannoch finds 7 gold and Bow.');
  await fight.after(() => fight.click([1, 1]));
  await fight.after(() => fight.click([2, 1]));
  await expect(button(page, 'Rematch')).toBeHidden();
  await button(page, 'Continue the campaign').click();

  await expect(page.getByRole('region', { name: 'Rewards' })).toContainText(
    /In all\s*\+172\sgold.*Level 3 A specialisation/s,
  );
  await button(page, 'Make camp').click();
  await tab(page, 'Train').click();
  await button(page, 'Raise Spirit').click();
  await expect(button(page, 'Raise Mind')).toBeDisabled();
  await button(page, 'Choose Bastion').click();
  await expect(page.getByRole('region', { name: 'Party' })).toContainText('5/5 HP');

  await tab(page, 'Shop').click();
  await page.getByRole('radio', { name: 'Crown' }).check();
  await expect(page.getByRole('listitem', { name: 'Power' })).toContainText('+3');
  await button(page, 'Buy and equip').click();
  await expect(purse(page)).toHaveText(/102\sgold/);
  await page.getByRole('radio', { name: 'Tonic' }).check();
  await expect(page.getByRole('region', { name: 'Counter' })).toContainText('backpack is full');
  await page.getByRole('radio', { name: 'Sell' }).check();
  await page.getByRole('radio', { name: 'Spear' }).check();
  await button(page, 'Sell for 40').click();
  await tab(page, 'Prepare').click();
  await page.getByRole('region', { name: 'Spoils' }).getByRole('radio', { name: 'Bow' }).check();
  await button(page, 'Equip').click();
  await expect(page.getByRole('region', { name: 'Spoils' })).toBeHidden();

  await app.kill();
  await app.restart();
  page = app.page;
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(purse(page)).toHaveText(/142\sgold/);
  await expect(button(page, 'Trial one, won')).toBeVisible();
  const { view } = await (await beginBattle(app)).stored();
  expect(view.title).toBe('Trial two');
  expect(view.creatures[0]).toMatchObject({ hp: 5, gear: { weapon: 'bow', accessory: 'crown' } });
  await expect(page.getByRole('button', { name: /Hold Fast/ })).toBeVisible();
});

test('a campaign made in the editor can be played to its end', async ({ launchApp }) => {
  const app = await launchApp({ packs: TRIAL_FILES });
  await configure(app);
  const editor = await newItem(app, 'Campaign', 'Harvest');
  await editor.getByRole('textbox', { name: 'Epilogue' }).fill('The barn is full.');
  await button(editor, 'Add battle').click();
  await editor.getByRole('combobox', { name: 'Scenario' }).selectOption('one');
  await editor.getByRole('textbox', { name: 'Briefing' }).fill('Mind the straw.');
  await editor.getByLabel('Gold', { exact: true }).fill('33');
  await button(editor, 'Move earlier').click();
  const curve = editor.getByRole('group', { name: 'Difficulty curve' });
  await expect(curve.getByRole('listitem').filter({ hasText: '1. Trial one' })).toContainText(
    '100%',
  );
  await editor.getByRole('radio', { name: 'The Stone Guardian' }).check();
  await button(editor, 'Remove the battle').click();
  await saveItem(editor);
  await editor.close();

  const { page } = app;
  await app.menu('campaigns');
  await setOut(page, 'Harvest');
  await tab(page, 'Briefing').click();
  await expect(page.getByText('Mind the straw.')).toBeVisible();
  await button(page, 'Begin battle').click();
  const fight = await new FightPage(page, app).ready();
  await fight.after(() => fight.click([2, 1]));
  await button(page, 'Continue the campaign').click();
  await expect(purse(page)).toHaveText(/83\sgold/);
  await button(page, 'Epilogue').click();
  await expect(page.getByText('The barn is full.')).toBeVisible();
});

test('a guest on a phone shops in camp, follows the table to battle and back, and trains', async ({
  launchApp,
  launchGuest,
}) => {
  const app = await launchApp({ packs: TRIAL_FILES });
  await configure(app);
  const { page } = app;
  await page.getByRole('button', { name: /^Campaign/ }).click();
  await setOut(page, 'Trial of Straw');
  const size = { width: 390, height: 780 };
  const ana = await launchGuest(await shareTable(page), { size, hasTouch: true });
  await ana.join(1, 'Ana');
  await ana.sit('Brannoch');
  await button(page, 'Done').click();

  await tab(ana.page, 'Shop').tap();
  await ana.page.getByRole('radio', { name: 'Sell' }).check();
  await ana.page.getByRole('radio', { name: 'Spear' }).check();
  await ana.button('Sell for 40').tap();
  await expect(purse(page)).toHaveText(/110\sgold/);
  await expectAccessible(ana.page);

  const fight = await beginBattle(app);
  const phone = await new FightPage(ana.page, app).ready();
  await phone.after(() => phone.click([2, 1]));
  await fight.button('Continue the campaign').click();
  await button(page, 'Make camp').click();
  await tab(ana.page, 'Train').tap();
  await ana.button('Raise Spirit').tap();
  await expect(page.getByRole('region', { name: 'Party' })).toContainText('4/4 HP');
});
