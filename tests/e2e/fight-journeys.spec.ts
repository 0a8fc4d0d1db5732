import { bossOf } from '#shared/games/battle';
import { configure, FightPage } from '#tests/support/fight-page';
import { findLine, trial, TRIAL_PACK } from '#tests/support/fight-trials';
import { expect, test } from '#tests/support/fixtures';
import { PHONE } from '#tests/support/guest-page';
import { SocketClient } from '#tests/support/socket-client';

/** Quick battle's own set-up, played again with a seed that is known to end as wanted. */
async function playQuickBattle(page, host, ending) {
  await configure(host);
  await page.getByRole('button', { name: /^Quick battle/ }).click();
  const fight = await new FightPage(page, host).ready();
  await expect(fight.panel('Monster').getByRole('heading')).toHaveText('Stone Guardian');
  const { header } = await host.call('matches.open', { id: fight.id });
  const lookup = await fight.lookup();
  const line = findLine(lookup, header.setup, ending);
  await fight.open(header.setup, { seed: line.seed });
  for (const { view, seat, input } of line.steps) await fight.give(lookup, view, seat, input);
  expect((await fight.stored()).view.creatures).toEqual(line.end.creatures);
  return { fight, end: line.end };
}

test('Quick battle is won by clicking the board, ends with statistics, and can be watched again', async ({
  app,
}) => {
  const { page } = app;
  const { fight, end } = await playQuickBattle(page, app, 'victory');
  const result = page.getByRole('dialog', { name: 'Victory' });
  const taken = result
    .getByRole('row', { name: /Stone Guardian/ })
    .getByRole('cell')
    .nth(1);
  // The last blow may be larger than what was left.
  expect(Number(await taken.textContent())).toBeGreaterThanOrEqual(bossOf(end).maxHp);
  const lastPosition = await fight.pieces.allTextContents();

  await fight.button('Watch replay').click();
  const turn = page.getByRole('slider', { name: 'Turn' });
  await expect(turn).toHaveValue('0');
  await expect(fight.pieces).toHaveCount(3);
  await fight.after(() => fight.button('Next turn').click());
  await expect(turn).toHaveValue('1');
  await fight.button('Previous turn').click();
  await expect(turn).toHaveValue('0');
  await turn.press('End');
  await expect(fight.pieces).toHaveText(lastPosition);
  await turn.press('ArrowLeft');
  await expect(fight.log).not.toContainText('Victory!');
  await fight.button('Play').click();
  await expect(fight.log).toContainText('Victory!');
});

test('Quick battle is lost by clicking the board, and Rematch starts it afresh', async ({
  app,
}) => {
  const { fight, end } = await playQuickBattle(app.page, app, 'defeat');
  const lost = fight.id;
  await expect(app.page.getByRole('dialog', { name: 'Defeat' })).toContainText(
    `had ${bossOf(end).hp} of ${bossOf(end).maxHp} HP left`,
  );
  await fight.button('Rematch').click();
  await expect(fight.pieces).toHaveCount(3);
  expect(fight.id).not.toBe(lost);
  expect((await fight.stored()).length).toBe(1);
});

test('after SIGKILL in the middle of a reaction, Continue finds the same position and prompt', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: TRIAL_PACK });
  await configure(app);
  const heroes = [{ id: 'Ada', at: [2, 3], stats: { evasion: 9 } }];
  let fight = await new FightPage(app.page, app).open(
    trial({ heroes, monster: 'ogre', at: [5, 3], draws: ['red', 'red'] }),
  );
  await fight.play([4, 3]);
  await fight.play([5, 3]);
  await expect(fight.reaction).toContainText('Ada dodged');
  await expect(fight.reaction).toContainText('Strike back at Ogre: −1');
  const shown = () =>
    Promise.all([
      fight.pieces.allTextContents(),
      fight.log.innerText(),
      fight.panel('Monster').innerText(),
      fight.stored(),
    ]);
  const before = await shown();

  await app.kill();
  const page = await app.restart();
  await page.getByRole('button', { name: /^Continue/ }).click();
  fight = await new FightPage(page, app).ready();
  await expect(fight.reaction).toContainText('Ada dodged');
  expect(await shown()).toEqual(before);

  await fight.reaction.getByRole('checkbox', { name: /Always do this/ }).check();
  await fight.after(() => fight.reaction.getByRole('button', { name: /^Riposte/ }).click());
  await fight.play([5, 3]);
  await expect(fight.log.getByText('Ada ripostes.')).toHaveCount(2);
  await fight.after(() => fight.button('Ask again').click());
  await expect(fight.log).toContainText('Ada will be asked how to react.');
});

