import type { Page } from '@playwright/test';
import { TRIAL_FILES } from '#tests/support/campaign';
import { CompanionPage } from '#tests/support/companion-page';
import { doublePress, doublePressAt } from '#tests/support/double-press';
import type { Caller } from '#tests/support/fight';
import { configure, FightPage } from '#tests/support/fight-page';
import { trial, TRIAL_PACK } from '#tests/support/fight-trials';
import { expect, test } from '#tests/support/fixtures';
import { PHONE } from '#tests/support/guest-page';
import { KingdomsPage } from '#tests/support/kingdoms-page';
import { button } from '#tests/support/page-actions';
import { SocketClient } from '#tests/support/socket-client';

async function openMatch(page: Page, host: Caller, game: string, setup: object) {
  const { id } = await host.call('matches.create', {
    game,
    name: 'Trial',
    seed: 3,
    setup,
    freeUndo: true,
  });
  await page.evaluate((hash) => (location.hash = hash), `#/match/${game}/${id}`);
  return async () => (await host.call('matches.open', { id })).update;
}

test('in a fight a double click acts once, and undoing the result asks first', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: TRIAL_PACK });
  const { page } = app;
  await configure(app);
  const heroes = [
    { id: 'Ada', at: [4, 3] },
    { id: 'Wren', at: [5, 2] },
  ];
  const fight = await new FightPage(page, app).open(
    trial({ heroes, monster: 'post', at: [5, 3] }),
    { freeUndo: true },
  );

  await doublePress(fight.action('Wait'));
  expect((await fight.stored()).length).toBe(2);
  await doublePressAt(page, await fight.pixelOf([5, 3]));
  expect((await fight.stored()).length).toBe(3);

  await test.step('a finger’s double tap previews and confirms, on the board and on an action', async () => {
    await doublePressAt(page, await fight.pixelOf([5, 3]), 'touch');
    await expect.poll(async () => (await fight.stored()).length).toBe(4);
    await fight.ready();
    await doublePress(fight.action('Wait'), 'touch');
    await expect.poll(async () => (await fight.stored()).length).toBe(5);
  });

  await test.step('the second click does not close the dialog that the first opened', async () => {
    await doublePress(fight.button('Concede'));
    await button(page.getByRole('dialog'), 'Concede').click();
    await expect(page.getByRole('dialog', { name: 'Defeat' })).toBeVisible();
    await page.keyboard.press('Escape');
  });

  const question = page.getByRole('dialog', { name: 'Take back the result?' });
  await page.keyboard.press('z');
  await button(question, 'Cancel').click();
  expect((await fight.stored()).view.ending).toBe('defeat');
  await app.menu('undo');
  await fight.after(() => button(question, 'Take it back').click());
  expect((await fight.stored()).view.ending).toBeNull();

  await test.step('a reaction shows its own hero’s actions, and Reposition cannot be standing', async () => {
    const dodger = [{ id: 'Ada', at: [4, 3], stats: { evasion: 9 } }];
    await fight.open(trial({ heroes: dodger, monster: 'ogre', at: [5, 3], draws: ['red', 'red'] }));
    while (!(await fight.reaction.isVisible())) await fight.use('Wait');
    await page.reload();
    await expect(page.getByText('Wait', { exact: true })).toBeVisible();
    await fight.reaction.getByRole('checkbox', { name: /Always do this/ }).check();
    const reposition = fight.reaction.getByRole('button', { name: /^Reposition/ });
    await expect(reposition).toBeDisabled();
    await expect(reposition).toContainText('needs a tile each time');
  });
});

