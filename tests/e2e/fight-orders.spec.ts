import { existsSync } from 'node:fs';
import { configure, FightPage } from '#tests/support/fight-page';
import { trial, TRIAL_PACK } from '#tests/support/fight-trials';
import { expect, sharedApp, test } from '#tests/support/fixtures';

const ADA = { id: 'Ada', at: [2, 3] };
const BEN = { id: 'Ben', at: [0, 0] };

function build(gear) {
  return { name: 'Ada', class: 'rogue', attributes: { str: 3, dex: 3, mnd: 3, spr: 3 }, gear };
}

const getApp = sharedApp({ packs: TRIAL_PACK });

async function prepare(size) {
  const app = getApp();
  if (size) await app.resize(size);
  await configure(app);
  return { app, page: app.page, fight: new FightPage(app.page, app) };
}

test('a click is previewed with path, cost, hazards and slide, takes waypoints, says why it is refused, and can be undone', async () => {
  const { app, page, fight } = await prepare();
  const rows = [
    '..........',
    '..........',
    '..........',
    '...f......',
    '..i.......',
    '..........',
    '..........',
  ];
  await fight.open(
    trial({
      rows,
      legend: { f: ['damaging'], i: ['slippery'] },
      heroes: [ADA, BEN],
      monster: 'post',
      at: [9, 3],
    }),
  );

  await test.step('Move and Run ranges are marked differently', async () => {
    await expect
      .poll(() =>
        fight.marked([
          [1, 2],
          [9, 6],
        ]),
      )
      .toEqual([[1, 2]]);
    const [near, far] = [await fight.paint('marks', [1, 2]), await fight.paint('marks', [6, 1])];
    expect(far[3]).toBeGreaterThan(0);
    expect(near[3]).toBeGreaterThan(far[3] * 2);
  });
  await fight.hover([3, 3]);
  await expect(fight.preview).toContainText(/Move.*1 point of movement.*Ada takes 1 damage/s);
  await expect(page.getByTestId('preview-label')).toHaveText('−1');
  await fight.hover([2, 4]);
  await expect(fight.preview).toContainText('Ada slides 1 tile to 2, 5.');
  await fight.click([9, 3]);
  await expect(fight.preview.getByRole('alert')).toContainText('Post is 7 tiles away');
  expect((await fight.stored()).length).toBe(1);

  await page.keyboard.down('Shift');
  await fight.click([2, 1]);
  await page.keyboard.up('Shift');
  await fight.hover([4, 2]);
  await expect(fight.preview).toContainText(/Run.*4 points of movement/s);
  await fight.play([4, 2]);
  await expect(fight.log).toContainText('Ada moves 4 tiles to 4, 2.');
  await fight.after(() => app.menu('undo'));
  await expect(fight.pieces.first()).toContainText('at tile 2, 3');
  await expect(fight.log).not.toContainText('Ada moves');
  await expect(fight.button('Undo')).toHaveAccessibleDescription('There is nothing to undo.');
});

test('turns, a Rest with a discard and a reaction are played by keyboard alone', async () => {
  const { page, fight } = await prepare();
  const heroes = [{ ...ADA, stats: { evasion: 9 } }];
  await fight.open(trial({ heroes, monster: 'ogre', at: [5, 3], draws: ['red', 'red'] }));
  const press = (key) => page.keyboard.press(key);

  await press('ArrowRight');
  await press('ArrowRight');
  await expect(fight.board).toBeFocused();
  await expect(page.getByTestId('cursor-text')).toHaveText('Tile 4, 3: open ground.');
  await fight.after(() => press('Enter'));
  await expect(fight.pieces.first()).toContainText('at tile 4, 3');

  const attack = await fight.action('Power Attack').getAttribute('aria-keyshortcuts');
  await press(attack);
  await expect(fight.action('Power Attack')).toHaveAttribute('aria-pressed', 'true');
  await press('Escape');
  await expect(fight.action('Power Attack')).toHaveAttribute('aria-pressed', 'false');
  await press(await fight.action('Attack').getAttribute('aria-keyshortcuts'));
  await expect(page.getByTestId('cursor-text')).toHaveText('Tile 5, 3: Ogre, 20 of 20 HP.');
  await fight.after(() => press('Enter'));
  await expect(fight.pieces.last()).toContainText('19 of 20 HP');

  await press(
    await fight.reaction
      .getByRole('button', { name: /^Reposition/ })
      .getAttribute('aria-keyshortcuts'),
  );
  await expect(fight.preview).toContainText('Reposition');
  await fight.after(() => press('Enter'));
  await expect(fight.log).toContainText('Ada repositions.');

  const rest = await fight.action('Rest').getAttribute('aria-keyshortcuts');
  await press(rest);
  await press('Tab');
  await expect(fight.preview.getByRole('button', { name: 'Red bead' })).toBeFocused();
  await press('Space');
  await fight.after(() => press(rest));
  await expect(fight.log).toContainText('Ada discards red.');
});

