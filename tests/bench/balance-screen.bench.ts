import { watchFrames } from './timing';
import { withWindow } from './with-host';

const EDITS = 9;
const WATCH_MS = 4000;

/** In the page: changes the seed, and times how long the charts answer the old one. */
async function timeEdit(seed) {
  const input = document.querySelector('input[aria-label="Seed"]');
  const began = performance.now();
  input.value = String(seed);
  input.dispatchEvent(new Event('change', { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (document.querySelector('[aria-busy="true"]'));
  return performance.now() - began;
}

export const measure = () =>
  withWindow(async (app) => {
    const { page } = app;
    await page.getByRole('button', { name: /^Balance/ }).click();
    await page.getByRole('combobox', { name: 'Runs' }).selectOption('100000');
    await page.getByRole('list', { name: 'Action use' }).waitFor();
    const waits = [];
    for (let edit = 0; edit < EDITS; edit++) waits.push(await page.evaluate(timeEdit, 2 + edit));
    const busy = await page.evaluate(watchFrames, WATCH_MS);
    await page.getByRole('button', { name: 'Stop' }).click();
    const idle = await page.evaluate(watchFrames, WATCH_MS);
    return [
      {
        name: 'From an edit to new charts in the window',
        value: waits.sort((a, b) => a - b)[EDITS >> 1],
        unit: 'ms',
        detail: `median of ${EDITS}`,
      },
      {
        name: 'Frame rate while simulating, beside idle',
        value: busy.rate / idle.rate,
        unit: 'times',
        atLeast: 0.9,
        detail: `${busy.rate.toFixed(0)} and ${idle.rate.toFixed(0)} a second; longest frame ${busy.longest.toFixed(0)} ms`,
      },
    ];
  });
