import { configure, FightPage } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { MapEditorPage } from '#tests/support/map-editor-page';
import { MonsterEditorPage } from '#tests/support/monster-editor-page';
import { editorFrom, newItem, saveItem } from '#tests/support/workshop';

const NEWT = `
monsters:
  - name: Newt
    hp: 9
    beads: { red: 1, blue: 1 }
    states:
      bask: { transitions: { red: nip, blue: bask } }
      nip: { damage: 1, transitions: { red: maul, blue: bask } }
      maul: { damage: 2, transitions: { red: maul, blue: bask } }
`;

async function saved(app, kind, id) {
  return (await app.call('library.open', { game: 'battle', kind, id })).saved;
}

test('a designer paints a map, wires a two-phase monster, playtests it, restarts and finds both', async ({
  app,
}) => {
  await configure(app);

  const map = await new MapEditorPage(await newItem(app, 'Map', 'Sump')).ready();
  await map.terrain('Pit');
  await map.drag([5, 1], [5, 3]);
  await saveItem(map.page);
  await map.page.close();

  const page = await newItem(app, 'Monster', 'Bog Hag');
  let editor = new MonsterEditorPage(page);
  await editor.drag(editor.bead('Blue', 'Strike'), await editor.spot(0.82, 0.25));
  await editor.christen('Mud Wave');
  await editor.inspector.getByRole('combobox', { name: 'Area' }).selectOption('Cone');
  await expect(editor.inspector.getByRole('figure')).toContainText('Struck: 4 tiles');
  await editor.wire('Red', 'Mud Wave', 'Strike');
  await editor.wire('Blue', 'Mud Wave', 'Mud Wave');

  await page.getByRole('button', { name: 'Add phase' }).click();
  await editor.inspector.getByRole('textbox', { name: 'Phase name' }).fill('Drowning');
  await editor.number('Blue beads').fill('5');
  await editor.wire('Red', 'Strike', 'Mud Wave');
  await editor.drag(editor.state('Stalk'), await editor.spot(0.17, 0.25));
  await expect(editor.problems).toContainText('No problems');

  await page.getByRole('button', { name: 'Playtest' }).click();
  const fight = await new FightPage(page, app).ready();
  await expect(fight.table).toContainText('Bog Hag');
  // Two heroes wait until the clock reaches the monster.
  for (let turn = 0; turn < 4; turn++) await fight.use('Wait');
  await expect(fight.log).toContainText('Bog Hag draws');
  await page.getByRole('button', { name: 'Back to the editor' }).click();
  // A second playtest takes the edits made since the first.
  await page.getByRole('tab', { name: 'Monster', exact: true }).click();
  await editor.number('HP').fill('33');
  await page.getByRole('button', { name: 'Playtest' }).click();
  await expect(page.getByRole('region', { name: 'Monster', exact: true })).toContainText('33/33');
  await page.getByRole('button', { name: 'Back to the editor' }).click();
  await saveItem(page);
  const before = await saved(app, 'monsters', 'bog-hag');

  await app.restart();
  editor = await new MonsterEditorPage(app.page).open('bog-hag');
  await expect(editor.phases).toHaveText([/Phase 1/, /Drowning/]);
  await editor.expectLink('Red', 'Strike', 'Strike');
  await editor.expectLink('Blue', 'Mud Wave', 'Mud Wave');
  await editor.phases.last().click();
  await editor.expectLink('Red', 'Strike', 'Mud Wave');
  await expect(editor.number('Blue beads')).toHaveValue('5');
  const [stalk, hurl] = await Promise.all(
    ['Stalk', 'Hurl'].map((name) => editor.middleOf(editor.state(name))),
  );
  expect(stalk[0]).toBeLessThan(hurl[0]);
  expect(await saved(app, 'monsters', 'bog-hag')).toEqual(before);
  const reopened = await new MapEditorPage(app.page).open('sump');
  await reopened.expectTile([5, 2], 'Pit');
});