test('a shot through a wall and a pick-up into a full backpack are refused with the reason on screen', async () => {
  const { page, fight } = await prepare();
  const rows = ['.....', '..#..', '.....'];
  const gear = {
    weapon: 'bow',
    armor: 'light-armor',
    backpack: ['dagger', 'spear', 'antidote', 'smoke-bomb'],
  };
  const heroes = [{ id: 'ada', at: [1, 1], build: build(gear) }];
  await fight.open(
    trial({
      rows,
      legend: { '#': ['impassable', 'blocking'] },
      heroes,
      monster: 'post',
      at: [3, 1],
    }),
  );
  await fight.click([3, 1]);
  await expect(fight.preview.getByRole('alert')).toHaveText(
    'Post is out of sight: a wall is in the way.',
  );
  expect((await fight.stored()).length).toBe(1);

  const armor = page.getByRole('dialog').getByRole('listitem', { name: 'Light Armor' });
  await page.keyboard.press('i');
  await fight.after(() => armor.getByRole('button', { name: /^Drop/ }).click());
  await fight.hover([1, 1]);
  await expect(page.getByTestId('tile-card')).toContainText('Light Armor lies here.');
  await page.keyboard.press('i');
  await armor.getByRole('button', { name: /^Pick up/ }).click({ force: true });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/backpack is full/i);
  expect((await fight.stored()).length).toBe(2);
});

test('the action bar shows wheel and bead costs, disables what cannot be afforded, and follows the weapon swapped in from the inventory', async () => {
  const { page, fight } = await prepare({ width: 1024, height: 640 });
  const gear = {
    weapon: 'short-sword',
    off_hand: 'dagger',
    armor: 'light-armor',
    backpack: ['bow', 'smoke-bomb'],
  };
  await fight.open(
    trial({ heroes: [{ ...ADA, build: build(gear) }], monster: 'post', at: [3, 3] }),
  );
  const lookup = await fight.lookup();
  const actionsOf = (weapon) =>
    lookup.weapons.get(weapon).actions.map((id) => lookup.actions.get(id).name);

  await expect(fight.action('Power Attack')).toHaveAccessibleName(
    'Power Attack Wheel cost 3 Red bead',
  );
  await expect(fight.action('Run')).toHaveAccessibleName('Run Wheel cost 2');
  await expect(fight.action('Power Attack')).toBeEnabled();
  await fight.action('Power Attack').hover();
  await expect(page.getByRole('tooltip')).toContainText('2 damage');
  await expect(fight.action('Quick Step')).toBeDisabled();
  await fight.action('Quick Step').click({ force: true });
  await expect(fight.preview.getByRole('alert')).toContainText(/green/);

  await test.step('every action fits a window of 1024 by 640', async () => {
    const cards = await page.getByRole('toolbar', { name: 'Actions' }).getByRole('button').all();
    expect(cards.length).toBeGreaterThanOrEqual(15);
    for (const control of [...cards, fight.button('Concede'), fight.log])
      await expect(control).toBeInViewport({ ratio: 0.99 });
  });

  for (const name of actionsOf('short-sword')) await expect(fight.action(name)).toBeVisible();
  const heroes = fight.panel('Heroes');
  await expect(heroes.getByRole('group', { name: 'Equipment' }).getByRole('button')).toHaveText([
    'Short Sword',
    'Dagger',
    'Light Armor',
  ]);
  await heroes.getByRole('button', { name: 'Backpack: Bow' }).click();
  await fight.after(() =>
    page
      .getByRole('dialog')
      .getByRole('listitem', { name: 'Bow' })
      .getByRole('button', { name: /^Swap/ })
      .click(),
  );
  for (const name of actionsOf('bow')) await expect(fight.action(name)).toBeVisible();
  for (const name of actionsOf('short-sword')) await expect(fight.action(name)).toHaveCount(0);

  await test.step('a thrown item previews its area and changes the ground', async () => {
    const floor = await fight.paint('ground', [4, 1]);
    await fight.fromInventory('Smoke Bomb', /^Use/);
    await fight.hover([5, 2]);
    await expect
      .poll(() =>
        fight.marked([
          [6, 1],
          [6, 3],
          [7, 2],
          [6, 4],
        ]),
      )
      .toEqual([
        [6, 1],
        [6, 3],
      ]);
    await fight.play([5, 2]);
    await expect.poll(() => fight.paint('ground', [4, 1])).not.toEqual(floor);
  });
});

