import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expectAccessible } from '#tests/support/accessibility';
import { expect, test } from '#tests/support/fixtures';
import { Pdf } from '#tests/support/pdf';
import { editItem } from '#tests/support/workshop';

const SLOW = { timeout: 60_000 };

test('the menu offers a kit first, exports a chosen set, a cancel saves nothing, and an editor prints its draft', async ({
  launchApp,
  scratch,
}) => {
  test.slow();
  const app = await launchApp();
  await app.electron.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, scratch.path('out'));
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  await app.menu('print');
  const dialog = app.page.getByRole('dialog', { name: 'Print and play' });
  const state = dialog.getByRole('status', { name: 'Printing' });
  await dialog.getByLabel('Players').selectOption('1');
  await dialog.getByLabel('Hero 1').selectOption({ label: 'Sable' });
  await dialog.getByRole('radio', { name: 'Heroic' }).check();
  await expect(dialog.getByRole('img', { name: 'Kit, page 1' })).toBeVisible(SLOW);
  await expect(dialog.getByRole('radio', { name: 'Fronts only' })).toBeChecked();
  await dialog.getByRole('button', { name: 'Save to a folder' }).click();
  await expect(state).toContainText('Saved 1 file', SLOW);
  expect(new Pdf(scratch.path('out/kit.pdf')).text(1)).toMatch(/1 HERO · HEROIC.*Sable/);
  await expectAccessible(app.page);

  await dialog.getByRole('radio', { name: 'Components' }).check();
  await dialog.getByRole('button', { name: 'Preview The wheel' }).click();
  await expect(dialog.getByText('Page 1 of 2')).toBeVisible(SLOW);
  await dialog.getByRole('radio', { name: 'Letter' }).check();
  await expect(dialog.getByText('Page 1 of 1', { exact: true })).toBeVisible(SLOW);
  await expect(dialog.getByRole('img', { name: 'The wheel, page 1' })).toHaveJSProperty(
    'naturalWidth',
    612,
  );

  await dialog.getByRole('button', { name: 'Save to a folder' }).click();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(state).toHaveText('Cancelled. Nothing was saved.');
  await dialog.getByRole('button', { name: 'None' }).click();
  await dialog.getByRole('checkbox', { name: 'The wheel' }).check();
  await dialog.getByRole('button', { name: 'Save to a folder' }).click();
  await expect(state).toContainText('Saved 1 file', SLOW);
  expect(readdirSync(scratch.path('out'))).toEqual(['kit.pdf', 'wheel.pdf']);
  expect(new Pdf(scratch.path('out/wheel.pdf')).outlines(1, 576, 576)).toHaveLength(1);

  // Otherwise a native dialog asks whether to replace it.
  rmSync(scratch.path('out/wheel.pdf'));
  await dialog.getByRole('checkbox', { name: 'Tabletop Simulator' }).check();
  await dialog.getByRole('button', { name: 'Save to a folder' }).click();
  await expect(state).toContainText('Saved 4 files', SLOW);
  const save = readFileSync(scratch.path('out/tts/Beadwheel.json'), 'utf8');
  expect(save.match(/file:[^"]+/g).map((address) => existsSync(new URL(address)))).toEqual([
    true,
    true,
  ]);
  await dialog.getByRole('checkbox', { name: 'Tabletop Simulator' }).uncheck();

  await dialog.getByRole('radio', { name: 'Battle of Kingdoms' }).check();
  await dialog.getByRole('button', { name: 'None' }).click();
  await dialog.getByRole('checkbox', { name: 'Artifact cards' }).check();
  await dialog.getByRole('button', { name: 'Preview Artifact cards' }).click();
  await expect(dialog.getByRole('img', { name: 'Artifact cards, page 1' })).toBeVisible(SLOW);
  await dialog.getByRole('button', { name: 'Save to a folder' }).click();
  await expect(state).toContainText('Saved 1 file', SLOW);
  const [artifact] = (await app.call('content.get', { game: 'kingdoms' })).content.artifacts;
  expect(new Pdf(scratch.path('out/artifact-cards.pdf')).text(1).toLowerCase()).toContain(
    artifact.name.toLowerCase(),
  );
  await expectAccessible(app.page);
  await app.page.keyboard.press('Escape');

  const editor = await editItem(app, 'Stone Guardian');
  await editor.getByRole('radio', { name: 'Source' }).check();
  await editor.locator('.cm-line', { hasText: 'name: Stone Guardian' }).click();
  await editor.keyboard.press('End');
  await editor.keyboard.type(' Reborn');
  await expect(editor.getByRole('heading', { level: 1 })).toHaveText('Stone Guardian Reborn');
  await editor.getByRole('button', { name: 'Print', exact: true }).click();
  await editor.getByRole('button', { name: 'Save to a folder' }).click();
  await expect(editor.getByRole('status', { name: 'Printing' })).toContainText('Saved', SLOW);
  const card = new Pdf(scratch.path('out/stone-guardian monster-cards.pdf'));
  expect(card.text(1)).toContain('Stone Guardian Reborn');
  expect(card.pageSizes()[0]).toEqual([612, 792]);
});

test('a browser downloads a hero’s sheet in a zip', async ({ launchBrowser, scratch }) => {
  const { page } = await launchBrowser();
  await page.getByRole('button', { name: /^Heroes/ }).click();
  const name = await page
    .getByRole('article', { name: 'Hero sheet' })
    .getByRole('heading', { level: 2 })
    .innerText();
  await page.getByRole('button', { name: 'Print', exact: true }).click();
  const downloading = page.waitForEvent('download', SLOW);
  await page.getByRole('button', { name: 'Download a zip' }).click();
  const files = unzipSync(readFileSync(await (await downloading).path()));
  const [, sheet] = Object.entries(files).find(([file]) => file.endsWith('hero-sheets.pdf'));
  expect(new Pdf(scratch.write('sheet.pdf', sheet)).text()).toContain(name);
});
