import { expectAccessible } from '#tests/support/accessibility';
import { expect, test } from '#tests/support/fixtures';
import { button, chooseFiles } from '#tests/support/page-actions';
import { FOLDER } from '#tests/support/secretariat';
import { editorFrom, openWorkshop, saveItem } from '#tests/support/workshop';
import { png } from '#tests/shared/content/map-fixtures';

test('a Secretariat folder is imported, and its monster, deck and scenario are edited and playtested', async ({
  app,
  scratch,
}) => {
  const { page } = app;
  const stored = async (kind, wanted) =>
    (await app.call('content.get', { game: 'companion' })).content[kind].find(
      ({ id }) => id === wanted,
    );
  const edit = async (name) => {
    await page.getByRole('radio', { name, exact: true }).check();
    return editorFrom(app, () => button(page, 'Edit').click());
  };
  await openWorkshop(app);

  await test.step('the import lists what was not understood, and leads to the companion’s shelves', async () => {
    for (const [name, data] of Object.entries(FOLDER))
      scratch.write(name, JSON.stringify(data, null, 2));
    await page.locator('input[webkitdirectory]').setInputFiles(scratch.path('fen'));
    const dialog = page.getByRole('dialog', { name: 'Import', exact: true });
    const problems = dialog.getByRole('region', { name: 'Problems' });
    await expect(problems).toContainText('came 2 scenarios, 2 monsters');
    await problems.getByText('Details (1)').click();
    await expect(problems.getByText(/01\.json, line 1/)).toBeVisible();
    await dialog.getByRole('button', { name: /^Hag of the Lanterns/ }).click();
    await expect(dialog.getByRole('article')).toContainText('Health 22, Move 3, Attack 2');
    await button(dialog, 'Add to library').click();
    await expect(page.getByRole('radiogroup', { name: 'Yours' }).getByRole('radio')).toHaveCount(7);
    await expect(page.getByRole('navigation', { name: 'Game' }).getByRole('button')).toHaveCount(4);
  });

  await test.step('a monster’s level takes a formula, and refuses a bad one', async () => {
    const editor = await edit('Peat Leech');
    const cell = editor.getByRole('textbox', { name: 'Elite health, level 3' });
    await editor.getByRole('textbox', { name: 'Elite health, level 2' }).press('ArrowDown');
    await expect(cell).toBeFocused();
    await cell.fill('5xQ');
    await button(editor, 'Save').click();
    await expect(editor.getByRole('complementary')).toContainText('neither C');
    await cell.fill('5xC + L');
    await expect(editor.getByRole('article')).toContainText('Elite. Health 13,');
    await saveItem(editor);
    expect((await stored('monsters', 'peat-leech')).levels[3].elite.health).toBe('5xC + L');

    await editor.evaluate(() => (location.hash = '#/edit/companion/ability_decks/crawler'));
    await button(editor, 'Add a card').click();
    await editor.getByRole('spinbutton', { name: 'Initiative' }).fill('77');
    await editor.getByRole('combobox', { name: 'Add to Actions' }).selectOption('infuse');
    await expect(editor.getByRole('radiogroup', { name: 'Cards' })).toContainText(
      /77.*Infuse Fire/,
    );
    await saveItem(editor);
    expect((await stored('ability_decks', 'crawler')).cards[1].initiative).toBe(77);
    await editor.close();
  });

  await test.step('a scenario gets a picture, regions and a monster', async () => {
    const editor = await edit('The Causeway');
    await chooseFiles(
      editor,
      () => button(editor, 'Choose a picture').click(),
      scratch.write('map.png', png(200, 100)),
    );
    const map = await editor.getByRole('group', { name: 'Map', exact: true }).boundingBox();
    const at = (x, y) => [map.x + (map.width * x) / 100, map.y + (map.height * y) / 100];
    const drag = async (from, to) => {
      await editor.mouse.move(...at(...from));
      await editor.mouse.down();
      await editor.mouse.move(...at(...to), { steps: 3 });
      await editor.mouse.up();
    };
    await drag([10, 10], [40, 90]);
    await drag([25, 10], [25, 4]);
    await expect(editor.getByRole('button', { name: /^Corner/ })).toHaveCount(5);
    await editor.keyboard.press('ControlOrMeta+z');
    await expect(editor.getByRole('button', { name: /^Corner/ })).toHaveCount(2);

    await editor.getByRole('tab', { name: 'Room 2' }).click();
    await button(editor, 'Begin the room’s region afresh').click();
    await button(editor, 'Corner 2').press('Shift+ArrowRight');
    await editor.getByRole('combobox', { name: 'Add a monster' }).selectOption('lantern-hag');
    await button(editor, 'Place 2 for 2: normal').click();
    await expect(editor.getByRole('status', { name: 'Standees' })).toContainText(
      'Peat Leech × 2 (2 elite), Hag of the Lanterns × 1',
    );
    await expectAccessible(editor);

    await editor.getByRole('tab', { name: 'Rules' }).click();
    await button(editor, 'Add a rule').click();
    await editor.getByRole('textbox', { name: 'In rounds' }).fill('R > 2');
    await editor.getByRole('combobox', { name: 'Add to Effects' }).selectOption('reveal');
    await editor
      .getByRole('group', { name: 'Reveal rooms' })
      .getByRole('combobox')
      .selectOption('2');
    await expect(editor.getByRole('radiogroup', { name: 'Rules' })).toContainText(
      'if R > 2. Reveal Room 2.',
    );
    await saveItem(editor);
    const { rooms, rules } = await stored('scenarios', 'fen-1');
    expect(rules).toMatchObject([{ round: 'R > 2', effects: [{ effect: 'reveal', rooms: [2] }] }]);
    expect(rooms.map(({ region }) => region.flat().map(Math.round))).toEqual([
      [10, 10, 40, 90],
      [35, 35, 70, 65],
    ]);
    expect(rooms[1].monsters[1]).toMatchObject({
      two: 'elite',
      three: 'normal',
      at: expect.any(Array),
    });

    await button(editor, 'Playtest').click();
    await expect(editor.getByRole('navigation', { name: 'Playtest' })).toContainText(
      'The Causeway',
    );
    const id = editor.url().split('/').at(-1);
    const isStored = () =>
      app.call('matches.open', { id }).then(
        () => true,
        () => false,
      );
    expect(await isStored()).toBe(true);
    await button(editor, 'Back to the editor').click();
    await expect.poll(isStored).toBe(false);
  });
});
