import { expect, test } from '#tests/support/fixtures';
import { button } from '#tests/support/page-actions';

const TRIAL = `
scenarios:
  - id: trial
    name: The Trial
    advice: Keep to the pillars.
    map: pillared-hall
    monsters: [{ monster: stone-guardian }]
    party: [brannoch, wren]
    party_sizes: [{ heroes: 1, hero_hp: 7 }]
`;

test('set-up refuses to start without heroes, keeps its choices while a hero is created, and starts the chosen party, monster and map', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: { 'trial.yaml': TRIAL } });
  const { page } = app;
  const { content } = await app.call('content.get', { game: 'battle' });
  const party = page.getByRole('region', { name: 'Party' });
  const start = button(page, 'Start battle');
  await page.getByRole('button', { name: /^New battle/ }).click();

  await page.getByRole('radio', { name: 'The Trial' }).check();
  await button(party, 'Remove Brannoch').click();
  await button(party, 'Remove Wren').click();
  await expect(start).toBeDisabled();
  await expect(start).toHaveAccessibleDescription(/at least one hero/);
  await start.press('Enter');
  expect(await app.call('matches.list', {})).toEqual([]);

  const scenario = content.scenarios.find(({ id }) => id === 'trial');
  const monster = content.monsters.find(
    ({ id, minion }) => !minion && id !== scenario.monsters[0].monster,
  );
  const map = content.maps.find(({ id }) => id !== scenario.map);
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText(scenario.advice);
  const [first, second, third, fourth] = content.heroes.map(({ name }) => name);
  await button(page, `Add ${first}`).click();
  const hp = 2 + Math.floor(content.heroes[0].attributes.spr / 2);
  await expect(party.getByTitle('HP', { exact: true })).toHaveText(String(hp));
  await expect(party.getByRole('note')).toContainText('+7 HP');
  await page.getByRole('combobox', { name: 'Monster' }).selectOption(monster.id);
  await page.getByRole('combobox', { name: 'Map' }).selectOption(map.id);
  await page.getByRole('switch', { name: 'Free undo' }).check();
  await page.getByRole('switch', { name: 'Draw each turn' }).check();

  await button(page, 'Create a hero').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Зоя');
  await page.getByRole('combobox', { name: /ready-made/ }).selectOption({ index: 2 });
  await button(page, 'Use this build').click();
  await button(page, 'Save hero').click();
  await button(page, 'Move Зоя earlier').click();
  await button(page, `Add ${second}`).click();
  await button(page, `Add ${third}`).click();
  await expect(button(page, `Add ${fourth}`)).toHaveAccessibleDescription(/at most 4 heroes/);

  await button(page, 'Advanced').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('1.5');
  await expect(button(page, 'Done')).toHaveAccessibleDescription(/whole number/);
  await page.getByRole('textbox', { name: 'Seed' }).fill('77');
  await page.keyboard.press('Enter');
  await start.click();

  await expect(page).toHaveURL(/#\/fight\//);
  const [{ id }] = await app.call('matches.list', {});
  const { header } = await app.call('matches.open', { id });
  expect(header).toMatchObject({
    seed: 77,
    freeUndo: true,
    setup: { map: { name: map.name }, house_rules: { draw_each_turn: true } },
  });
  expect(header.setup.monsters[0].monster).toBe(monster.id);
  expect(header.setup.heroes.map(({ build }) => build.name)).toEqual(['Зоя', first, second, third]);
});