test('a fight is played to its end in Chromium through serve, by touch, with a second page in step', async ({
  launchBrowser,
}) => {
  const { page, server } = await launchBrowser({ packs: TRIAL_PACK, hasTouch: true });
  const host = await SocketClient.connect(server.url);
  await configure(host);
  const fight = await new FightPage(page, host).open(
    trial({ heroes: [{ id: 'Ada', at: [2, 3] }], monster: 'hydra', at: [5, 3] }),
  );
  const other = await page.context().newPage();
  await other.goto(page.url());
  const onlooker = await new FightPage(other, host).ready();
  await page.bringToFront();
  const tap = async (tile) => {
    const { x, y } = await fight.pixelOf(tile);
    await page.touchscreen.tap(x, y);
  };

  await tap([3, 3]);
  await expect(fight.preview).toContainText('1 point of movement');
  await tap([4, 3]);
  await expect(fight.preview).toContainText('2 points of movement');
  expect((await fight.stored()).length).toBe(1);
  await fight.after(() => tap([4, 3]));
  await expect(onlooker.pieces.first()).toContainText('at tile 4, 3');
  await fight.after(() => fight.button('Undo').tap());
  await expect(onlooker.pieces.first()).toContainText('at tile 2, 3');

  await fight.play([4, 3]);
  for (let blow = 0; blow < 4; blow++) await fight.play([5, 3]);
  await expect(page.getByRole('dialog', { name: 'Victory' })).toBeVisible();
  await expect(other.getByRole('dialog', { name: 'Victory' })).toBeVisible();

  await test.step('on a phone, a reaction leaves the other controls within reach', async () => {
    await other.close();
    await page.setViewportSize(PHONE);
    const heroes = [{ id: 'Ada', at: [2, 3], stats: { evasion: 9 } }];
    await fight.open(trial({ heroes, monster: 'ogre', at: [5, 3], draws: ['red', 'red'] }));
    await fight.play([4, 3]);
    await fight.play([5, 3]);
    await expect(fight.reaction).toBeInViewport({ ratio: 1 });
    await fight.button('Concede').tap({ trial: true });
    await page.getByRole('radio', { name: 'Monster' }).tap();
    await expect(fight.log).toContainText('dodged');
    await fight.after(() => fight.reaction.getByRole('button', { name: /^Riposte/ }).tap());
    await expect(fight.action('Wait')).toBeVisible();
    expect(bossOf((await fight.stored()).view).hp).toBe(18);
  });
});

test('a hero made in the creator outlasts a restart and wins a fight with a phase change, a minion, a swapped weapon and a consumable', async ({
  launchApp,
}) => {
  const app = await launchApp({ packs: TRIAL_PACK });
  await configure(app);
  let { page } = app;
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('button', { name: /^Heroes/ }).click();
  await press('Create a hero');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ingrid');
  for (let point = 0; point < 4; point++) {
    await press('Raise Strength');
    await press('Raise Spirit');
  }
  await page.getByRole('tab', { name: 'Weapon' }).click();
  await page.getByRole('radio', { name: 'Dagger', exact: true }).check();
  await page.getByRole('tab', { name: 'Backpack' }).click();
  await press('Pack Health Potion');
  await press('Pack Bow');
  await press('Save hero');
  await expect(page.getByRole('article', { name: 'Hero sheet' })).toContainText('Ingrid');

  page = await app.restart();
  await page.getByRole('button', { name: /^New battle/ }).click();
  await page.getByRole('radio', { name: /Hydra's Den/ }).check();
  await press('Add Ingrid');
  await page.getByRole('button', { name: /^Remove (?!Ingrid)/ }).click();
  await press('Start battle');
  const fight = await new FightPage(page, app).ready();
  await expect(fight.pieces).toHaveText([/^Ingrid/, /^Hydra/]);

  await fight.play([2, 1]);
  await expect(fight.log).toContainText('Hydra enters phase 2: Fury');
  await expect(fight.pieces.last()).toContainText('Head 1');
  await fight.after(() => fight.fromInventory('Bow', /^Swap/));
  await expect(fight.panel('Heroes').getByRole('button', { name: 'Main hand: Bow' })).toBeVisible();
  await fight.play((await fight.stored()).view.creatures.at(-1).at);
  await expect(fight.log).toContainText('Head 1 is defeated.');
  await fight.after(() => fight.fromInventory('Health Potion', /^Use/));
  await expect(fight.log).toContainText(/Ingrid regains \d HP from Health Potion/);
  await expect(
    fight.panel('Heroes').getByRole('group', { name: 'Backpack' }).getByRole('button'),
  ).toHaveText(['Dagger']);
  while (!(await fight.stored()).view.ending) await fight.play([2, 1]);
  await expect(page.getByRole('dialog', { name: 'Victory' })).toContainText('Ingrid');
});
