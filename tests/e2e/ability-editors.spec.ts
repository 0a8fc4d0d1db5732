import { expectAccessible } from '#tests/support/accessibility';
import { expect, test } from '#tests/support/fixtures';
import { button } from '#tests/support/page-actions';
import { editorFrom, openWorkshop } from '#tests/support/workshop';

const select = (within, name) => within.getByRole('combobox', { name, exact: true });
const group = (within, name) => within.getByRole('group', { name, exact: true });

test('a recipe brings what it needs, gains a trigger from pickers and a formula, and is playtested', async ({
  app,
}) => {
  await openWorkshop(app);
  await button(app.page, 'New').click();
  const dialog = app.page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'From a recipe' }).click();
  await dialog.getByRole('radio', { name: 'Rage that bursts at three' }).check();
  await expect(dialog.getByRole('textbox', { name: 'Name' })).toHaveValue('Raging Boar');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Old Tusk');
  const editor = await editorFrom(app, () => button(dialog, 'Create').click());
  await expect(app.page.getByRole('radiogroup', { name: 'Yours' })).toContainText('Rage');

  await editor.getByRole('tab', { name: 'Abilities' }).click();
  await expect(select(group(editor, 'Burst'), 'Condition')).toHaveValue('rage');
  await button(editor, 'Add a trigger').click();
  const trigger = group(editor, 'Trigger 3');
  await select(trigger, 'When').selectOption('it guards an attack');
  await select(trigger, 'If').selectOption('Distance to');
  await select(trigger, 'Add to Then').selectOption('Direct damage');
  await button(trigger, 'Use a formula for Amount').click();
  const formula = trigger.getByRole('textbox', { name: 'Amount formula' });
  await expect(formula).toBeFocused();
  await editor.keyboard.type(' + stac');
  for (const word of ['stacks', 'self', 'rage']) {
    if (word !== 'stacks') await editor.keyboard.type(word.slice(0, 3));
    await expect(
      trigger.getByRole('option', { selected: true, name: new RegExp(`^${word}`) }).last(),
    ).toBeVisible();
    await editor.keyboard.press('Enter');
  }
  await expect(formula).toHaveText("1 + stacks(self, 'rage')");
  await editor.keyboard.type(' + self.hpp');
  await expect(trigger).toContainText(/no stat.*did you mean.*hp/i);
  await editor.keyboard.press('Backspace');
  await expect(trigger.getByRole('note')).toContainText(/guards an attack.*Rage/);
  await editor.keyboard.press('Escape');
  await expect(editor.getByRole('region', { name: 'Problems' })).toContainText('No problems.');
  await expectAccessible(editor);

  await button(editor, 'Playtest').click();
  await editor.getByRole('region', { name: 'Heroes' }).waitFor();
  const { content } = await app.call('matches.open', { id: editor.url().split('/').at(-1) });
  expect(content.monsters.find(({ id }) => id === 'old-tusk').triggers[2]).toEqual({
    when: 'guarded',
    if: 'distance(self, target) <= 1',
    effects: [{ action: 'damage', amount: "1 + stacks(self, 'rage') + self.hp", who: 'target' }],
  });
});
