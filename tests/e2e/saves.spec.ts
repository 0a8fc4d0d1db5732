import { readFileSync } from 'node:fs';
import { expectAccessible } from '#tests/support/accessibility';
import { expect, test } from '#tests/support/fixtures';
import { button, dropFile } from '#tests/support/page-actions';

test('a saved fight is continued, renamed, watched, exported, deleted after asking, and imported by a drop', async ({
  app,
  scratch,
}) => {
  const { page } = app;
  await page.getByRole('button', { name: /^Saved games/ }).click();
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await app.menu('home');
  await expect(page.getByRole('navigation', { name: 'Main menu' })).not.toContainText('Continue');
  await page.getByRole('button', { name: /^Quick battle/ }).click();
  await expect(page).toHaveURL(/#\/fight\//);

  await app.menu('home');
  const [{ id, standing }] = await app.call('matches.list', {});
  const resume = page.getByRole('button', { name: /^Continue/ });
  await expect(resume).toContainText(standing);
  await resume.click();
  await expect(page).toHaveURL(new RegExp(`#/fight/${id}$`));

  const { seat } = (await app.call('matches.open', { id })).update.prompts[0];
  const played = await app.call('matches.play', {
    id,
    seat,
    input: { type: 'action', action: 'rest' },
    inputId: 'one',
  });
  expect(played.accepted).toBe(true);

  await app.menu('saved-fights');
  await button(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Вечер / 金曜日');
  await page.keyboard.press('Enter');
  const row = page.getByRole('listitem', { name: 'Вечер / 金曜日' });
  await expect(row).toContainText('1 move');
  await button(row, 'Watch').click();
  await expect(page).toHaveURL(new RegExp(`#/replay/${id}$`));

  const file = scratch.path('fight.json');
  await app.answerSaveDialog(file);
  await app.menu('export');
  await expect(page.getByText('The fight was exported.')).toBeVisible();
  await app.menu('saved-fights');
  await button(row, 'Delete').click();
  await page.keyboard.press('Escape');
  await expect(button(row, 'Delete')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();

  const text = readFileSync(file, 'utf8');
  await dropFile(page, 'cut.json', text.slice(0, 200));
  const report = page.getByRole('dialog', { name: 'Could not import' });
  await expect(report).toContainText(/cut\.json, line \d+/);
  await button(report, 'OK').click();

  await dropFile(page, 'fight.json', text);
  await expect(row).toContainText('1 move');
  const [imported] = await app.call('matches.list', {});
  const reopened = await app.call('matches.open', { id: imported.id });
  expect(reopened.update.view).toEqual(played.update.view);
});

test('Home and the menu lead to every game, and the saves of all are found, resumed, loaded and exchanged', async ({
  launchApp,
  scratch,
}) => {
  const app = await launchApp({ size: { width: 1024, height: 640 } });
  const { page } = app;
  const create = (game, name, setup) => app.call('matches.create', { game, name, setup });
  const hash = () => new URL(page.url()).hash;
  const row = (name) => page.getByRole('listitem', { name, exact: true });
  const shelf = page.getByRole('navigation', { name: 'More games' });

  await shelf.getByRole('button', { name: /^Table companion/ }).click();
  await expect.poll(hash).toBe('#/start/companion');
  await app.menu('new-kingdoms');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Battle of Kingdoms');
  await app.menu('rules');
  await expect(page.getByRole('dialog')).toContainText('Horde');

  const players = [{ name: 'Ana' }, { name: 'Bo', bot: 'random' }];
  const war = await create('kingdoms', 'Border war', { players });
  await create('companion', 'Thursdays', { characters: 2 });
  const voyage = await create('adventure', 'Voyage', { story: 'skarrow' });
  const kept = await app.call('matches.copy', { id: voyage.id, name: 'Ashore', kept: true });
  await app.menu('home');
  await expect(button(shelf, 'Resume Table companion')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'About')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect.poll(hash).toBe(`#/match/adventure/${voyage.id}`);
  await app.menu('home');
  await button(shelf, 'Resume Battle of Kingdoms').click();
  await expect.poll(hash).toBe(`#/match/kingdoms/${war.id}`);
  await app.menu('workshop');
  await expect.poll(hash).toBe('#/workshop/kingdoms');

  await app.menu('saved-fights');
  await expect(row('Border war')).toContainText(war.standing);
  await expect(button(row('Thursdays'), 'Watch')).toHaveAccessibleDescription(/has no replays/);
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('thurs');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  const file = scratch.path('table.json');
  await app.answerSaveDialog(file);
  await button(row('Thursdays'), 'Export').click();
  await expect(page.getByText(/was exported/)).toBeVisible();
  await dropFile(page, 'table.json', readFileSync(file, 'utf8'));
  await expect(row('Thursdays')).toHaveCount(2);

  await page.getByRole('searchbox').clear();
  await page.getByRole('radio', { name: 'Island adventure' }).check();
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await button(row('Ashore'), 'Load').click();
  await expect.poll(hash).toMatch(/^#\/match\/adventure\//);
  expect([kept.id, voyage.id]).not.toContain(hash().split('/').at(-1));
});
