import { expectAccessible } from '#tests/support/accessibility';
import { CompanionPage } from '#tests/support/companion-page';
import { configure } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { PHONE, shareTable } from '#tests/support/guest-page';
import { play } from '#tests/support/tables';

const deck = (id, initiative, ...actions) => ({ id, name: id, cards: [{ initiative, actions }] });
const [move, attack] = [{ action: 'move' }, { action: 'attack' }];
const summon = { action: 'summon', monster: 'bilge-rat' };

/** A new table has a seed of its own, so these decks have one card each. */
const packs = {
  'known-cards.json': JSON.stringify({
    game: 'companion',
    ability_decks: [
      deck('cutthroat', 40, move, attack),
      deck('lurker', 10, move, { action: 'infuse', elements: ['any'] }, summon),
      deck('swarm', 70, move),
    ],
    modifier_decks: ['standard', 'barbed'].map((id) => ({ id, name: id, cards: [{ value: 1 }] })),
  }),
};

async function newTable(app, hand) {
  await configure(app);
  await app.page.reload();
  const host = new CompanionPage(app.page, hand);
  await host.press(/^Table companion/);
  await host.press('Set the table');
  await expect(host.heading('Who is Character 1?')).toBeVisible();
  return host;
}

test('a game master runs a scenario on one screen, by keyboard alone', async ({ launchApp }) => {
  const gm = await newTable(await launchApp({ packs }), 'keys');
  const { page } = gm;
  const initiatives = async (...entries) => {
    for (const [name, initiative] of entries) {
      await gm.press(`I am ${name}`);
      await gm.enterInitiative(name, initiative);
    }
  };

  await gm.join('Character 1', 'Ada');
  await gm.join('Character 2', 'Bo');
  await gm.use(page.getByRole('radio', { name: "Wreckers' Wharf" }), 'Space');
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText('Kill every monster.');
  await expectAccessible(page);
  await gm.press('Confirm');
  await gm.press('Deal battle goals');

  await expect(gm.button('I am Ada')).toBeVisible();
  await expect(gm.button(/^Keep /)).toHaveCount(0);
  await gm.press('I am Ada');
  const goal = await gm.keepGoal();
  await gm.press('I am Bo');
  await expect(page.locator('body')).not.toContainText(goal);
  await gm.keepGoal();
  await expect(page.getByText('2 standees: 1 elite, 1 normal')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Map of The Plank Walk' })).toBeVisible();
  await gm.press('Number 4', page.getByRole('group', { name: /normal Wrecker/ }));
  await gm.press('The room is set up');

  await initiatives(['Ada', 21], ['Bo', 55]);
  await expect(gm.order).toHaveText([/21.*Ada/, /40.*Wrecker 1/, /40.*Wrecker 4/, /55.*Bo/]);
  await gm.target('Wrecker 4');
  await page.keyboard.type('5\n');
  await expect(gm.figure('Wrecker 4')).toBeHidden();
  await page.keyboard.press('u');
  await expect(gm.figure('Wrecker 4')).toContainText('5/5');
  await gm.target('Wrecker 4');
  await page.keyboard.type('6\n');
  await gm.press('Loot');
  await gm.press('Summon');
  await gm.press(/^Bilge Engine/);
  await gm.endTurn('Ada');

  await gm.press('Normal', page.getByRole('group', { name: 'Attack Bo' }));
  await expect(gm.turn).toContainText('Attack 3, +1: 4');
  await gm.press('Lower Damage of Bo');
  await gm.press('Confirm');
  await expect(gm.figure('Bo')).toContainText('7/10');
  await expectAccessible(page);
  await gm.endTurns('Wrecker 1', 'Bo');

  await initiatives(['Ada', 30], ['Bo', 20]);
  await gm.press('Open a door');
  await gm.press('Reveal The Warehouse');
  await expect(page.getByRole('region', { name: 'Reed Stalker' })).toContainText('New card: 10');
  await gm.press('The room is set up');
  await gm.endTurn('Bo');
  await page.keyboard.press('n');
  await expect(gm.turn.getByRole('checkbox', { checked: true })).toHaveText([/Move/, /Infuse/]);
  await gm.endTurn('Reed Stalker 1');
  await gm.press('Earth');
  await expect(gm.order.filter({ hasText: 'Bilge Rat 3' })).toContainText('next round');
  await expect(gm.button('Earth, strong')).toBeVisible();
  const rats = ['Bilge Rat 1', 'Bilge Rat 2', 'Bilge Rat 3'];
  await gm.endTurns('Bilge Engine', 'Ada', 'Wrecker 1', ...rats.slice(0, 2));

  await expect(gm.button('Earth, waning')).toBeVisible();
  await initiatives(['Ada', 5], ['Bo', 5]);
  await gm.press('Bo', gm.turn);
  await gm.use(page.getByRole('switch', { name: 'Draw modifier cards here' }), 'Space');
  await expect(gm.button('Draw for 0 targets')).toBeVisible();
  for (const rat of rats) await gm.target(rat);
  await gm.press('Draw for 3 targets');
  await gm.press('Confirm');
  await gm.endTurns('Bo', 'Bilge Engine');
  await gm.use(gm.figure('Wrecker 1'));
  await gm.use(gm.dialog.getByRole('radio', { name: 'Attack' }), 'ArrowLeft');
  await gm.press('Raise Retaliate');
  await expect(gm.dialog.getByRole('img', { name: 'Retaliate' })).toBeVisible();
  await page.keyboard.press('Escape');
  await gm.target('Wrecker 1');
  await page.keyboard.type('2\n');
  await gm.press('In range');
  await expect(gm.figure('Ada')).toContainText('12/13');
  await gm.endTurns('Ada', 'Reed Stalker 1');
  await gm.press('At random');

  for (const name of ['Ada', 'Bo']) {
    await gm.use(gm.figure(name));
    await gm.use(gm.dialog.getByRole('radio', { name: 'Attack' }), 'ArrowLeft');
    await gm.press('Become exhausted');
  }
  await expect(gm.heading('Everyone is exhausted')).toBeVisible();
  await gm.press('Finish the scenario');
  await gm.press('Victory');
  await expect(page.getByText('Level 1 · 3 rounds')).toBeVisible();
  const summary = page.getByRole('region', { name: 'Ada' });
  await expect(summary).toContainText(new RegExp(`7 gold.*6 XP.*${goal}`, 's'));
  await gm.press('Next scenario');
  await expect(gm.heading('Choose a scenario')).toBeVisible();
});

test('the host and two guests, one on a phone, play from a new table to the summary', async ({
  launchApp,
  launchGuest,
}) => {
  const host = await newTable(await launchApp({ packs }), 'mouse');
  const address = await shareTable(host.page);
  await host.press('Done');
  const seated = async (seat, name, hand, options?) => {
    const guest = await launchGuest(address, options);
    await guest.join(1, name);
    await guest.sit(seat);
    const device = new CompanionPage(guest.page, hand);
    await expect(device.button('Join the party')).toBeInViewport();
    return device;
  };
  const [phone, laptop] = await Promise.all([
    seated('Character 1', 'Ada', 'touch', { size: PHONE, hasTouch: true }),
    seated('Character 2', 'Bo', 'mouse'),
  ]);
  await phone.join('Character 1', 'Ada');
  await expect(laptop.page.getByRole('radio', { name: 'Harpooner' })).toBeChecked();
  await laptop.join('Character 2', 'Bo');
  const everyoneConfirms = async (label) => {
    await phone.press(label);
    await expect(phone.button(label)).toHaveAccessibleDescription('Waiting for Bo.');
    await laptop.press(label);
  };
  const initiatives = async (ada, bo) => {
    await phone.enterInitiative('Ada', ada);
    await expect(phone.heading(`Your initiative: ${ada}`)).toBeVisible();
    await expect(laptop.page.getByRole('main')).toContainText('Ada is ready');
    await expect(laptop.page.locator('body')).not.toContainText(String(ada));
    await laptop.enterInitiative('Bo', bo);
  };

  await phone.button('Confirm').tap({ force: true });
  await expect(phone.page.getByRole('tooltip')).toHaveText('Choose a scenario first.');
  await host.page.getByRole('radio', { name: "Wreckers' Wharf" }).click();
  await expect(phone.page.getByText('Kill every monster.')).toBeInViewport();
  await everyoneConfirms('Confirm');
  await host.press('Deal battle goals');
  const goal = await phone.keepGoal();
  await laptop.keepGoal();
  await expect(phone.page.getByRole('img', { name: 'Map of The Plank Walk' })).toBeVisible();
  await phone.expectNoSidewaysScroll();
  await everyoneConfirms('The room is set up');

  await initiatives(27, 55);
  await phone.target('Wrecker 1');
  await phone.press('Poison');
  await expectAccessible(phone.page);
  await phone.expectNoSidewaysScroll();
  await phone.press('Damage 4 deals 4, with Pierce 1');
  await expect(host.figure('Wrecker 1')).toHaveAccessibleName(/5\s*\/9.*Poison/);
  await phone.endTurn('Ada');
  await phone.press('Advantage', phone.page.getByRole('group', { name: 'Attack Ada' }));
  await phone.expectNoSidewaysScroll();
  await phone.press('Confirm');
  await expect(laptop.figure('Ada')).toContainText('9/13');
  await host.endTurns('Wrecker 1', 'Wrecker 2');
  await laptop.press('Summon');
  await laptop.press(/^Deck Hound/);
  await laptop.endTurn('Bo');

  await initiatives(37, 56);
  await phone.press('Open a door');
  await expect(phone.dialog).not.toContainText('The Warehouse');
  await phone.press('Reveal the loading door');
  await expect(laptop.page.getByText('New card: 10')).toBeVisible();
  await everyoneConfirms('The room is set up');
  await phone.endTurn('Ada');
  const rest = ['Wrecker 1', 'Wrecker 2', 'Deck Hound', 'Bo', 'Bilge Rat 1', 'Bilge Rat 2'];
  await host.endTurn('Reed Stalker 1');
  await phone.press('At random');
  await host.endTurns(...rest);

  await initiatives(88, 57);
  await host.endTurn('Reed Stalker 1');
  await laptop.expectTurn('Which element?');
  await laptop.press('Undo');
  await phone.expectTurn('Reed Stalker 1');
  await host.endTurn('Reed Stalker 1');
  await laptop.press('Fire');
  await host.endTurns(...rest, 'Bilge Rat 3', 'Ada');

  await expect(host.page.locator('body')).not.toContainText(goal);
  await phone.press('More');
  await phone.press('Finish');
  await phone.press('Victory');
  for (const { page } of [host, phone, laptop]) {
    await expect(page.getByRole('region', { name: 'Ada' })).toContainText(goal);
    await expect(page.getByText('Level 1 · 3 rounds')).toBeVisible();
  }
  await phone.expectNoSidewaysScroll();

  await phone.press('Next scenario');
  await expect(host.heading('Choose a scenario')).toBeVisible();
  await host.press('Campaign');
  await host.press('Go on with today’s content');
  await expect(phone.button('Undo')).toHaveAccessibleDescription('There is nothing to undo.');
  await expect(phone.page.getByRole('radiogroup', { name: 'Scenario' })).toContainText('Won');
  await expect(phone.button('Change Ada')).toBeVisible();
  await laptop.press('Campaign');
  await laptop.press('Close the campaign');
  await expect(phone.page.getByText('1 of 1 scenario won')).toBeVisible();
  await phone.expectNoSidewaysScroll();
});

test('a guest on a phone shops, plays a scenario with rules, and starts the next', async ({
  launchApp,
  launchGuest,
}) => {
  const silt = deck('silt', 90, { action: 'attack', area: '.o/@o', push: 1 });
  const app = await launchApp({
    packs: { 'silt.json': JSON.stringify({ game: 'companion', ability_decks: [silt] }) },
  });
  const host = await newTable(app, 'mouse');
  const id = app.page.url().split('/').at(-1);
  const guest = await launchGuest(await shareTable(host.page), {
    size: { width: 390, height: 780 },
    hasTouch: true,
  });
  await guest.join(1, 'Ada');
  await guest.sit('Character 1');
  const phone = new CompanionPage(guest.page, 'touch');
  const { page } = phone;
  const table = (type, keys = {}, seat = 'table') => play(app, id, seat, { type, ...keys });
  const fits = async () => {
    await phone.expectNoSidewaysScroll();
    await phone.expectButtonsForFingers();
  };
  const confirm = async (label) => {
    await table('ready', {}, 'c2');
    await phone.press(label);
  };
  await phone.join('Character 1', 'Ada');
  await table('join', { class: 'fenwife', level: 1 }, 'c2');
  for (const field of ['gold', 'xp'])
    await table('adjust-ledger', { character: 'c1', field, by: 95 });
  await table('adjust-progress', { list: 'unlocked', entry: 'the-millers-debt', on: true });

  await phone.press(/^Sheet and shop of Ada/);
  await phone.press('Go up to level 3');
  await phone.press('Remove two −1, 1 of 1');
  await expect(page.getByRole('list', { name: 'Modifier deck' })).toContainText('3 of −1');
  await fits();
  await phone.use(page.getByRole('radio', { name: 'Items' }));
  await phone.press(/^Buy for 12/);
  await expect(phone.dialog).toContainText('83 gold');
  await fits();
  await page.keyboard.press('Escape');
  await phone.use(page.getByRole('radio', { name: 'Graph' }));
  await phone.press(/^The Miller's Debt/);
  await fits();
  await expectAccessible(page);
  await confirm('Confirm');
  await phone.press('Deal battle goals');
  await phone.keepGoal();
  const { secrets } = (await app.call('matches.open', { id })).update.view;
  await table('goal', { goal: secrets.find(({ seat }) => seat === 'c2').offered[0] }, 'c2');
  await confirm('The room is set up');
  await table('initiative', { initiative: 95 }, 'c2');
  await phone.enterInitiative('Ada', 10);

  await phone.press('Mud Pattens');
  await phone.press('Open a door');
  await fits();
  await phone.press('Read Under the Millstone');
  await confirm('The room is set up');
  await expect(page.getByRole('region', { name: 'Section' })).toContainText('The stone tips');
  await fits();
  await phone.press('We have read it');
  await phone.press('Raise How many');
  await expect(page.getByRole('region', { name: 'Special rule' })).toContainText(
    'Spawn 2 normal Bilge Rat at the bins',
  );
  await fits();
  await phone.press('Apply');
  await expect(host.figure('Bilge Rat 2')).toBeAttached();
  await table('reorder', { group: 'monster:bilge-rat', initiative: 99 });
  await phone.endTurn('Ada');
  await phone.press('Skip');
  await fits();
  await phone.press('X is 2');
  await expect(phone.turn.getByRole('checkbox')).toContainText('Attack 3, Area of 2 hexes, Push 1');
  await fits();
  await table('treasure', { figure: 'c1', room: 2, treasure: 0 });
  await phone.press('Apply');
  await expect(page.getByRole('region', { name: 'Rewards' })).toContainText('+1 check');
  await fits();
  await phone.press('Next scenario');
  await expect(page.getByRole('radio', { name: "The Miller's Debt" })).toBeAttached();
});
