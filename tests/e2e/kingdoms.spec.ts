import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from '#tests/support/accessibility';
import type { DesktopApp } from '#tests/support/electron';
import { configure } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { PHONE, shareTable } from '#tests/support/guest-page';
import { KingdomsPage } from '#tests/support/kingdoms-page';

/** With two players it deals the first 3 Food, and the second, who leads, 2 Iron and 1 Wood. */
const SEED = 3;

async function openGame(app: DesktopApp, players: object[], seed = SEED): Promise<KingdomsPage> {
  const request = { game: 'kingdoms', name: 'Trial', seed, setup: { players } };
  const { id } = await app.call('matches.create', request);
  await app.page.evaluate((id) => (location.hash = `#/match/kingdoms/${id}`), id);
  await expect(app.page.getByRole('heading', { name: 'Trial' })).toBeVisible();
  return new KingdomsPage(app.page);
}

/** Reaches a control by Tab alone, and presses it. */
async function byKeyboard(page: Page, control: Locator): Promise<void> {
  const target = await control.elementHandle();
  for (let tabs = 0; !(await target.evaluate((one) => one === document.activeElement)); tabs++) {
    expect(tabs, 'Tab never reaches it').toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

test('two people pass one device through five turns, with a trade and an upgrade, to the final score', async ({
  app,
}) => {
  const { page } = app;
  await configure(app);
  await app.menu('new-kingdoms');
  let table = new KingdomsPage(page);

  await test.step('the set-up', async () => {
    await page.getByLabel('Player 1’s name').fill('Ana');
    await page.getByLabel('Player 2’s name').fill('ana');
    await expect(table.button('Deal the cards')).toHaveAccessibleDescription(/Two players are/);
    await page.getByLabel('Player 2’s name').fill('Ben');
    await page.getByLabel('Casualties').selectOption('Harsh');
    await expectAccessible(page);
    await table.button('Deal the cards').click();
    await expect(table.hand).toBeVisible();
    await table.button('Rules').click();
    await page.getByRole('tab', { name: 'Casualties' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('loses 2 in 3 of its creatures');
    await page.keyboard.press('Escape');
  });

  table = await openGame(app, [{ name: 'Ana' }, { name: 'Ben' }]);
  const takeDevice = async (name: string) => {
    await expect(table.button(`I am ${name}`)).toBeVisible();
    await expect(table.hand).toHaveCount(0);
    await table.button(`I am ${name}`).click();
  };

  await test.step('an offer, a counter and an upgrade', async () => {
    await takeDevice('Ben');
    await expect(table.button('Build Shield')).toHaveAccessibleDescription(/still need 1 Food/);
    await table.button('Offer Wood, 1 in hand').click();
    await table.button('Ask for one Food more').click();
    await table.button('Send offer').click();
    await table.button('Ready for battle').click();

    await takeDevice('Ana');
    await expect(table.region('Offer from Ben')).toContainText(
      /You get.*1 Wood.*You give.*1 Food/s,
    );
    await expectAccessible(page);
    await table.button('Counter').click();
    await table.button('Ask for one Iron more').click();
    await expectAccessible(page);
    await table.button('Send offer').click();
    await table.button('Pass the device to Ben').click();

    await takeDevice('Ben');
    await table.button('Accept').click();
    await table.button('Build Shield').click();
    await expect(table.button('Offer Shield, 1 in hand')).toBeVisible();
    await expect(table.region('Supply').getByRole('img', { name: /^Shield, 7/ })).toBeVisible();
    await table.button('Ready for battle').click();
  });

  await test.step('a turn by keyboard alone', async () => {
    const press = (name: string | RegExp) => byKeyboard(page, table.button(name));
    await press('I am Ana');
    await press('Build Bow');
    await press('Ready for battle');
    await press('Send Horde, 3 in hand');
    await press('Send Bow, 1 in hand');
    await expect(table.region('Your army')).toContainText(
      /infantry alone\s*8\s*Attack 6, Volley \+2/,
    );
    await expectAccessible(page);
    await press('Commit army');
  });

  await test.step('the game is saved as it goes, and the reveal shows its working', async () => {
    await expect(table.button('I am Ben')).toBeVisible();
    await page.reload();
    await takeDevice('Ben');
    await table.sendEveryone();
    await expect(table.region('Ben')).toContainText(/Victor.*Shield Rush\s\+3\s*11\s*to 8\s*Won/s);
    await expect(table.region('Ana')).toContainText('Loses 1 Horde');
    await expect(table.hand).toHaveCount(0);
    await expectAccessible(page);
    await table.button('Strength').click();
    await expect(page.getByText('Loses 1 Horde', { exact: true }).first()).toBeHidden();
    await table.button('Skip').click();
    await table.button('Continue').click();
  });

  for (const turn of [2, 3, 4, 5]) {
    const [lead, other] = turn % 2 ? ['Ben', 'Ana'] : ['Ana', 'Ben'];
    for (const name of [lead, other]) {
      await takeDevice(name);
      await table.button('Ready for battle').click();
    }
    for (const name of [other, lead]) {
      if (name === lead) await takeDevice(name);
      await (name === 'Ana' ? table.sendEveryone() : table.button('Sit out').click());
    }
    await table.button('Continue').click();
  }

  await test.step('the final score and the replay', async () => {
    await expect(table.heading('Ana rules the realm')).toBeVisible();
    // Four artifacts, four battles, and six Hordes with a Bow.
    await expect(page.getByRole('table', { name: 'Ana’s score' })).toHaveText(
      /Artifacts\s*4 × 2\s*8\s*Battles won\s*4 × 1\s*4\s*Standing army\s*16 ÷ 5\s*3\s*Total\s*15/,
    );
    await expectAccessible(page);
    await table.button('Watch replay').click();
    await table.button('Next step').click();
    await expect(table.chronicle).toContainText('Ben offers Ana 1 Wood for 1 Food.');
    await expect(page.getByRole('list', { name: 'Ben’s hand' }).getByRole('img')).toHaveCount(3);
    await table.button('To the end').click();
    await expect(table.heading('Ana rules the realm')).toBeVisible();
  });

  await test.step('an edited ruleset is playtested, and the table fits under the bar', async () => {
    await app.resize({ width: 1024, height: 640 });
    await page.evaluate(() => (location.hash = '#/edit/kingdoms/rulesets/standard'));
    const openingHand = page.getByRole('group', { name: 'Opening hand' });
    await openingHand.getByRole('spinbutton', { name: 'Hordes' }).fill('5');
    await table.button('Playtest').click();
    await expect(table.button('Offer Horde, 6 in hand')).toBeVisible();
    const main = page.getByRole('main');
    expect(await main.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });
});

test('a guest trades with a bot and fights it by touch on a phone', async ({
  app,
  launchGuest,
}) => {
  // This seed deals Ana no Food, and the bot nothing else.
  const owner = await openGame(app, [{ name: 'Ana' }, { name: 'Eagle', bot: 'tactical' }], 34);
  const guest = await launchGuest(await shareTable(app.page), { size: PHONE, hasTouch: true });
  await owner.button('Done').click();
  await guest.join(1, 'Ana');
  await guest.sit('Ana');
  const phone = new KingdomsPage(guest.page);
  const expectToFit = async () => {
    const main = guest.page.getByRole('main');
    expect(await main.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  };

  await expect(phone.region('Offer from Eagle')).toBeInViewport();
  await expect(app.page.getByText('You are watching')).toBeVisible();
  await expect(owner.hand).toHaveCount(0);
  await expectToFit();
  await phone.button('Accept').tap();
  await phone.button('Build Bow').tap();
  await phone.finishBuildUp();
  await phone.button('Send all').tap();
  await expectToFit();
  await expectAccessible(guest.page);
  await phone.button('Commit army').tap();

  await expect(owner.heading('The battle of turn 1')).toBeVisible();
  await phone.button('Casualties').tap();
  await expectToFit();
  await phone.button('Continue').tap();
  await expect(guest.page.getByRole('status').filter({ hasText: 'Turn 2' })).toBeVisible();
});
