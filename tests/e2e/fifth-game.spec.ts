import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { ROOT } from '#tests/support/build';
import { expect, test } from '#tests/support/fixtures';
import { shareTable } from '#tests/support/guest-page';
import { Pdf } from '#tests/support/pdf';
import type { Scratch } from '#tests/support/scratch';
import { editorFrom, openWorkshop, saveItem } from '#tests/support/workshop';

const SOURCE = ['shared', 'electron', 'renderer', 'data', 'resources', 'scripts'];
const CONFIGURATION = [
  'package.json',
  'tsconfig.json',
  'electron.vite.config.ts',
  'svelte.config.js',
];

const CATALOG_IMPORTS = {
  'shared/games/catalog.ts': "import { sealedBids } from './sealed-bids/definition';",
  'renderer/games/catalog.ts': "import { ui as sealedBids } from './sealed-bids/ui';",
};
const END_OF_LIST = /(export const GAME\w+: [^=]+= \[[^\]]*?),?\s*\]/;

/** Builds a copy of the source with the game's folders laid over it, and returns the app's entry. */
function buildWithFifthGame(scratch: Scratch): string {
  const copy = scratch.path('source');
  for (const name of [...SOURCE, ...CONFIGURATION])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  cpSync(join(ROOT, 'tests', 'fifth-game'), copy, { recursive: true });
  for (const [file, line] of Object.entries(CATALOG_IMPORTS)) {
    const catalog = readFileSync(join(copy, file), 'utf8');
    expect(catalog).toMatch(END_OF_LIST);
    scratch.write(
      join('source', file),
      `${line}\n${catalog.replace(END_OF_LIST, '$1, sealedBids]')}`,
    );
  }
  const builder = join(ROOT, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js');
  const env = { ...process.env, BEADWHEEL_OUT: 'out' };
  execFileSync(process.execPath, [builder, 'build', '--logLevel', 'warn'], { cwd: copy, env });
  return join(copy, 'out', 'main', 'index.js');
}

const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name });
const bids = (page: Page) => button(page, /^Bid \d/);

test('a fifth game, given its folders and a line in each catalog, is played, saved, shared, edited, simulated and printed', async ({
  launchApp,
  launchGuest,
  scratch,
}) => {
  const app = await launchApp({ entry: buildWithFifthGame(scratch) });
  const goHome = () => app.page.getByRole('button', { name: 'Home', exact: true }).click();

  await test.step('it is on Home, plays, and resumes after a restart', async () => {
    await button(app.page, /Sealed Bids/).click();
    await button(app.page, 'Play a bot').click();
    await bids(app.page).first().click();
    await expect(bids(app.page)).toHaveCount(2);
    const hand = await bids(app.page).allInnerTexts();
    await app.restart();
    await button(app.page, /^Continue/).click();
    await expect(bids(app.page)).toHaveText(hand);
    await bids(app.page).first().click();
    await expect(bids(app.page)).toHaveCount(1);
    await bids(app.page).click();
    await expect(app.page.getByText(/^Won by /)).toBeVisible();
  });

  const { page } = app;
  await test.step('it is in the menu, and a guest bids at a shared table', async () => {
    await app.menu('new-sealed-bids');
    await button(page, 'Play a friend').click();
    const guest = await launchGuest(await shareTable(page));
    await button(page, 'Done').click();
    await guest.join(1, 'Ana');
    await guest.sit('South');
    await bids(guest.page).first().click();
    await expect(guest.page.getByText('Waiting for the other bid')).toBeVisible();
    await bids(page).first().click();
    for (const each of [page, guest.page]) await expect(bids(each)).toHaveCount(2);
    await goHome();
  });

  await test.step('a card is edited in the Workshop', async () => {
    await openWorkshop(app);
    await button(page.getByRole('navigation', { name: 'Game' }), 'Sealed Bids').click();
    await page.getByRole('radio', { name: 'Crown', exact: true }).check();
    const edit = page.getByRole('button', { name: 'Edit', exact: true });
    const editor = await editorFrom(app, () => edit.click());
    await editor.getByRole('spinbutton', { name: 'Value' }).fill('42');
    await saveItem(editor);
    await editor.close();
    await goHome();
  });

  await test.step('Balance simulates it, with the edited card', async () => {
    await button(page, /^Balance/).click();
    await page.getByRole('radio', { name: 'Sealed Bids' }).check();
    // The axis has a label for every sixth value up to 42. The shipped cards end at 9.
    const chart = page.getByRole('region', { name: 'Winning bids' });
    await expect(chart.getByText('37', { exact: true })).toBeVisible();
  });

  await test.step('it prints, with the edited card', async () => {
    await app.answerOpenDialog(scratch.path('printed'));
    await app.menu('print');
    const dialog = page.getByRole('dialog', { name: 'Print and play' });
    await dialog.getByRole('radio', { name: 'Sealed Bids' }).check();
    await dialog.getByRole('button', { name: 'Save to a folder' }).click();
    await expect(dialog.getByRole('status', { name: 'Printing' })).toContainText('Saved 3 files');
    const cards = new Pdf(scratch.path('printed', 'bid-cards.pdf')).text();
    expect([cards.match(/crown/gi).length, cards.match(/\b42\b/g).length]).toEqual([2, 2]);
  });
});
