import { expectAccessible } from '#tests/support/accessibility';
import { expect, test } from '#tests/support/fixtures';
import { PHONE, shareTable } from '#tests/support/guest-page';
import { KingdomsPage } from '#tests/support/kingdoms-page';

test('a seat in play is asked for, its hand arrives covered, and a closed page is told', async ({
  app,
  launchGuest,
}) => {
  const setup = { players: [{ name: 'Blue' }, { name: 'Red' }] };
  // With this seed the second player leads.
  const { id } = await app.call('matches.create', {
    game: 'kingdoms',
    name: 'Trial',
    setup,
    seed: 3,
  });
  await app.page.evaluate((id) => (location.hash = `#/match/kingdoms/${id}`), id);
  const owner = new KingdomsPage(app.page);
  const guest = await launchGuest(await shareTable(app.page), { size: PHONE, hasTouch: true });
  await owner.button('Done').click();
  await owner.button('I am Red').click();
  await expect(owner.hand).toBeVisible();
  await guest.join(1, 'Ana');

  await test.step('the host refuses, and then agrees', async () => {
    await guest.seat('Red').getByRole('button', { name: 'Ask' }).click();
    await expect(owner.heading('Ana asks to play Red')).toBeVisible();
    await expectAccessible(app.page);
    await owner.button('Refuse').click();
    await expect(guest.page.getByText('Your request to play Red was refused.')).toBeVisible();
    await guest.askFor('Red', app.page);
    await expect(owner.button('I am Blue')).toBeVisible();
    await expect(owner.hand).toHaveCount(0);
  });

  await test.step('the host takes the seat back while the guest’s page is closed', async () => {
    const address = guest.page.url();
    await guest.page.close();
    await app.call('tables.assign', { number: 1, seat: 'p2', to: 'open' });
    await expect(owner.button('I am Red')).toBeVisible();
    await expect(owner.hand).toHaveCount(0);
    const page = await guest.page.context().newPage();
    await page.goto(address);
    await expect(page.getByText('Red is played on the host’s screen again.')).toBeVisible();
  });
});
