import { statSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron, sandboxArguments } from '#scripts/electron-runtime.js';
import { MAIN_ENTRY, ROOT } from '#tests/support/build';
import { RunningProcess } from '#tests/support/running-process';
import { Scratch } from '#tests/support/scratch';
import { makeHoard, makeLongFights } from './hoard';

const ROUNDS = 5;
const STOPWATCH = join(ROOT, 'tests/bench/stopwatch-app.js');
/** A quick user's look at the home screen before the first click. */
const pause = 500;

const HOME = { selector: 'nav button', text: 'Quick battle' };
const WORKSHOP = { hash: '#/workshop', selector: '[aria-label="Chosen item"]', pause };
const fightAt = (id) => ({
  hash: `#/fight/${id}`,
  selector: 'main[aria-busy=false] canvas',
  pause,
});

/** Starts Electron, and gives the milliseconds of each step. The first counts from the spawn. */
async function launch({ entry, data, steps }) {
  const plan = JSON.stringify({ entry, steps, began: Date.now() });
  const args = [...sandboxArguments(), STOPWATCH, '--data', data];
  const env = { ...process.env, STOPWATCH_PLAN: plan };
  const app = new RunningProcess(findElectron().executable, args, { env, timeout: 120_000 });
  const times = await app.printed(/(?<=Times: )\[.*\]/);
  await app.ended;
  return JSON.parse(times);
}

/** The median of each step of each plan. They take turns, after a round that warms the caches. */
async function timeInTurns(plans) {
  const rounds = plans.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, plan] of plans.entries()) rounds[index].push(await launch(plan));
  }
  return rounds.map(([first, ...rest]) =>
    first.map((_, step) => rest.map((times) => times[step]).sort((a, b) => a - b)[ROUNDS >> 1]),
  );
}

function ratio(name, time, base, atMost, note = '') {
  return {
    name,
    value: time / base,
    unit: 'times',
    atMost,
    detail: `${time} and ${base} ms${note}`,
  };
}

export async function measure() {
  const scratch = new Scratch();
  try {
    await makeHoard(scratch.path('full'));
    const [short, long] = await makeLongFights(scratch.path('long'), [100, 10_000]);
    const app = (folder, ...steps) => ({ entry: MAIN_ENTRY, data: scratch.path(folder), steps });
    const [blank, empty, full, resumedShort, resumedLong] = await timeInTurns([
      { data: scratch.path('blank'), steps: [{ selector: 'h1' }] },
      app('empty', HOME, WORKSHOP),
      app('full', HOME, WORKSHOP),
      app('long', HOME, fightAt(short)),
      app('long', HOME, fightAt(long)),
    ]);
    const megabytes = Math.round(statSync(scratch.path('full/beadwheel.sqlite')).size / 2 ** 20);
    return [
      ratio('Start-up to Home, beside a blank window', empty[0], blank[0], 2),
      ratio('Start-up with full saves, beside empty', full[0], empty[0], 1.5, `; ${megabytes} MB`),
      ratio('Opening the Workshop with full saves, beside empty', full[1], empty[1], 1.5),
      ratio('Resuming 10,000 inputs, beside 100', resumedLong[1], resumedShort[1], 2),
    ];
  } finally {
    scratch.remove();
  }
}
