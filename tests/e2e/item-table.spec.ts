import { expectAccessible } from '#tests/support/accessibility';
import { expect, test } from '#tests/support/fixtures';
import { button, chooseFiles, dropFile } from '#tests/support/page-actions';
import { openWorkshop } from '#tests/support/workshop';

test('a designer raises all prices, mends a bad cell, pastes, and takes a sheet out and back', async ({
  app,
  scratch,
}) => {
  const { page } = app;
  const content = async () => (await app.call('content.get', { game: 'battle' })).content;
  const prices = async () => (await content()).weapons.map(({ price }) => price);
  const heading = (key) =>
    page.getByRole('columnheader').filter({ has: page.getByTitle(key, { exact: true }) });
  const placeOf = async (key) => Number(await heading(key).getAttribute('tabulator-field'));
  /** Only the columns near the view have cells, so the arrow keys lead to the others. */
  const walk = async (from, to) => {
    const steps = (await placeOf(to)) - (await placeOf(from));
    for (let step = 0; step < Math.abs(steps); step++)
      await page.keyboard.press(steps > 0 ? 'ArrowRight' : 'ArrowLeft');
  };
  const cell = async (id, key) => {
    const field = await placeOf(key);
    const row = page.getByRole('row').filter({ has: page.getByText(id, { exact: true }) });
    return row.locator(`[tabulator-field="${field}"]`);
  };
  const type = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  await openWorkshop(app);
  const shipped = await prices();
  const raised = shipped.map((price) => price && Math.round((price * 11) / 10));
  const [first, second] = (await content()).weapons.map(({ id }) => id);
  await page.getByRole('radio', { name: 'Table' }).check();
  await page.getByRole('tab', { name: /^Weapons/ }).click();

  await test.step('a tenth more is one step', async () => {
    await page.getByTitle('price', { exact: true }).click();
    await type('+10%');
    await expect(await cell(first, 'price')).toHaveText(String(raised[0]));
    expect(await prices()).toEqual(raised);
    await page.keyboard.press('Control+z');
    await expect(await cell(first, 'price')).toHaveText(String(shipped[0]));
    expect(await prices()).toEqual(shipped);
  });

  await test.step('an error stays in its cell, unsaved, until it is mended', async () => {
    const actions = await cell('dagger', 'actions');
    await (await cell('dagger', 'price')).click();
    await walk('price', 'actions');
    await expect(actions).toBeInViewport();
    await type('flury');
    await expect(actions).toHaveAttribute('title', /did you mean “flurry”/);
    await expect(page.getByRole('alert').filter({ hasText: 'Not saved' })).toBeVisible();
    await expect(page.getByText(/^Dagger is not saved: .*did you mean “flurry”/)).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('ArrowUp');
    await type('Flurry');
    await expect(actions).toHaveText('flurry');
    await walk('actions', 'price');
  });

  await test.step('a cleared name is an error in its cell too', async () => {
    await walk('price', 'name');
    const name = await cell('maul', 'name');
    await name.click();
    await page.keyboard.press('Delete');
    await expect(name).toHaveAttribute('title', /name/);
    await expect(page.getByRole('alert').filter({ hasText: 'Not saved' })).toBeVisible();
    await button(page, 'Discard').click();
    await expect(name).toHaveText('Maul');
  });

  await test.step('cells are pasted and filled down', async () => {
    await (await cell(first, 'price')).click();
    await app.electron.evaluate(({ clipboard }) => clipboard.writeText('1,000\r\n7\r\n'));
    await page.keyboard.press('Control+v');
    await expect(await cell(second, 'price')).toHaveText('7');
    for (const key of ['ArrowDown', 'Shift+ArrowDown', 'Control+d']) await page.keyboard.press(key);
    await expect.poll(async () => (await prices()).slice(0, 3)).toEqual([1000, 7, 7]);
  });

  await test.step('an untouched workbook changes nothing, and a sheet shows its changes', async () => {
    const path = scratch.path('weapons.xlsx');
    await app.answerSaveDialog(path);
    await button(page, 'Excel').click();
    await expect(page.getByText('Exported.')).toBeVisible();
    const dialog = page.getByRole('dialog', { name: 'Import', exact: true });
    await chooseFiles(page, () => button(page, 'Import').click(), path);
    await expect(dialog).toContainText('Nothing would change');
    await button(dialog, 'Cancel').click();
    await dropFile(page, 'prices.csv', 'ID;Price\nmaul;99');
    await expect(dialog.getByRole('row', { name: /^Maul price \d+ 99$/ })).toBeVisible();
    await button(dialog, 'Make these changes').click();
    await expect(await cell('maul', 'price')).toHaveText('99');
  });

  await test.step('states are a table too', async () => {
    await page.getByRole('tab', { name: /^Monsters/ }).click();
    await page.getByRole('radio', { name: 'States' }).check();
    await page.getByRole('searchbox').fill('stone-guardian damage > 0');
    const damages = async () => {
      const { states } = (await content()).monsters.find(({ id }) => id === 'stone-guardian');
      return Object.values(states).flatMap(({ damage }) => damage || []);
    };
    const before = await damages();
    await page.getByTitle('damage', { exact: true }).click();
    await type('+1');
    await expect.poll(damages).toEqual(before.map((damage) => damage + 1));
  });
});
