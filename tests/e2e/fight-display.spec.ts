import { configure, FightPage } from '#tests/support/fight-page';
import { trial, TRIAL_PACK } from '#tests/support/fight-trials';
import { expect, sharedApp, test } from '#tests/support/fixtures';

/** The ogre's sweep hits Ada, is dodged by Ben and guarded by Cy. */
const AROUND_THE_OGRE = [
  { id: 'Ada', at: [4, 3] },
  { id: 'Ben', at: [4, 2], stats: { evasion: 3 } },
  { id: 'Cy', at: [4, 4], stats: { armor: 1, guard: 2 } },
];

const getApp = sharedApp({ packs: TRIAL_PACK });

async function open(setup, settings = {}) {
  const app = getApp();
  await configure(app, { motion: 'full', ...settings });
  return { app, page: app.page, fight: await new FightPage(app.page, app).open(trial(setup)) };
}

const labelsOf = (images) => images.evaluateAll((all) => all.map((image) => image.ariaLabel));

/** Notes what appears, what is animated and what is heard, however briefly. */
async function record(page) {
  await page.evaluate(() => {
    const seen = (window.seen = []);
    const nameOf = (element) => element.closest('[data-testid]')?.dataset.testid;
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(
        '[data-testid=popup], [data-testid=banner], [data-testid=callout]',
      )) {
        const result = element.querySelector('[data-result]')?.dataset.result ?? '';
        seen.push(
          [nameOf(element), result, element.textContent].join(' ').replace(/\s+/g, ' ').trim(),
        );
      }
    }).observe(document.body, { childList: true, subtree: true });
    for (const type of ['animationstart', 'transitionrun'])
      addEventListener(type, ({ target }) => seen.push(`animated ${nameOf(target)}`));
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      seen.push('sound');
      start.apply(this, when);
    };
  });
  return () => page.evaluate(() => window.seen);
}

test('the wheel shows eight segments, every creature in arrival order, and where an action would land', async () => {
  const { page, fight } = await open({
    heroes: AROUND_THE_OGRE,
    monster: 'ogre',
    at: [5, 3],
  });
  const wheel = fight.panel('Action wheel');
  await expect(wheel.getByTestId('segment')).toHaveCount(8);
  expect(await labelsOf(wheel.getByRole('img'))).toEqual([
    'Ada, segment 0',
    'Ben, segment 0',
    'Cy, segment 0',
    'Ogre, segment 2',
  ]);

  await fight.action('Wait').hover();
  await expect(wheel.getByRole('img', { name: 'Ada would land on segment 1' })).toBeVisible();
  await expect(fight.preview).toContainText('Lands on 1. Ben and Cy act in between.');
  const queue = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  await expect(queue).toHaveText([/Ada/, /Ben/, /Cy/, /again/, /Ogre/]);
  await fight.play([5, 3]);
  await fight.button('Legend').hover();
  await expect
    .poll(() => labelsOf(wheel.getByRole('img')))
    .toEqual(['Ben, segment 0', 'Cy, segment 0', 'Ogre, segment 2', 'Ada, segment 2']);

  await test.step('the monster is drawn a quarter turn from the top', async () => {
    const [dial, ogre] = await Promise.all([
      wheel.locator('svg').first().boundingBox(),
      wheel.getByRole('img', { name: /^Ogre/ }).boundingBox(),
    ]);
    expect(ogre.x).toBeGreaterThan(dial.x + dial.width / 2);
    expect(Math.abs(ogre.y + ogre.height / 2 - dial.y - dial.height / 2)).toBeLessThan(2);
  });
});

