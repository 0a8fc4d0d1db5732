import { Resvg } from '@resvg/resvg-js';
import jsQR from 'jsqr';
import { createBattle, creatureById, quickBattle, quickInput } from '#shared/games/battle';
import { expectAccessible } from '#tests/support/accessibility';
import { content } from '#tests/support/battle';
import { configure, FightPage } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { PHONE, shareTable } from '#tests/support/guest-page';

const { lookup } = createBattle(content);

/** Reads it from the pixels on the screen, as a phone's camera would. */
async function readQrCode(code) {
  const { width, height } = await code.boundingBox();
  const href = `data:image/png;base64,${(await code.screenshot()).toString('base64')}`;
  const size = `width="${width}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${href}"/></svg>`;
  const image = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const options = { inversionAttempts: 'dontInvert' } as const;
  return jsQR(new Uint8ClampedArray(image.pixels), image.width, image.height, options)?.data;
}

test('a boss battle is shared with a phone and a laptop, each acting only for its own hero', async ({
  launchApp,
  launchGuest,
}) => {
  test.slow();
  const app = await launchApp();
  await configure(app);
  let fight = await new FightPage(app.page, app).open(quickBattle(lookup), { freeUndo: true });
  const { view, seat: first } = await fight.stored();
  const hero = creatureById(view, first);
  const other = view.creatures.find(({ kind, id }) => kind === 'hero' && id !== first);

  await test.step('the host opens table 1, on the address of its choice and with a password', async () => {
    await shareTable(app.page);
    const dialog = app.page.getByRole('dialog');
    await expect(
      dialog.getByRole('img', { name: /^QR code for http:.*\/\?table=1$/ }),
    ).toBeVisible();
    for (const choice of ['localhost', '127.0.0.1']) {
      await dialog.getByLabel('Network').selectOption(choice);
      await expect(dialog.getByLabel('Address')).toContainText(`//${choice}:`);
    }
    const code = dialog.getByRole('img', { name: /^QR code/ });
    const printed = await dialog.getByLabel('Address').textContent();
    expect(await readQrCode(code)).toBe(`${printed}/?table=1`);
    await dialog.getByLabel('Password').fill('tea');
    await dialog.getByLabel('Password').press('Enter');
    await expect(dialog).toContainText('New guests need the password.');
  });

  const address = await app.page.getByLabel('Address').textContent();
  const [ana, ben] = await Promise.all([
    launchGuest(address, { size: PHONE, hasTouch: true }),
    launchGuest(`${address}/?table=1`),
  ]);
  const [phone, laptop] = [ana, ben].map(({ page }) => new FightPage(page, app));

  await test.step('guests join over plain HTTP, and are told what they got wrong', async () => {
    expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);
    await ana.join(7, 'Ana');
    await expect(ana.page.getByRole('alert')).toContainText('No table 7 is open.');
    await ana.join(1, 'Ana');
    await ana.page.getByLabel('Password').fill('coffee');
    await ana.button('Join').tap();
    await expect(ana.page.getByRole('alert')).toHaveText('That is not the password of this table.');
    await expectAccessible(ana.page);
    await ana.page.getByLabel('Password').fill('tea');
    await ana.button('Join').tap();
    await ana.sit(hero.name);

    await expect(ben.page.getByLabel('Table number')).toHaveValue('1');
    await ben.join(1, '<b>Бен</b>');
    await expect(ben.page.getByLabel('Password')).toBeFocused();
    await ben.page.keyboard.type('tea\n');
    await expect(ben.seat(hero.name)).toContainText('Ana');
    await expect(ben.seat(hero.name).getByRole('button')).toHaveText('Ask');
    await expectAccessible(ben.page);
    await ben.sit(other.name);
    await expect(app.page.getByRole('list', { name: 'Seats' })).toContainText('<b>Бен</b>');
    await expectAccessible(app.page);
    await fight.button('Done').click();
  });

  await test.step('the phone moves its hero by two taps, and all three screens follow', async () => {
    await Promise.all([phone.ready(), laptop.ready()]);
    for (const { preview } of [fight, laptop]) {
      await expect(preview).toContainText(`${hero.name} is played on another device`);
    }
    await expect(laptop.button('Export this fight')).toHaveCount(0);
    const goal = [hero.at[0] + 1, hero.at[1]];
    expect(quickInput(lookup, view, first, goal).action).toBe('move');
    const { x, y } = await phone.pixelOf(goal);
    await ana.page.touchscreen.tap(x, y);
    await expect(phone.preview).toContainText('Tap again to go.');
    await phone.after(() => ana.page.touchscreen.tap(x, y));
    expect(creatureById((await fight.stored()).view, first).at).toEqual(goal);
    await expect(laptop.preview).toContainText(`${other.name} to act`);

    await ana.page.getByRole('radio', { name: 'Monster' }).tap();
    await expect(phone.log).toBeVisible();
    for (const { log } of [phone, laptop])
      await expect(log).toHaveText(await fight.log.textContent());
    const widest = await ana.page.evaluate(() => document.querySelector('main').scrollWidth);
    expect(widest).toBeLessThanOrEqual(PHONE.width);
    await expectAccessible(ana.page);
  });

  await test.step('an undo is seen by all, with the name of who asked', async () => {
    await laptop.use('Wait');
    await laptop.after(() => laptop.button('Undo').click());
    await expect(ana.page.getByText('<b>Бен</b> undid the last step.')).toBeVisible();
    await expect(laptop.preview).toContainText(`${other.name} to act`);
  });

  await test.step('a move made while the host is dead is pending, and counts once it is back', async () => {
    const { id } = fight;
    const { length } = await fight.stored();
    await app.kill();
    await laptop.action('Wait').click();
    await expect(ben.page.getByRole('alert')).toContainText(
      '1 change will be sent when it is back.',
    );
    fight = new FightPage(await app.restart(), app);
    await app.page.evaluate((hash) => (location.hash = hash), `#/fight/${id}`);
    await expect(ben.page.getByRole('alert')).toHaveCount(0);
    await expect.poll(async () => (await fight.stored()).length).toBe(length + 1);
    await ana.page.reload();
    await expect(phone.preview).toContainText(`${hero.name} to act`);
  });

  await test.step('the phone takes over from the laptop that left', async () => {
    await ben.page.close();
    await ana.button('Table 1').tap();
    await ana.askFor(other.name, app.page);
    await expect(app.page.getByText(`Ana took over ${other.name} from <b>Бен</b>.`)).toBeVisible();
    await ana.button('Play').tap();
  });

  await test.step('the table moves on to the rematch, and is closed from the list', async () => {
    await phone.button('Concede').tap();
    await ana.page.getByRole('dialog').getByRole('button', { name: 'Concede' }).tap();
    await expect(ana.page.getByRole('dialog', { name: 'Defeat' })).toBeVisible();
    await app.page.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
    await expect(phone.preview).toContainText(`${hero.name} to act`);

    await app.menu('tables');
    const row = app.page.getByRole('listitem', { name: 'Table 1' });
    await row.getByRole('button', { name: 'Stop sharing' }).click();
    await expect(ana.page.getByRole('heading')).toHaveText('Table 1 is closed');
    await expectAccessible(app.page);
    await row.getByRole('button', { name: 'Resume' }).click();
    await expect(phone.preview).toContainText(`${hero.name} to act`);
  });
});
