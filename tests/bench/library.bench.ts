// The Workshop's table and list in the real window, with 4,000 monsters beside 400.
import { median } from 'd3-array';
import { openWorkshop } from '#tests/support/workshop';
import { variants } from './hoard';
import { watchFrames } from './timing';
import { withWindow } from './with-host';

const OPENINGS = 3;
const SAVES = 15;
const WATCH_MS = 2000;
const PIXELS_A_FRAME = 30;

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

const measureAt = (count) =>
  withWindow(async (app) => {
    const { page } = app;
    const game = 'battle';
    const { content } = await app.call('content.get', { game });
    const monsters = variants(content.monsters, count);
    await app.call('library.add', {
      game,
      items: monsters.map((value) => ({ kind: 'monsters', value })),
    });
    await openWorkshop(app);
    const timeSaves = async (selector, original) => {
      const times = [];
      for (let round = 0; round < SAVES; round++) {
        const value = { ...original, name: `Saved ${round}.` };
        const save = { game, kind: 'monsters', id: value.id, value };
        times.push(await page.evaluate(timeUntilShown, { save, selector, text: value.name }));
      }
      return median(times);
    };
    const inList = await timeSaves('[aria-label="Library"] [role="radiogroup"] b', monsters[0]);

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
    const idle = await page.evaluate(watchFrames, WATCH_MS);
    const [moving] = await Promise.all([
      page.evaluate(watchFrames, WATCH_MS),
      page.evaluate(scroll, [WATCH_MS, PIXELS_A_FRAME]),
    ]);
    return { open: median(openings), inList, inTable, idle: idle.rate, moving: moving.rate };
  });

export async function measure() {
  const [large, small] = [await measureAt(4000), await measureAt(400)];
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
    ratio('Saving one item and seeing it in the table', 'inTable', 1.5),
    {
      name: 'Frame rate while scrolling 4,000 rows, beside idle',
      value: large.moving / large.idle,
      unit: '×',
      atLeast: 0.9,
      detail: `${large.moving.toFixed(0)} and ${large.idle.toFixed(0)} a second`,
    },
  ];
}
