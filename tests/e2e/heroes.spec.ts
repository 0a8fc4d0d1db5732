import { readFileSync } from 'node:fs';
import { expect, test } from '#tests/support/fixtures';
import { button, chooseFiles } from '#tests/support/page-actions';

const radio = (within, name) => within.getByRole('radio', { name, exact: true });
const group = (within, name) => within.getByRole('group', { name, exact: true });
const step = (page, name) => page.getByRole('tab', { name }).click();
const figure = (page, name) => group(page, name).locator('b');

async function raise(page, attribute, times) {
  for (let done = 0; done < times; done++) await button(page, `Raise ${attribute}`).click();
}

async function expectRefused(control, reason) {
  await expect(control).toBeDisabled();
  await expect(control).toHaveAccessibleDescription(reason);
}

test('the creator checks the name, holds attributes to their limits and budget, and shows derived stats live', async ({
  app,
}) => {
  const { page } = app;
  await page.getByRole('button', { name: /^Heroes/ }).click();
  await button(page, 'Create a hero').click();
  const save = button(page, 'Save hero');
  const name = page.getByRole('textbox', { name: 'Name' });

  await name.fill('   ');
  await expectRefused(save, 'A hero needs a name.');
  await name.fill('x'.repeat(41));
  await expectRefused(save, /at most 40 characters; this one has 41/);
  await name.fill('Ada Longstride');
  await expect(name).toHaveValue('Ada Longstride');
  await expectRefused(save, /Spend all 12 attribute points: 8 left/);

  await expectRefused(button(page, 'Lower Mind'), /below 1/);
  await expect(figure(page, 'HP')).toHaveText('2');
  await expect(figure(page, 'Beads')).toHaveText('2');
  await raise(page, 'Spirit', 5);
  await expect(figure(page, 'HP')).toHaveText('5');
  await expect(figure(page, 'Beads')).toHaveText('4');
  await expectRefused(button(page, 'Raise Spirit'), /above 6/);

  await raise(page, 'Dexterity', 3);
  await expect(group(page, 'Dexterity')).toContainText('Evasion 4, +2 Agility');
  await expectRefused(button(page, 'Raise Strength'), /All 12 points are spent/);
  await button(page, 'Raise Strength').press('Enter');
  await button(page, 'Lower Dexterity').click();
  await raise(page, 'Strength', 1);
  await expect(group(page, 'Strength')).toContainText('+1 Power in melee');

  await save.click();
  await expect(page.getByRole('article', { name: 'Hero sheet' })).toContainText('Ada Longstride');
  const [{ build }] = await app.call('heroes.list', {});
  expect(build.attributes).toEqual({ str: 2, dex: 3, mnd: 1, spr: 6 });
});

