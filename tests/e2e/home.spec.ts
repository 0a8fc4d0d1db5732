import { expect, test } from '#tests/support/fixtures';

test('in a browser, a reload returns to the same screen, and a lost connection is shown until it is back', async ({
  launchBrowser,
}) => {
  const { page, server } = await launchBrowser({ size: { width: 1024, height: 640 } });
  await expect(page.getByRole('heading', { name: 'Beadwheel' })).toBeFocused();
  for (let entry = 0; entry < 3; entry++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'New battle' })).toBeFocused();
  await page.reload();
  const start = page.getByRole('button', { name: 'Start battle' });
  await expect(start).toBeInViewport({ ratio: 1 });

  await server.kill();
  const banner = page.getByRole('alert').filter({ hasText: 'connection to Beadwheel is lost' });
  await expect(banner).toBeVisible();
  await server.start();
  await expect(banner).toBeHidden();
  await start.click();
  await expect(page).toHaveURL(/#\/fight\//);
});
