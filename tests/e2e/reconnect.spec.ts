import { expect, test } from '#tests/support/fixtures';
import { SocketClient } from '#tests/support/socket-client';

test('a request made while the host is down is sent once it is back', async ({ launchBrowser }) => {
  const { page, server } = await launchBrowser();
  const quickBattle = page.getByRole('button', { name: /^Quick battle/ });
  await expect(quickBattle).toBeEnabled();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await server.kill();
  await quickBattle.click();
  await server.start();

  await expect(page).toHaveURL(/#\/fight\//);
  const owner = await SocketClient.connect(server.url);
  expect(await owner.call('matches.list', {})).toHaveLength(1);
});
