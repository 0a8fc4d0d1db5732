// The Workshop's table and list in the real window, with 4,000 monsters beside 400; its files and sheets.
import { strictEqual } from 'node:assert';
import { median } from 'd3-array';
import { openSheets } from '#shared/content/sheets/sheet-files';
import { Scratch } from '#tests/support/scratch';
import { openWorkshop } from '#tests/support/workshop';
import { variants } from './hoard';
import { watchFrames } from './timing';
import { withWindow } from './with-host';

const OPENINGS = 3;
const SAVES = 15;
const FILE_SAVES = 5;
const WATCH_MS = 2000;
const PIXELS_A_FRAME = 30;
const FIRST_CARD = '[aria-label="Library"] [role="radiogroup"] b';
const OTHER_GAMES = [
  { game: 'kingdoms', kind: 'creatures' },
  { game: 'adventure', kind: 'monsters' },
  { game: 'companion', kind: 'monsters' },
];

/** In the page: the milliseconds from an action until the frame that shows the text has been drawn. */
async function timeUntilShown({ click, save, selector, text }) {
  await new Promise(requestIdleCallback);
  const began = performance.now();
  if (click) document.querySelectorAll('[aria-label="View"] input')[click].click();
  else void window.beadwheel.call('library.save', save);
  const isShown = () => document.querySelector(selector)?.textContent.includes(text);
  do await new Promise(requestAnimationFrame);
  while (!isShown());
  await new Promise((drawn) => setTimeout(drawn));
  return performance.now() - began;
}

/** In the page: scrolls the table in every frame. */
async function scroll([duration, step]) {
  const [box, began] = [document.querySelector('.tabulator-tableholder'), performance.now()];
  while (performance.now() - began < duration) {
    box.scrollTop += step;
    await new Promise(requestAnimationFrame);
  }
}

/** Adds so many variants of one kind, and returns them with a way to time saves of an item. */
async function stock(app, { game, kind }, count) {
  const { content } = await app.call('content.get', { game });
  const added = variants(content[kind], count);
  await app.call('library.add', { game, items: added.map((value) => ({ kind, value })) });
  async function timeSaves(selector, original) {
    const times = [];
    for (let round = 0; round < SAVES; round++) {
      const value = { ...original, name: `Saved ${round}.` };
      const save = { game, kind, id: value.id, value };
      times.push(await app.page.evaluate(timeUntilShown, { save, selector, text: value.name }));
    }
    return median(times);
  }
  return { content, added, timeSaves };
}

const listAt = (count, stocked) =>
  withWindow(async (app) => {
    const { added, timeSaves } = await stock(app, stocked, count);
    await app.page.evaluate((game) => (location.hash = `#/workshop/${game}`), stocked.game);
    await app.page.locator(FIRST_CARD).first().waitFor();
    return timeSaves(FIRST_CARD, added[0]);
  });

const measureAt = (count) =>
  withWindow(async (app) => {
    const { page } = app;
    const { content, added, timeSaves } = await stock(
      app,
      { game: 'battle', kind: 'monsters' },
      count,
    );
    // A window that has shown a battle's screen follows the content for that too.
    await page.evaluate(() => (location.hash = '#/heroes'));
    await page.getByRole('article', { name: 'Hero sheet' }).waitFor();
    await openWorkshop(app);
    const inList = await timeSaves(FIRST_CARD, added[0]);

    const openings = [];
    const opening = { click: 1, selector: '.tabulator-row', text: content.monsters[0].name };
    for (let round = 0; round < OPENINGS; round++) {
      await page.getByRole('radio', { name: 'Cards' }).check();
      // The first opening in a window also loads the table's code and its items.
      await page.reload();
      await page.locator('[aria-label="Library"] input').nth(299).waitFor({ state: 'attached' });
      await app.call('settings.get', {});
      openings.push(await page.evaluate(timeUntilShown, opening));
    }
    const inTable = await timeSaves('.tabulator-row', content.monsters[0]);
    // The first watch lets the work of the saves die down.
    await page.evaluate(watchFrames, 2 * WATCH_MS);
    const idle = await page.evaluate(watchFrames, WATCH_MS);
    const [moving] = await Promise.all([
      page.evaluate(watchFrames, WATCH_MS),
      page.evaluate(scroll, [WATCH_MS, PIXELS_A_FRAME]),
    ]);
    return { open: median(openings), inList, inTable, idle: idle.rate, moving: moving.rate };
  });

