import { expect, test } from '#tests/support/fixtures';

const PACK = `
conditions:
  - { id: dazzled, name: Dazzled, turns: 7, stats: { agility: -5 } }
`;

test('settings apply at once and outlast a restart, and the rules open over a fight with the content in play', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: { 'dazzled.yaml': PACK } });
  let { page } = app;
  const option = (group, name) =>
    page.getByRole('radiogroup', { name: group }).getByRole('radio', { name });
  await app.call('settings.set', { dismissedHints: ['wheel'] });

  await page.getByRole('button', { name: 'Settings' }).click();
  await option('Theme', 'Light').check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await option('Animation speed', 'Instant').check();
  await option('Motion', 'Reduced').check();
  await page.getByRole('slider', { name: 'Volume' }).fill('25');
  await page.getByRole('button', { name: 'Show hints again' }).click();
  await expect(page.getByText('The hints will be shown again.')).toBeVisible();

  page = await app.restart();
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  expect(await app.call('settings.get', {})).toEqual({
    theme: 'dark',
    animationSpeed: 0,
    motion: 'reduced',
    volume: 0.25,
    dismissedHints: [],
  });

  await page.getByRole('button', { name: /^Quick battle/ }).click();
  await expect(page).toHaveURL(/#\/fight\//);
  await app.menu('rules');
  const rules = page.getByRole('dialog', { name: 'Rules' });
  await rules.getByRole('tab').first().focus();
  for (const chapter of await rules.getByRole('tab').allTextContents()) {
    await expect(rules.getByRole('tabpanel', { name: chapter.trim() })).toBeVisible();
    await page.keyboard.press('ArrowDown');
  }
  await rules.getByRole('tab', { name: 'Conditions' }).click();
  await expect(rules).toContainText(/Dazzled\s*−5 Agility\. Lasts 7 turns\./);
  await page.keyboard.press('Escape');
  await expect(rules).toBeHidden();
  await expect(page).toHaveURL(/#\/fight\//);
});