test('the panels show the hand, bag and discard counts, the odds and areas of monster moves before they strike, and active conditions', async () => {
  const { page, fight } = await open({
    heroes: [{ id: 'Ada', at: [4, 3] }],
    monster: 'ogre',
    at: [5, 3],
    draws: ['red', 'blue'],
  });
  const [hero, monster] = [fight.panel('Heroes'), fight.panel('Monster')];
  const beads = (within, name) =>
    labelsOf(within.getByRole('group', { name }).getByRole('img', { name: /bead$/ }));
  const moves = monster.getByRole('list', { name: 'Next move' }).getByRole('button');
  const probes = [
    [6, 4],
    [7, 5],
    [8, 3],
  ];

  expect(await beads(hero, 'Hand')).toEqual(['Red bead', 'Blue bead']);
  await expect(hero.getByRole('button', { name: /^(Bag|Discard) / })).toHaveText([
    'Bag 10',
    'Discard 0',
  ]);
  await expect(moves).toHaveText([
    /75%.*Sweep\s*1 damage · radius 1/s,
    /25%.*Quake\s*2 damage · wind-up · radius 2/s,
  ]);
  await moves.first().hover();
  await expect.poll(() => fight.marked(probes)).toEqual([[6, 4]]);
  await moves.last().hover();
  await expect
    .poll(() => fight.marked(probes))
    .toEqual([
      [6, 4],
      [7, 5],
    ]);

  const bare = await fight.paint('tokens', [4, 3]);
  await fight.use('Defensive Stance');
  await expect.poll(() => fight.paint('tokens', [4, 3])).not.toEqual(bare);
  expect(await beads(hero, 'Hand')).toEqual(['Red bead']);
  await expect(hero.getByRole('button', { name: /^Discard / })).toHaveText('Discard 1');
  await fight.use('Wait');
  await expect(hero.getByRole('list', { name: 'Conditions' })).toContainText(/Slowed\s*2 turns/);
  await expect(fight.pieces.first()).toContainText('Slowed');
  await expect(monster.getByRole('group', { name: 'Discarded' })).toContainText('Discarded 1');
  expect(await beads(monster, 'Discarded')).toEqual(['Red bead']);
  expect(await beads(monster, 'In the bag')).toEqual(['Red bead', 'Red bead', 'Blue bead']);

  await test.step('a wind-up keeps its tiles marked in red', async () => {
    await fight.use('Wait');
    await expect(moves).toHaveText([/100%.*Quake/s]);
    const reddened = async (tile) => {
      const [red, , blue] = await fight.paint('marks', tile);
      return red > blue;
    };
    await expect.poll(() => Promise.all(probes.map(reddened))).toEqual([true, true, false]);
    await fight.hover([3, 3]);
    await expect(page.getByTestId('preview-label')).toHaveText('In harm’s way');
    await expect(page.getByTestId('tile-card')).toHaveText('Quake will strike here.');
  });

  await fight.button('State diagram').click();
  await expect(page.getByRole('dialog').locator('svg button strong')).toHaveText([
    'Doze',
    'Sweep',
    'Quake',
  ]);
  await expect(page.getByRole('dialog').locator('[aria-current=true]')).toContainText('Quake');
});

test('a monster turn animates the bead draw, the state change and the wheel, pops up damage numbers, dodges and guards with sound, and logs the arithmetic', async () => {
  const setup = {
    heroes: AROUND_THE_OGRE.map((hero) => ({ ...hero, wheel: hero.id === 'Ada' ? 0 : 4 })),
    monster: 'ogre',
    at: [5, 3],
    draws: ['red'],
  };
  const { page, fight } = await open(setup, { animationSpeed: 1, volume: 0.01 });
  const seen = await record(page);
  await fight.hover([5, 3]);
  await expect(fight.preview).toContainText(
    'Agility 3 beats Evasion 0. Power 3 beats Defense 0: a hit for 1.',
  );
  await fight.play([5, 3]);
  await fight.after(() => fight.reaction.getByRole('button', { name: /^Pass/ }).click());

  expect(await seen()).toEqual(
    expect.arrayContaining([
      'animated drawn-bead',
      'callout Sweep',
      'animated state',
      'animated pointer',
      'popup hit −1',
      'popup dodged Dodged',
      'popup guarded Guarded',
      'sound',
    ]),
  );
  await expect(fight.log).toContainText('Agility 3 does not beat Evasion 3: dodged.');
  await expect(fight.log).toContainText(
    'Agility 3 beats Evasion 0. Power 3 does not beat Defense 3 (Armor 1 + Guard 2): guarded.',
  );
});

test('the boss health bar marks its phases, a phase change shows a banner, and a click skips ahead without acting', async () => {
  const setup = { heroes: [{ id: 'Ada', at: [4, 3] }], monster: 'hydra', at: [5, 3] };
  const { app, page, fight } = await open(setup, { animationSpeed: 2 });
  const monster = fight.panel('Monster');
  const bar = monster.getByRole('meter');
  const [track, mark] = await Promise.all([
    bar.boundingBox(),
    monster.getByRole('img', { name: 'Phase 2, Fury, at 75%' }).boundingBox(),
  ]);
  expect((mark.x + mark.width / 2 - track.x) / track.width).toBeCloseTo(0.75, 1);

  await expect(page.getByTestId('banner')).toBeHidden();
  await fight.hover([5, 3]);
  await expect(page.getByRole('status', { name: 'What follows' })).toContainText(
    'Hydra summons Head 1.',
  );
  const seen = await record(page);
  await fight.play([5, 3]);
  expect(await seen()).toContain('banner Hydra · Phase 2 Fury');
  expect(await seen()).not.toContain('sound');
  await expect(bar).toHaveAttribute('aria-valuenow', '3');
  await expect(monster).toContainText('Phase 2 of 2: Fury');
  await monster.getByRole('button', { name: 'Head 1' }).click();
  await expect(monster.getByRole('heading')).toHaveText('Head 1');

  // So slow that only a skip can end it.
  await configure(app, { animationSpeed: 0.005 });
  await expect(fight.table).toHaveCSS('--tempo', '200');
  await fight.click([3, 3]);
  await expect(fight.preview).toContainText('skip ahead');
  await fight.click([2, 3]);
  await fight.ready();
  await expect(fight.pieces.first()).toContainText('at tile 3, 3');
  expect((await fight.stored()).length).toBe(3);
});

