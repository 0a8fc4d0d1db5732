import { expectAccessible } from '#tests/support/accessibility';
import { AdventurePage, findRun, type Run } from '#tests/support/adventure-page';
import type { DesktopApp } from '#tests/support/electron';
import { configure } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { PHONE, shareTable } from '#tests/support/guest-page';

async function quieten(app: DesktopApp, animationSpeed = 0): Promise<void> {
  await configure(app, { animationSpeed });
  await app.page.reload();
}

const succeeds = ({ end }: Run) => end.ending?.result === 'success';

test('the keyboard alone plays from the cabin to Adventure Success, and closes the adventure', async ({
  launchApp,
}) => {
  const run = findRun(undefined, 'tactical', succeeds);
  const app = await launchApp({ size: { width: 1024, height: 640 } });
  await quieten(app);
  const { page } = app;
  const adventure = await AdventurePage.open(app, run);

  await expect(adventure.choices.first()).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(adventure.choices.last()).toBeFocused();
  await page.keyboard.press('i');
  await expect(page.getByRole('dialog')).toContainText(run.steps[0]!.view.items[0]!.description);
  await page.keyboard.press('Escape');

  const victory = run.steps.find(({ view }) => view.victory);
  const headsSeen = new Set<number>();
  for (const step of run.steps) {
    const { monsters, heroes, victory: spoils } = step.view;
    if (step === victory) {
      const popUp = page.getByRole('dialog', { name: 'Victory' });
      await expect(popUp).toContainText(`+${spoils!.xp} XP`);
      await expect(popUp.getByRole('listitem')).toContainText(
        heroes.map(({ hp, maxHp }) => `${hp}/${maxHp} HP`),
      );
      await expectAccessible(page);
    }
    const hydra = monsters.find(({ figure, hp }) => figure === 'hydra' && hp > 0);
    if (hydra && !headsSeen.has(hydra.heads)) {
      headsSeen.add(hydra.heads);
      await expect(page.locator(`[data-heads="${hydra.heads}"] [data-figure=hydra]`)).toBeVisible();
    }
    await adventure.press(step);
  }
  expect(headsSeen).toEqual(new Set([3, 2, 1]));
  await expect(page.getByRole('heading', { name: 'Adventure Success' })).toBeVisible();
  await expectAccessible(page);

  await test.step('the console has five kinds of message, each with a prefix and a colour', async () => {
    const looks = await adventure.console.locator('[data-kind]').evaluateAll((lines) =>
      lines.map((line) => ({
        kind: line.dataset.kind,
        prefix: line.querySelector('b')!.textContent,
        colour: line.style.color,
      })),
    );
    const kinds = new Map(looks.toReversed().map((look) => [look.kind, look]));
    expect(Object.fromEntries([...kinds].map(([kind, { prefix }]) => [kind, prefix]))).toEqual({
      story: 'Story:',
      dialogue: 'RB’s notebook:',
      event: 'Event:',
      combat: 'Combat:',
      check: 'Check:',
    });
    expect(new Set(looks.map(({ colour }) => colour)).size).toBe(5);
  });

  await expect(adventure.button('Close the adventure')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Beadwheel' })).toBeVisible();
});

test('the mouse fights to Adventure Failed, scrolls the console, and watches the replay', async ({
  launchApp,
}) => {
  const run = findRun({ event: 'hydra' }, 'random', (one) => !succeeds(one));
  const app = await launchApp();
  await quieten(app);
  const { page } = app;
  const adventure = await AdventurePage.open(app, run);
  const [opening, rest] = [run.steps.slice(0, 7), run.steps.slice(7)];
  for (const step of opening) await adventure.click(step);

  await test.step('the layout is 600 by 400 over sprites of 100 and a console of 600 by 100', async () => {
    const picture = (await page.locator('[data-scene]').boundingBox())!;
    const units = async (part: typeof adventure.console) => {
      const { width, height } = (await part.boundingBox())!;
      return [width, height].map((length) => Math.round((length * 600) / picture.width));
    };
    expect(await units(page.locator('[data-scene]'))).toEqual([600, 400]);
    expect(await units(adventure.heroes.first())).toEqual([100, 100]);
    expect(await units(page.getByRole('complementary', { name: 'Console' }))).toEqual([600, 100]);
    const { heroes, active } = rest[0]!.view;
    await expect(adventure.heroes.and(page.locator('[aria-current=true]'))).toContainText(
      heroes.find(({ id }) => id === active)!.name,
    );
    await expectAccessible(page);
  });

  await test.step('the console scrolls by wheel and by drag, and follows new text', async () => {
    expect(await adventure.scrolledBack()).toBe(0);
    await adventure.console.hover();
    await page.mouse.wheel(0, -60);
    await expect.poll(() => adventure.scrolledBack()).toBeGreaterThan(30);
    await page.mouse.wheel(0, 600);
    await expect.poll(() => adventure.scrolledBack()).toBe(0);

    const { x, y, height } = (await adventure.console.boundingBox())!;
    await page.mouse.move(x + 100, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 100, y + 90, { steps: 3 });
    await page.mouse.up();
    await page.mouse.move(x + 100, y + 30);
    expect(Math.abs((await adventure.scrolledBack()) - 70)).toBeLessThanOrEqual(1);

    await adventure.click(rest.shift()!);
    expect(await adventure.scrolledBack()).toBe(0);
    await adventure.button(/Enlarge the console/).click();
    expect((await adventure.console.boundingBox())!.height).toBeGreaterThan(5 * height);
    await adventure.button(/Shrink the console/).click();
  });

  for (const step of rest) await adventure.click(step);
  await expect(page.getByRole('heading', { name: 'Adventure Failed' })).toBeVisible();
  await expect(page.locator('[data-pose=fallen]')).toHaveCount(4);
  const told = await adventure.console.innerText();

  await adventure.button('Watch the replay').click();
  await expect(page.getByRole('heading', { name: 'Adventure Failed' })).toBeHidden();
  await adventure.button('To the end').click();
  await expect(page.getByRole('heading', { name: 'Adventure Failed' })).toBeVisible();
  expect(await adventure.console.innerText()).toBe(told);
  await expectAccessible(page);

  await page.goBack();
  await adventure.button('Close the adventure').click();
  await expect(page.getByRole('heading', { name: 'Beadwheel' })).toBeVisible();

  await test.step('a blow is acted out, and a key skips it without choosing anything', async () => {
    await quieten(app, 0.02);
    const attacks = ({ steps }: Run) => steps[1]?.view.options[steps[1].option]?.kind === 'attack';
    const fight = findRun({ event: 'hydra' }, 'random', attacks);
    await AdventurePage.open(app, fight);
    await adventure.press(fight.steps[0]!);
    await page.keyboard.press('1');
    await expect(page.getByRole('heading', { name: 'Hild’s turn' })).toBeVisible();
    await page.keyboard.press('1');
    await page.keyboard.press('1');
    await expect(adventure.heroes.first().locator('[data-pose=act]')).toBeVisible();
    await expect(adventure.console).not.toContainText('Greataxe');
    await page.keyboard.press('1');
    await expect(adventure.console).toContainText('Greataxe');
    await expect(page.getByRole('heading', { name: 'Sefa’s turn' })).toBeVisible();
  });
});

test('a named save loads again and again, and a guest plays a hero by touch', async ({
  app,
  launchGuest,
}) => {
  await quieten(app);
  const { page } = app;
  const adventure = new AdventurePage(page);
  await page.getByRole('button', { name: /^Island adventure/ }).click();
  await adventure.button('New adventure').click();
  await adventure.button('Go up on deck').click();
  await expect(adventure.story).toContainText('Landfall');

  const name = 'Перед рифом <b>';
  await app.menu('save');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  for (let loads = 0; loads < 2; loads++) {
    await adventure.button(/^Stand off/).click();
    await expect(adventure.story).toContainText('The Reef');
    await adventure.button('Saves and new adventure').click();
    await expect(page.getByRole('region', { name: 'Under way' })).toContainText('The Reef');
    if (loads === 0) await expectAccessible(page);
    await page.getByRole('listitem', { name }).getByRole('button', { name: 'Load' }).click();
    await expect(adventure.console).toContainText('Landfall');
    await expect(adventure.console).not.toContainText('The Reef');
  }

  await adventure.button('Rules').click();
  await page.getByRole('tab', { name: 'Heroes' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Chill Touch');
  await page.keyboard.press('Escape');
  await adventure.heroes.last().click();
  await expect(page.getByRole('tabpanel', { name: 'Odo' })).toContainText('intelligence');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const fight = findRun({ event: 'creek-surprise' }, 'tactical', () => true);
  await AdventurePage.open(app, fight);
  await adventure.click(fight.steps[0]!);
  const guest = await launchGuest(await shareTable(page), { size: PHONE, hasTouch: true });
  await adventure.button('Done').click();
  await guest.join(1, 'Ana');
  await guest.askFor('Hild', page);
  await guest.button('Play').click();
  const phone = new AdventurePage(guest.page);
  await expect(page.getByText('Waiting for whoever plays Hild.')).toBeVisible();
  await expect(phone.button('Save as')).toBeHidden();
  await expectAccessible(guest.page);
  // On a phone the parts are stacked, and none may lie over another.
  for (const part of [...(await phone.choices.all()), phone.button(/^Pack/), phone.console]) {
    await part.tap({ trial: true });
  }
  await phone.button(/^Greataxe/).tap();
  await expect(adventure.console).toContainText('Hild, Greataxe on Crocodile');
  await expect(page.getByRole('heading', { name: 'Sefa’s turn' })).toBeVisible();
  await expect(phone.choices).toHaveCount(0);
});