test('hints and lessons leave the log clear, a lesson stays dismissed, and the queue cuts no name', async ({
  app,
}) => {
  const { page } = app;
  await configure(app, { dismissedHints: [] });
  await app.menu('quick-battle');
  const fight = await new FightPage(page, app).ready();
  const names = page
    .getByRole('list', { name: 'Turn order' })
    .locator('.name:not(.visually-hidden)');
  await fight.action('Wait').hover();
  await expect(names).toContainText(['Wren']);
  await app.resize({ width: 1024, height: 640 });
  await fight.use('Wait');
  expect(
    await names.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth)),
  ).toEqual([]);
  await fight.log.getByRole('listitem').last().click({ trial: true });

  await app.menu('campaigns');
  await page.getByRole('listitem', { name: 'First Week' }).getByRole('button').click();
  await button(page, 'Set out').click();
  await button(page, 'Next battle').click();
  await button(page, 'Begin battle').click();
  const lesson = page.getByRole('complementary', { name: 'Lesson' });
  await doublePress(button(lesson, 'Got it'));
  await page.reload();
  await expect(lesson).toContainText('2 of');
});

test('in a browser’s camp a double click trades once, Ctrl+Z undoes, and Saved games lists the campaign', async ({
  launchBrowser,
}) => {
  const { page, server } = await launchBrowser({ packs: TRIAL_FILES });
  const host = await SocketClient.connect(server.url);
  await configure(host);
  await page.getByRole('button', { name: /^Campaign/ }).click();
  await page.getByRole('listitem', { name: 'Trial of Straw' }).getByRole('button').click();
  await button(page, 'Set out').click();
  await page.getByRole('tab', { name: 'Train' }).click();
  await page.getByRole('tab', { name: 'Shop' }).click();
  const purse = page.getByRole('status', { name: 'Purse' });
  const inputs = async () => (await host.call('matches.list', {})).map((match) => match.inputs);

  await page.getByRole('radio', { name: 'Sell' }).check();
  await doublePress(button(page, /^Sell for/));
  await page.getByRole('radio', { name: 'Buy' }).check();
  await page.getByRole('radio', { name: 'Tonic' }).check();
  await doublePress(button(page, /^Buy for/));
  await expect.poll(inputs).toEqual([2]);
  await page.keyboard.press('Control+z');
  await expect(purse).toHaveText(/110\sgold/);
  await page.keyboard.press('Control+z');
  await expect(purse).toHaveText(/70\sgold/);

  await doublePress(button(page, 'Next battle'));
  await button(page, 'Begin battle').click();
  await new FightPage(page, host).ready();

  await page.evaluate(() => (location.hash = '#/saves'));
  const campaign = page.getByRole('listitem', { name: 'Trial of Straw: Brannoch' });
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await campaign.getByText('1 battle', { exact: true }).click();
  await button(campaign.getByRole('listitem'), 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('the party goes back to camp');
});

test('Kingdoms takes Ready once, counters with held cards only, and a reload keeps the army and the reveal', async ({
  app,
}) => {
  const { page } = app;
  await configure(app);
  const table = new KingdomsPage(page);
  const stored = await openMatch(page, app, 'kingdoms', {
    players: [{ name: 'Ana' }, { name: 'Ben' }],
  });
  const { id } = await stored();
  const play = async (seat: number, input) => {
    const { view, length } = await stored();
    const request = { id, seat: view.players[seat].seat, input, inputId: `step ${length}` };
    expect(await app.call('matches.play', request)).toMatchObject({ accepted: true });
  };
  const [ana] = (await stored()).view.players;

  await play(1, { type: 'offer', to: ana.seat, give: ['wood'], take: ['food', 'iron'] });
  await play(1, { type: 'ready' });
  await table.button('I am Ana').click();
  await table.button('Counter').click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('1 Food for 1 Wood');
  await doublePress(table.button('Give one Food more'));
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('3 Food for 1 Wood');
  await table.button('Cancel').click();
  await table.button('Decline').click();
  const { length } = await stored();
  await doublePress(table.button('Ready for battle'));
  expect((await stored()).length).toBe(length + 1);

  await doublePress(table.button(/^Send Horde/));
  await page.reload();
  for (const step of ['I am Ben', 'Pass the device to Ana', 'I am Ana'])
    await table.button(step).click();
  await expect(table.button('Recall Horde')).toHaveCount(2);
  await table.button('Commit army').click();
  await table.button('I am Ben').click();
  await table.button('Sit out').click();
  await expect(table.heading('The battle of turn 1')).toBeVisible();
  await page.reload();
  await table.button('Continue').click();
  await expect(table.button(/^I am /)).toBeVisible();
  await page.reload();
  await expect(table.button(/^I am /)).toBeVisible();
});

test('on a phone the companion takes a double tap once, reads typed numbers whole, and keeps its accounts', async ({
  launchBrowser,
}) => {
  const { page, server } = await launchBrowser({ size: PHONE, hasTouch: true });
  const host = await SocketClient.connect(server.url);
  await configure(host);
  const phone = new CompanionPage(page, 'touch');
  const stored = await openMatch(page, host, 'companion', { characters: 2 });
  const name = 'Wilhelmina Featherstonehaugh-Cholmondey';
  const tap = async (label: string | RegExp) => {
    await expect(phone.button(label)).toBeVisible();
    await phone.expectButtonsForFingers();
    await phone.press(label);
  };
  const tapTwice = async (label: string | RegExp) => {
    await expect(phone.button(label)).toBeEnabled();
    await phone.expectButtonsForFingers();
    const { length } = await stored();
    await doublePress(phone.button(label), 'touch');
    await expect.poll(async () => (await stored()).length).toBe(length + 1);
  };

  await phone.join('Character 1', name);
  await phone.join('Character 2', 'Bo');
  await page.getByRole('radio', { name: "Wreckers' Wharf" }).tap();
  await tap('Confirm');
  await tap('Deal battle goals');
  for (const player of [name, 'Bo']) {
    await tap(`I am ${player}`);
    await phone.keepGoal();
  }
  await tap('The room is set up');

  await tap(`I am ${name}`);
  await doublePress(phone.button('1'), 'touch');
  const initiative = page.getByRole('status', { name: 'Initiative' });
  await expect(initiative).toHaveText('11');
  await doublePress(phone.button('Erase'), 'touch');
  await page.keyboard.type('100\n');
  await expect(initiative).toHaveText('100');
  await expect(page.getByRole('alert')).toHaveText('Enter a number from 1 to 99.');
  for (const key of ['Erase', 'Erase', 'Erase', '2']) await phone.press(key);
  await page.keyboard.press('Enter');
  await tap('I am Bo');
  await phone.enterInitiative('Bo', 2);
  await tap(name);
  await phone.expectTurn(name);
  await phone.expectButtonsForFingers();

  await phone.target('Wrecker 1');
  await page.keyboard.type('12');
  await page.keyboard.press('Enter');
  await expect.poll(async () => JSON.stringify((await stored()).events)).toMatch(/:12\b/);
  await phone.target('Wrecker 2');
  await tapTwice(/^Damage 1\b(?!.*Pierce)/);
  await tap('Loot');
  await tapTwice('End turn');
  await phone.expectTurn('Bo');
  await tap('More');
  await tap('Finish');
  await tapTwice('Victory');

  await tap('Undo');
  await phone.press('Cancel', page.getByRole('dialog', { name: 'Take back the result?' }));
  await tap('More');
  await tap('Campaign');
  await expect(page.getByRole('spinbutton', { name: `XP of ${name}` })).toHaveValue('6');
  await expect(page.getByRole('list', { name: 'Scenarios played' })).toContainText('6 XP');
  await tap('Close');
  await tap('Play');
  await tap('Next scenario');

  await tap('Change Bo');
  await page.getByRole('radiogroup', { name: 'Class' }).getByRole('radio').last().tap();
  await expect(page.getByRole('switch', { name: /^Keep .* 6 XP/ })).not.toBeChecked();
  await tap('Save');
  await expect(phone.dialog).toBeHidden();
  expect((await stored()).view.characters.map(({ xp }) => xp)).toEqual([6, 0]);
});