/** From writing one file of a project folder until the Workshop tells the change. */
const followFile = (count, atMost) =>
  withWindow(async (app) => {
    const scratch = new Scratch();
    const write = (at, hp) =>
      scratch.write(`${at}.yaml`, `id: elder-${at}\nextends: cinder-wyrm\nhp: ${hp} # tough\n`);
    for (let at = 0; at < count; at++) write(at, 20);
    await openWorkshop(app);
    await app.answerOpenDialog(scratch.root);
    for (const name of ['Folder', 'Link a folder', 'Done'])
      await app.page.getByRole('button', { name, exact: true }).click();
    const shown = (text) =>
      app.page.waitForFunction(
        (pattern) =>
          new RegExp(pattern, 'is').test(
            document.querySelector('[aria-label="Project folder"]')?.textContent,
          ),
        text,
      );
    const times = { change: [], rate: [] };
    for (let hp = 21; hp < 21 + FILE_SAVES; hp++) {
      const began = performance.now();
      write(0, hp);
      await shown(`to ${hp}\\.`);
      times.change.push(performance.now() - began);
      await shown(`to ${hp}\\..*win rate`);
      times.rate.push(performance.now() - began);
      // A designer reads the rate before the next edit.
      await shown(`to ${hp}\\..*win rate(?!.*guess)`);
    }
    await app.call('project.unlink', {});
    scratch.remove();
    const lines = Object.entries({ change: 'its change', rate: 'its win rate' }).map(
      ([key, what]) => {
        const name = `From a saved file among ${count} to ${what} on screen`;
        return { name, value: median(times[key]), unit: 'ms', atMost };
      },
    );
    return [...lines, { name: 'The same for the first save', value: times.rate[0], unit: 'ms' }];
  });

async function refusals() {
  const csv = (rows) => Buffer.from(`id,name,price\n${'dagger,Dagger,50\n'.repeat(rows)}`);
  const time = async (bytes, isRefused) => {
    const began = performance.now();
    strictEqual('reason' in (await openSheets({ name: 'weapons.csv', bytes })), isRefused);
    return performance.now() - began;
  };
  const best = async (...given) =>
    Math.min(await time(...given), await time(...given), await time(...given));
  const accepted = await best(csv(20_000), false);
  const lines = [];
  for (const [what, rows] of [
    ['500,000 rows', 500_000],
    ['34 MB', 2_000_000],
  ]) {
    const refused = await best(csv(rows), true);
    const detail = `${refused.toFixed(0)} ms and ${accepted.toFixed(0)} ms`;
    const name = `Refusing a sheet of ${what}, against opening 20,000 rows`;
    lines.push({ name, value: refused / accepted, unit: '×', atMost: 3, detail });
  }
  return lines;
}

export async function measure() {
  const [large, small] = [await measureAt(4000), await measureAt(400)];
  for (const stocked of OTHER_GAMES) {
    large[stocked.game] = await listAt(4000, stocked);
    small[stocked.game] = await listAt(400, stocked);
  }
  const ratio = (name, key, atMost) => ({
    name: `${name}, 4,000 items against 400`,
    value: large[key] / small[key],
    unit: '×',
    atMost,
    detail: `${large[key].toFixed(0)} ms and ${small[key].toFixed(0)} ms`,
  });
  return [
    ratio('Opening the table', 'open', 3),
    ratio('Saving one item and seeing it in the list', 'inList', 1.5),
    ...OTHER_GAMES.map(({ game }) => ratio(`The same in ${game}`, game, 1.5)),
    ratio('Saving one item and seeing it in the table', 'inTable', 1.5),
    {
      name: 'Frame rate while scrolling 4,000 rows, beside idle',
      value: large.moving / large.idle,
      unit: '×',
      atLeast: 0.9,
      detail: `${large.moving.toFixed(0)} and ${large.idle.toFixed(0)} a second`,
    },
    ...(await followFile(400, 1000)),
    ...(await refusals()),
  ];
}