test('the first fight gives hints, and a fight is renamed, exported and conceded from its screen', async ({
  scratch,
}) => {
  const { app, page, fight } = await prepare();
  await configure(app, { dismissedHints: [] });
  await fight.open(trial({ heroes: [ADA], monster: 'post', at: [9, 3] }));
  const hint = page.getByRole('complementary', { name: 'Hint' });
  await expect(hint).toContainText('Time is a wheel');
  await fight.button('Got it').click();
  await expect(hint).toContainText('Count the beads');
  await fight.button('No more hints').click();
  await expect(hint).toBeHidden();

  await fight.button('Trial').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('1 wall, 2 heroes');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('1 wall, 2 heroes');
  await app.answerSaveDialog(scratch.path('fight.json'));
  await fight.button('Export this fight').click();
  await expect.poll(() => existsSync(scratch.path('fight.json'))).toBe(true);

  await fight.button('Concede').click();
  await fight.button('Cancel').click();
  expect((await fight.stored()).length).toBe(1);
  await fight.button('Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await expect(page.getByRole('dialog', { name: 'Defeat' })).toContainText('The party conceded');
});

test('a hint previews the expert’s move and says why, the bot plays a hero that is handed to it, and an undo hands the hero back', async () => {
  const { app, page, fight } = await prepare();
  const heroes = [ADA, { id: 'Ben', at: [4, 3] }];
  await fight.open(trial({ heroes, monster: 'post', at: [3, 3], wheel: 5, hp: 8 }), {
    freeUndo: true,
  });
  const handOver = (name) => page.getByRole('switch', { name: `Let the bot play ${name}` });

  await page.keyboard.press('h');
  await expect(fight.preview).toContainText('The expert would play');
  await expect(fight.preview).toContainText(
    /, against [\d.%]+ after |does about as well|better placed/,
  );
  const advice = await fight.preview.locator('strong').textContent();
  expect((await fight.stored()).length).toBe(1);
  await fight.after(() => page.keyboard.press('Enter'));
  await expect(fight.log).toContainText(`Ada: ${advice}.`);
  await fight.after(() => handOver('Ben').click());
  await expect(fight.preview).toContainText('Ada to act');
  await expect(fight.log).toContainText('Ben: ');

  await fight.after(() => fight.button('Undo').click());
  await expect(handOver('Ben')).not.toBeChecked();
  await expect(fight.preview).toContainText('Ben to act');

  await configure(app, { botSkill: 'expert' });
  await handOver('Ada').click();
  await handOver('Ben').click();
  await expect(page.getByRole('dialog', { name: 'Victory' })).toBeVisible();
});