test('every terrain has a look of its own on the battlefield, a tooltip and a line in the legend', async () => {
  const kinds = [
    'difficult',
    'impassable',
    'slippery',
    'obscuring',
    'blocking',
    'elevated',
    'damaging',
    'pit',
    'trap',
    'healing',
    'cover',
    'full-cover',
    'chokepoint',
    'shrine',
    'mushrooms',
  ];
  const stacks = [
    [],
    ...kinds.map((kind) => [kind]),
    ['impassable', 'blocking'],
    ['elevated', 'cover'],
    [{ id: 'trap', effect: 'stun' }],
  ];
  const letters = stacks.map((_, index) => String.fromCharCode(97 + index));
  const legend = Object.fromEntries(letters.map((letter, index) => [letter, stacks[index]]));
  const rows = [
    letters.slice(0, 10).join(''),
    `${letters.slice(10).join('')}.`,
    '.'.repeat(10),
    '.'.repeat(10),
  ];
  const { page, fight } = await open({
    rows,
    legend,
    heroes: [{ id: 'Ada', at: [0, 3] }],
    monster: 'post',
    at: [9, 3],
  });

  const tileOf = (index) => [index % 10, Math.floor(index / 10)];
  await expect.poll(async () => (await fight.paint('ground', [0, 0]))[3]).toBe(255);
  const looks = await Promise.all(stacks.map((_, index) => fight.picture('ground', tileOf(index))));
  const difference = (a, b) =>
    a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
  const grain = difference(
    await fight.picture('ground', [3, 2]),
    await fight.picture('ground', [4, 2]),
  );
  for (const [index, look] of looks.entries()) {
    for (const [earlier, other] of looks.slice(0, index).entries()) {
      expect(
        difference(look, other),
        JSON.stringify([stacks[earlier], stacks[index]]),
      ).toBeGreaterThan(grain * 1.5);
    }
  }

  await fight.hover(tileOf(17));
  await expect(page.getByTestId('tile-card')).toContainText(
    /Elevated\. \+1 Agility.*Cover\. \+1 Guard/s,
  );
  await fight.button('Legend').click();
  const lines = page.getByRole('list', { name: 'On this map' }).getByRole('listitem');
  await expect(lines).toHaveCount(stacks.length - 1);
  await expect(lines.filter({ hasText: 'Mushrooms' })).toContainText('Costs 3 movement');
});

test('a map of 256 by 256 tiles fits, zooms and pans, and its tiles can be clicked', async () => {
  const rows = Array.from({ length: 256 }, (_, y) =>
    y % 9 === 4 ? '#..~'.repeat(64) : '.'.repeat(256),
  );
  const legend = { '#': ['impassable', 'blocking'], '~': ['difficult'] };
  const { page, fight } = await open({
    rows,
    legend,
    heroes: [{ id: 'Ada', at: [128, 128] }],
    monster: 'post',
    at: [255, 255],
  });
  const width = async () => (await fight.pixelOf([1, 0])).x - (await fight.pixelOf([0, 0])).x;
  const fitted = await width();
  await fight.hover([128, 128]);
  await page.mouse.wheel(0, -2200);
  await expect.poll(width).toBeGreaterThan(30);

  const from = await fight.pixelOf([129, 128]);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x - 80, from.y);
  await page.mouse.up();
  expect((await fight.pixelOf([129, 128])).x).toBeCloseTo(from.x - 80, -0.5);
  expect((await fight.stored()).length).toBe(1);
  await fight.play([129, 127]);
  await expect(fight.pieces.first()).toContainText('at tile 129, 127');
  await fight.button('Fit the map').click();
  await expect.poll(width).toBe(fitted);
});
