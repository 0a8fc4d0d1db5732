import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from '#tests/support/accessibility';
import { TRIAL_FILES } from '#tests/support/campaign';
import { configure, FightPage } from '#tests/support/fight-page';
import { trial, TRIAL_PACK } from '#tests/support/fight-trials';
import { expect, test } from '#tests/support/fixtures';
import { PROTOTYPE_MONSTERS } from '#tests/shared/content/map-fixtures';

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

async function visit(page: Page, hash: string, landmark: Locator) {
  await page.evaluate((to) => (location.hash = to), hash);
  await landmark.first().waitFor();
  await expectAccessible(page);
}

async function checkDialog(page: Page, open: () => Promise<unknown>, name: string | RegExp) {
  await open();
  const dialog = page.getByRole('dialog', { name });
  await dialog.waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'hidden' });
}

async function checkTabs(page: Page, list: string, names?: string[]) {
  const tabs = page.getByRole('tablist', { name: list });
  const others =
    names?.map((name) => tabs.getByRole('tab', { name, exact: true })) ??
    (await tabs.getByRole('tab').all()).slice(1);
  for (const tab of others) {
    await tab.click();
    await expectAccessible(page);
  }
}

/** Presses Tab until the control has the focus, as someone without a mouse would. */
async function tabTo(page: Page, control: Locator) {
  await control.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}

test('a battle is set up, fought and watched by keyboard alone, and axe finds nothing serious on the way', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: TRIAL_PACK });
  const { page } = app;
  await configure(app, { dismissedHints: [] });
  const press = (key) => page.keyboard.press(key);
  const choose = async (control) => {
    await tabTo(page, control);
    await press('Enter');
  };

  await choose(page.getByRole('button', { name: /^New battle/ }));
  await tabTo(page, page.getByRole('radio', { name: /Stone Guardian/, checked: true }));
  await expectAccessible(page);
  const den = page.getByRole('radio', { name: /Hydra's Den/ });
  while (!(await den.isChecked())) await press('ArrowUp');
  await checkDialog(
    page,
    () => choose(page.getByRole('button', { name: /^Advanced/ })),
    'Advanced',
  );
  await choose(button(page, 'Start battle'));

  let fight = await new FightPage(page, app).ready();
  await checkDialog(page, () => press('i'), /inventory/);
  await checkDialog(page, () => press('l'), 'Legend');
  await checkDialog(page, () => choose(button(page, 'State diagram')), /states/);
  const attack = await fight.action('Attack').getAttribute('aria-keyshortcuts');
  const victory = page.getByRole('dialog', { name: 'Victory' });
  while (!(await fight.stored()).view.ending) {
    await press(attack);
    await fight.after(() => press('Enter'));
  }
  await victory.waitFor();
  await expectAccessible(page);
  await choose(button(page, 'Watch replay'));
  await page.getByRole('slider', { name: 'Turn' }).waitFor();
  await fight.after(() => press('ArrowRight'));
  await expectAccessible(page);

  const heroes = [{ id: 'Ada', at: [4, 3], stats: { evasion: 9 } }];
  fight = await fight.open(trial({ heroes, monster: 'ogre', at: [5, 3], draws: ['red', 'red'] }));
  await fight.hover([5, 3]);
  await expectAccessible(page);
  await fight.play([5, 3]);
  if (!(await fight.reaction.isVisible())) await fight.play([5, 3]);
  await fight.reaction.waitFor();
  await expectAccessible(page);

  await visit(page, '#/saves', page.getByRole('region', { name: 'Finished' }));
  await checkDialog(page, () => button(page, 'Rename').click(), /^Rename/);
  await checkDialog(page, () => button(page, 'Delete').click(), /^Delete/);
  await visit(page, '#/home', page.getByRole('button', { name: /^Continue/ }));
  await checkDialog(page, () => app.menu('settings'), 'Settings');
  await checkDialog(page, () => app.menu('about'), 'About');
  await checkDialog(page, () => app.menu('credits'), 'Credits');
  await app.menu('rules');
  await checkTabs(page, 'Chapters', ['Actions', 'Terrain', 'Weapons', 'Bestiary']);
});

test('axe finds nothing serious among heroes, campaigns, the workshop and its editors', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: TRIAL_FILES });
  const { page } = app;
  await configure(app);

  await visit(page, '#/heroes', page.getByRole('article', { name: 'Hero sheet' }));
  await visit(page, '#/creator', page.getByRole('tablist', { name: 'Steps' }));
  await checkTabs(page, 'Steps');

  await visit(page, '#/campaigns', page.getByRole('listitem', { name: 'Trial of Straw' }));
  await page.getByRole('listitem', { name: 'Trial of Straw' }).getByRole('button').click();
  await expectAccessible(page);
  await button(page, 'Set out').click();
  await button(page, 'Trial one, next').waitFor();
  await expectAccessible(page);
  await checkTabs(page, 'Camp');
  await page.getByRole('tab', { name: 'Briefing' }).click();
  await button(page, 'Begin battle').click();
  const fight = await new FightPage(page, app).ready();
  await fight.play([2, 1]);
  await button(page, 'Continue the campaign').click();
  await page.getByRole('region', { name: 'Rewards' }).waitFor();
  await expectAccessible(page);

  await visit(page, '#/workshop', page.getByRole('region', { name: 'Chosen item' }));
  await checkDialog(page, () => button(page, 'New').click(), /new/);
  await checkDialog(page, () => button(page, 'Export this').click(), /^Export/);
  const monsters = {
    name: 'monsters.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from(PROTOTYPE_MONSTERS),
  };
  await checkDialog(
    page,
    () => page.locator('input[type=file]').first().setInputFiles(monsters),
    'Import',
  );

  await visit(page, '#/edit/battle/weapons/bow', page.getByRole('article', { name: 'Preview' }));
  await checkDialog(page, () => button(page, 'Change icon').click(), 'Choose an icon');
  await page.getByRole('radio', { name: 'Source' }).check();
  await page.locator('.cm-line').first().waitFor();
  await expectAccessible(page);
  await visit(
    page,
    '#/edit/battle/campaigns/first-week',
    page.getByRole('group', { name: 'Difficulty curve' }),
  );
  await visit(page, '#/edit/battle/monsters/stone-guardian', page.locator('.svelte-flow__node'));
  await checkTabs(page, 'Inspector');
  await visit(page, '#/edit/battle/maps/pillared-hall', page.getByTestId('board-overlay'));
  await checkTabs(page, 'Side panel');
  await checkDialog(page, () => button(page, 'Resize…').click(), 'Resize the map');
  await checkDialog(page, () => button(page, 'Export…').click(), 'Export the map');
});
