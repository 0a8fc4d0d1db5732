import { expectAccessible } from '#tests/support/accessibility';
import { AdventurePage } from '#tests/support/adventure-page';
import { configure } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { MonsterEditorPage } from '#tests/support/monster-editor-page';
import { saveItem } from '#tests/support/workshop';

const PICNIC = `
game: adventure
stories:
  - { id: picnic, name: Picnic, ruleset: standard, party: [monk, rogue], start: shore, defeat: lost, events: [
      { id: shore, name: Shore, image: beach, choices: [{ text: Go home, result: { to: won } }] },
      { id: won, name: Home, image: dawn, ending: success },
      { id: lost, name: Lost, image: grave, ending: failure } ] }
`;

test('a writer finds an event among 80, then adds a check and an encounter, mends what is reported, plays from there and saves', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: { 'picnic.yaml': PICNIC } });
  await configure(app);
  const { page } = app;
  const mouse = new MonsterEditorPage(page);
  const { inspector, problems } = mouse;
  const graph = page.getByRole('region', { name: 'Events', exact: true });
  const card = (name) => graph.getByRole('group', { name, exact: true });
  const select = (name, within = inspector) => within.getByRole('combobox', { name, exact: true });
  const name = inspector.getByRole('textbox', { name: 'Event name' });
  const open = (id) =>
    page.evaluate((to) => (location.hash = to), `#/edit/adventure/stories/${id}`);

  await open('skarrow');
  await expect(card('Postage Due')).toBeInViewport();
  await page.getByRole('button', { name: 'Problems and balance' }).click();
  await expect(problems).toContainText('No problems');
  await inspector.getByRole('searchbox').fill('baker shovel');
  await inspector.getByRole('listitem').getByRole('button').press('Enter');
  await expect(name).toBeFocused();
  await expect(card('Stop, Thief')).toBeInViewport();

  await open('picnic');
  await card('Shore').click();
  const room = await graph.boundingBox();
  await mouse.drag(graph.getByRole('button', { name: 'A new choice from Shore' }), [
    room.x + room.width * 0.8,
    room.y + room.height * 0.85,
  ]);
  await expect(name).toBeFocused();
  await page.keyboard.type('Hornets');
  await expect(problems).toContainText('“Hornets”: dead end');

  await inspector.getByRole('button', { name: 'Add Encounter' }).click();
  await select('Monster').selectOption('Cannibal');
  await mouse.drag(graph.getByRole('button', { name: 'Victory from Hornets' }), card('Home'));
  await expect(select('Victory leads to')).toHaveValue('won');
  await expect(problems).toContainText('No problems');

  await card('Shore').click();
  const choice = inspector.getByRole('group', { name: 'Choices 2' });
  await choice.getByRole('textbox', { name: 'Choice 2' }).fill('Lift the lid');
  await choice.getByRole('button', { name: 'Add Check' }).click();
  await expect(problems).toContainText('a check needs a feature');
  await select('Skill', choice).selectOption('Vesper: Light Fingers');
  await select('Failing leads to', choice).selectOption('Hornets');
  await select('More for Choices 2', choice).selectOption('Not if any is set');
  await select('Add to Not if any is set', choice).fill('stung');
  await page.keyboard.press('Enter');

  await graph.getByRole('button', { name: 'Add event' }).click();
  await inspector.getByRole('tab', { name: 'Flags' }).click();
  await expect(inspector).toContainText('stung never set');
  await expect(problems).toContainText('“New event”: unreachable');
  await graph.press('Delete');
  await problems.getByRole('button', { name: /stung is never set/ }).click();
  await expect(select('Add to Not if any is set', choice)).toBeFocused();
  await expectAccessible(page);
  await choice.getByRole('button', { name: 'Remove stung' }).click();

  await card('Hornets').click();
  await select('Picture').selectOption('Cave');
  await graph.press('d');
  await expect(name).toHaveValue('Hornets (copy)');
  await card('Hornets').click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(problems).toContainText('No problems');

  await inspector.getByRole('button', { name: 'Play from here' }).click();
  await new AdventurePage(page).choices.filter({ hasText: 'Stand and fight' }).click();
  await expect(page.getByRole('log')).toContainText('The party faces Cannibal.');
  await page.getByRole('button', { name: 'Back to the editor' }).click();
  await expect(name).toHaveValue('Hornets');
  await saveItem(page);

  const ref = { game: 'adventure', kind: 'stories', id: 'picnic' };
  const { events } = (await app.call('library.open', ref)).saved;
  expect(events.map((event) => event.name)).toEqual(['Shore', 'Home', 'Lost', 'Hornets']);
  expect(events[0].choices[1]).toMatchObject({
    text: 'Lift the lid',
    feature: 'light-fingers',
    unless: [],
    check: { difficulty: 12, failure: { to: events[3].id } },
  });
});
