import { parse } from 'yaml';
import { expectAccessible } from '#tests/support/accessibility';
import { configure } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { button } from '#tests/support/page-actions';
import { SPARRING } from '#tests/support/sparring';

const ref = { game: 'battle', kind: 'weapons', id: 'cudgel' };
const number = (page, name) => page.getByRole('spinbutton', { name, exact: true }).first();
const standing = (page) => page.getByRole('status', { name: 'Saving' });
const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);

test('an item in two tabs loses the edits of neither, and a playtest outlasts a reload', async ({
  launchBrowser,
}) => {
  const { page: first } = await launchBrowser({ packs: { 'sparring.yaml': SPARRING } });
  await go(first, '#/edit/battle/weapons/cudgel');
  await button(first, 'Problems and balance').click();
  const second = await first.context().newPage();
  await second.goto(first.url());

  // A tab without edits of its own follows the other.
  await number(first, 'Power').fill('4');
  await expect(number(second, 'Power')).toHaveValue('4');
  await number(second, 'Power').fill('5');
  await button(second, 'Save').click();
  await expect(first.getByRole('alert')).toContainText('Another window saved this too');
  await expect(number(first, 'Power')).toHaveValue('4');
  await expectAccessible(first);

  await button(first, 'Keep mine').click();
  await expect(number(second, 'Power')).toHaveValue('4');
  await button(first, 'Undo').click();
  await expect(number(first, 'Power')).toHaveValue('5');
  await expect(standing(second)).toHaveText(/^Saved/);

  await number(first, 'Power').fill('6');
  await expect(number(second, 'Power')).toHaveValue('6');
  await number(second, 'Power').fill('7');
  await button(first, 'Keep both').click();
  await expect(number(first, 'Power')).toHaveValue('7');
  await go(second, '#/workshop/battle');
  const drafts = second.getByRole('radiogroup', { name: 'Unfinished drafts' });
  await expect(drafts.getByText('Cudgel (copy)')).toHaveCount(1);
  await second.close();

  await button(first, 'Playtest').click();
  await button(first, 'Back to the editor').waitFor();
  await first.reload();
  const bots = first.getByRole('switch', { name: /^Let the bot play/ });
  await expect(bots).toHaveCount(2);
  for (const bot of await bots.all()) await bot.check();
  await expect(first.getByRole('log')).toContainText(/move|attack|draw/i);
  await button(first, 'Keep this fight').click();
  await expect(number(first, 'Power')).toHaveValue('7');
  await go(first, '#/saves');
  await expect(first.getByText('Playtest: Cudgel')).toBeVisible();
});

test('open screens follow the library: an editor, its balance panel, a What-if and a Tune', async ({
  app,
}) => {
  await configure(app);
  const { page } = app;
  // Not as a `--pack`, which would win over what is saved below.
  const items = Object.entries(parse(SPARRING)).flatMap(([kind, values]) =>
    values.map((value) => ({ kind, value })),
  );
  await app.call('library.add', { game: 'battle', items });

  const story = { game: 'adventure', kind: 'stories', id: 'doom' };
  const events = [
    {
      id: 'shore',
      name: 'Shore',
      image: 'beach',
      choices: [{ text: 'Go', result: { to: 'lost' } }],
    },
    { id: 'lost', name: 'The Long Way Round the Northern Cape', image: 'grave', ending: 'failure' },
  ];
  const doom = {
    id: 'doom',
    name: 'Doom',
    ruleset: 'standard',
    party: ['monk'],
    start: 'shore',
    defeat: 'lost',
    events,
  };
  await app.call('library.save', { ...story, value: doom });
  await go(page, '#/edit/adventure/stories/doom');
  await button(page, 'Problems and balance').click();
  await expect(page.getByRole('list', { name: 'Rates' })).toContainText(
    /succeeds\s*0.0%\s*Off target/,
  );
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('cannot be won');
  await app.call('library.delete', story);
  await expect(standing(page)).toHaveText('Deleted from the library');
  await button(page, 'Keep as a draft').click();
  await expect
    .poll(async () => (await app.call('library.open', story)).draft?.value.name)
    .toBe('Doom');

  const pick = (name, label) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const { saved } = await app.call('library.open', ref);
  await go(page, '#/balance');
  await pick('Scenario', 'Sparring');
  await pick('Runs', '100,000');
  await pick('Try another value', 'Cudgel, power (3)');
  await page.getByRole('tab', { name: 'Tune' }).click();
  await button(page, 'Tune to target').click();
  await app.call('library.save', {
    ...ref,
    value: { ...saved, attack: { ...saved.attack, power: 6 } },
  });
  await expect(page.getByRole('alert')).toContainText(
    'has been saved as 6, so 4 is no longer tried',
  );
  await expect(page.getByRole('status', { name: 'Tuning' })).toHaveText(/began again.*Searching/s);
  await pick('Boss', 'Post');
  await pick('Played by', 'Plain');
  await page.getByRole('tab', { name: 'Overview' }).click();
  await expect(page.getByRole('note', { name: 'Stalls' })).toContainText('so no more were played');
});

test('a start screen offers what is saved while it is open', async ({ app }) => {
  for (const [game, start] of [
    ['kingdoms', 'Deal the cards'],
    ['companion', 'Set the table'],
  ]) {
    await app.menu(`new-${game}`);
    await expect(app.page.getByRole('button', { name: start })).toBeVisible();
    const { content } = await app.call('content.get', { game });
    const value = { ...content.rulesets[0], id: 'house', name: 'House rules' };
    await app.call('library.save', { game, kind: 'rulesets', id: 'house', value });
    const rules = app.page.getByRole('combobox', { name: /^Rules/ });
    await rules.selectOption('House rules');
    await expect(rules).toHaveValue('house');
  }
});