test('a hero is given portrait, class, weapon and equipment, an illegal build is refused with the reason, and draft and hero outlast a restart', async ({
  app,
}) => {
  let { page } = app;
  const name = 'Þóra 雷の娘 <b>';
  await page.getByRole('button', { name: /^Heroes/ }).click();
  await button(page, 'Create a hero').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await radio(page, 'Viking head').check();
  await raise(page, 'Strength', 4);
  await raise(page, 'Spirit', 4);
  await step(page, 'Class');
  await page.getByRole('radio').last().check();
  await step(page, 'Weapon');
  const greatsword = radio(group(page, 'Heavy melee'), 'Greatsword');
  await expect(greatsword).toHaveAccessibleDescription(/Power \d.*Takes both hands/);
  await greatsword.check();

  page = await app.restart();
  await page.getByRole('button', { name: /^Heroes/ }).click();
  await button(page, 'Finish your hero').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(name);

  await step(page, 'Equipment');
  await radio(page, 'Round Shield').check();
  const save = button(page, 'Save hero');
  await expectRefused(save, 'Greatsword takes both hands, leaving none for Round Shield.');
  await expect(group(page, 'Shield')).toContainText('Greatsword takes both hands');
  await save.press('Enter');
  expect(await app.call('heroes.list', {})).toEqual([]);
  await radio(group(page, 'Shield'), 'None').check();
  await group(page, 'Armor')
    .getByRole('radio', { name: /^Medium/ })
    .check();
  await expect(figure(page, 'Defense')).toHaveText('2');
  await radio(page, 'Ring of Speed').check();
  await expect(figure(page, 'Evasion')).toHaveText('2');

  await step(page, 'Backpack');
  await button(page, 'Pack Health Potion').click();
  await button(page, 'Pack Smoke Bomb').click();
  await button(page, 'Pack Antidote').press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'at most 2 consumables' })).toBeVisible();
  await button(page, 'Pack Bow').click();
  await button(page, 'Pack Buckler').click();
  await button(page, 'Pack Dagger').press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'The backpack is full' })).toBeVisible();
  await button(page, 'Unpack Buckler').click();
  await save.click();
  await expect(page.getByRole('article', { name: 'Hero sheet' })).toContainText(name);

  page = await app.restart();
  await page.getByRole('button', { name: /^Heroes/ }).click();
  await expect(button(page, 'Create a hero')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Equipment' }).locator('b')).toHaveText([
    /Greatsword/,
    /Medium/,
    /Ring of Speed/,
    /Health Potion/,
    /Smoke Bomb/,
    /Bow/,
  ]);
  const { content } = await app.call('content.get', { game: 'battle' });
  const [{ build }] = await app.call('heroes.list', {});
  expect(build).toMatchObject({ name, portrait: 'viking-head', class: content.classes.at(-1).id });
});

test('roster heroes are viewed, edited, duplicated, deleted after asking, exported and imported again', async ({
  app,
  scratch,
}) => {
  const { page } = app;
  const roster = page.getByRole('region', { name: 'Your roster' });
  const sheet = page.getByRole('article', { name: 'Hero sheet' });
  const name = page.getByRole('textbox', { name: 'Name' });
  await page.getByRole('button', { name: /^Heroes/ }).click();
  await expect(roster).toContainText('No heroes of your own yet');

  await button(page, 'Start from this build').click();
  await name.fill('Ada');
  await button(page, 'Save hero').click();
  await button(page, 'Duplicate').click();
  await expect(sheet.getByRole('heading', { level: 2 })).toHaveText('Ada 2');
  await button(page, 'Edit').click();
  await name.fill('Bea');
  await button(page, 'Save hero').click();
  await expect(radio(roster, 'Bea')).toBeChecked();
  await expect(roster.getByRole('radio')).toHaveCount(2);
  const before = await app.call('heroes.list', {});

  const file = scratch.path('bea.yaml');
  await app.answerSaveDialog(file);
  await button(page, 'Export').click();
  await expect(page.getByText('The hero was exported.')).toBeVisible();
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  expect(await app.call('heroes.list', {})).toEqual(before);
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(radio(roster, 'Bea')).toHaveCount(0);

  const choose = (path) => chooseFiles(page, () => button(page, 'Import').click(), path);
  const spoiled = readFileSync(file, 'utf8').replace(/str: \d+/, 'str: 9');
  const line = spoiled.split('\n').findIndex((text) => text.includes('str: 9')) + 1;
  await choose(scratch.write('spoiled.yaml', spoiled));
  const report = page.getByRole('dialog', { name: 'Could not import' });
  await expect(report.getByRole('listitem').filter({ hasText: 'must be 1 to 6' })).toContainText(
    `spoiled.yaml, line ${line},`,
  );
  await button(report, 'OK').click();
  await expect(roster.getByRole('radio')).toHaveCount(1);

  await choose(file);
  await expect(radio(roster, 'Bea')).toBeVisible();
  const bea = (heroes) => heroes.find(({ build }) => build.name === 'Bea').build;
  expect(bea(await app.call('heroes.list', {}))).toEqual(bea(before));
});
