import { dirname } from 'node:path';
import { expectAccessible } from '#tests/support/accessibility';
import { fontFile, stripes } from '#tests/support/card-art';
import { expect, test } from '#tests/support/fixtures';
import { Pdf } from '#tests/support/pdf';
import { newItem, openWorkshop, saveItem } from '#tests/support/workshop';

const SLOW = { timeout: 60_000 };

test('a folder of pictures and a style with the user’s font become a deck for a print shop', async ({
  launchApp,
  scratch,
}) => {
  test.slow();
  const app = await launchApp();
  const { page } = app;
  await openWorkshop(app);
  scratch.write('art/nobody.png', stripes(8, 8, 'blue'));
  const art = scratch.write('art/short_sword.png', stripes(300, 200, 'red', 'green'));
  await page.locator('input[webkitdirectory]').first().setInputFiles(dirname(art));
  const pictures = page.getByRole('dialog', { name: 'Pictures for your items' });
  await expect(pictures.getByRole('row')).toHaveText([/Short Sword \(weapon\)/, /No item has/]);
  await pictures.getByRole('button', { name: 'Use 1 picture' }).click();
  await expect(pictures).toBeHidden(SLOW);

  const editor = await newItem(app, 'Card style', 'House');
  const preview = editor.getByRole('region', { name: 'Preview' });
  await editor.getByRole('combobox', { name: 'Deck to preview' }).selectOption('Weapon cards');
  await editor.getByRole('combobox', { name: 'Size' }).selectOption('Tarot');
  await expect(preview.getByRole('list', { name: 'Warnings' })).toHaveText(
    /“Short Sword” has art that prints at \d+ dpi/,
    SLOW,
  );
  const fontPicker = editor.locator('input[accept=".ttf,.otf"]').first();
  await fontPicker.setInputFiles(scratch.write('cut.ttf', fontFile('900Black').subarray(0, 900)));
  await expect(editor.getByText('“cut.ttf” is damaged or cut short')).toBeVisible();
  await fontPicker.setInputFiles(scratch.write('black.ttf', fontFile('900Black')));
  await expect(editor.getByRole('combobox', { name: 'Title font' })).toContainText('Sans-Black');
  await expectAccessible(editor);
  await saveItem(editor);
  await editor.close();

  await app.electron.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, scratch.path('out'));
  await page.getByRole('radio', { name: 'Short Sword', exact: true }).check();
  await app.menu('print');
  const dialog = page.getByRole('dialog', { name: 'Print and play' });
  await dialog.getByRole('radio', { name: 'Components' }).check();
  await dialog.getByRole('button', { name: 'None' }).click();
  await dialog.getByRole('checkbox', { name: 'Reference cards' }).check();
  await dialog.getByRole('combobox', { name: 'Card style' }).selectOption('House');
  await dialog.getByRole('checkbox', { name: 'Cards for a print shop' }).check();
  await dialog.getByRole('button', { name: 'Save to a folder' }).click();
  await expect(dialog.getByRole('status', { name: 'Printing' })).toContainText('Saved', SLOW);
  const deck = new Pdf(scratch.path('out/shop/reference-cards.pdf'));
  expect(deck.boxes()[0].TrimBox).toEqual([9, 9, 207, 351]);
  expect(deck.fonts().map(({ name }) => name)).toContainEqual(
    expect.stringContaining('Sans-Black'),
  );
});