test('the monster editor steps through draws, works by keyboard, undoes a drag and finds problems', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: { 'newt.yaml': NEWT } });
  const { page } = app;
  const editor = await new MonsterEditorPage(page).open('newt');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await test.step('shares and draws', async () => {
    await expect(editor.state('Bask')).toContainText('50%');
    const latest = page.getByRole('status', { name: 'Latest draw' });
    await page.getByRole('button', { name: 'Draw blue' }).click();
    await expect(page.getByRole('button', { name: 'Draw blue' })).toBeDisabled();
    await page.getByRole('button', { name: 'Draw', exact: true }).click();
    await expect(latest).toHaveText('Red: Nip. Empty: the next draw refills it.');
    await page.getByRole('button', { name: 'Draw red' }).click();
    await expect(latest).toHaveText('Red: Maul. 1 left.');
  });

  await test.step('a drag is one step, and an undo in the middle of one ends it', async () => {
    const undo = page.getByRole('button', { name: 'Undo' });
    const home = await editor.middleOf(editor.state('Nip'));
    await editor.drag(editor.state('Nip'), await editor.spot(0.8, 0.3));
    expect(await editor.middleOf(editor.state('Nip'))).not.toEqual(home);
    await undo.click();
    await editor.hold(editor.state('Nip'), await editor.spot(0.8, 0.3));
    await press('ControlOrMeta+z');
    await page.mouse.move(...(await editor.spot(0.7, 0.4)));
    await page.mouse.up();
    await editor.hold(editor.bead('Red', 'Nip'), editor.state('Bask'));
    await press('Escape');
    await page.mouse.up();
    await expect(undo).toBeDisabled();
    expect(await editor.middleOf(editor.state('Nip'))).toEqual(home);
  });

  await test.step('a link is made even if its bead loses hold of the pointer on the way', async () => {
    await editor.hold(editor.bead('Red', 'Nip'), await editor.spot(0.8, 0.3));
    await editor.bead('Red', 'Nip').evaluate((bead) => bead.releasePointerCapture(1));
    await page.mouse.move(...(await editor.middleOf(editor.state('Bask'))), { steps: 2 });
    await page.mouse.up();
    await editor.expectLink('Red', 'Nip', 'Bask');
    await page.getByRole('button', { name: 'Undo' }).click();
  });

  await test.step('scrolling to a bead does not move the graph from under the pointer', async () => {
    const shift = await editor.bead('Red', 'Nip').evaluate((bead) => {
      const { x, y } = bead.getBoundingClientRect();
      bead.scrollIntoView({ block: 'start', inline: 'start' });
      const after = bead.getBoundingClientRect();
      return [after.x - x, after.y - y];
    });
    expect(shift).toEqual([0, 0]);
  });

  await test.step('keys', async () => {
    await editor.state('Maul').focus();
    await press('Enter', 'ArrowDown', 'F2');
    await editor.christen('Death Roll');
    await editor.expectLink('Red', 'Nip', 'Death Roll');
    await press('Tab');
    await page.keyboard.type('N');
    await editor.expectLink('Red', 'Death Roll', 'Nip');
    await editor.state('Bask').focus();
    await press('Enter', 'Delete');
    await expect(editor.state('Bask')).toHaveCount(0);
  });

  await test.step('a problem leads to its field', async () => {
    await editor.problems.getByRole('button', { name: /nip.*no transition for blue/ }).click();
    await expect(page.getByRole('textbox', { name: 'State name' })).toHaveValue('Nip');
    await expect(page.getByRole('combobox', { name: 'Blue leads to' })).toBeFocused();
  });

  await test.step('a summons can make its minion', async () => {
    await page.getByRole('button', { name: 'Summon a new minion' }).click();
    await page.keyboard.type('Tadpole');
    const minion = await editorFrom(app, () => press('Enter'));
    await expect(minion.getByRole('heading', { level: 1 })).toHaveText('Tadpole');
    await expect(page.getByRole('note', { name: 'Rules text' })).toContainText('Tadpole');
  });
});
