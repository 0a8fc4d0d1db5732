import { strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { lookup } from '#tests/support/battle';
import { openPool } from './pool';

const RUNS = 4000;
const ROUNDS = 5;
/** Enough for an interval of about 10 points either way. */
const FIRST_ESTIMATE = 100;

async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { result, ms: performance.now() - began };
}

function peakMegabytes(runs) {
  const script = join(import.meta.dirname, 'peak-memory.js');
  return (
    Number(execFileSync(process.execPath, [script, String(runs)], { encoding: 'utf8' })) / 1024
  );
}

export async function measure() {
  await using one = openPool(1);
  await using two = openPool(2);
  const best = [Infinity, Infinity];
  // The first two rounds warm the workers up.
  for (let round = -2; round < ROUNDS; round++) {
    const alone = await timed(() => one.simulate({}, RUNS));
    const together = await timed(() => two.simulate({}, RUNS));
    strictEqual(together.result.rate, alone.result.rate);
    if (round >= 0)
      [best[0], best[1]] = [Math.min(best[0], alone.ms), Math.min(best[1], together.ms)];
  }

  const boss = lookup.scenarios.get(lookup.rules.quick_battle).monsters[0].monster;
  const waits = [];
  for (let hp = 6; hp <= 16; hp++) {
    const changes = [{ kind: 'monsters', id: boss, path: ['hp'], value: hp }];
    waits.push((await timed(() => two.simulate({ changes }, FIRST_ESTIMATE))).ms);
  }
  const [small, large] = [peakMegabytes(10_000), peakMegabytes(100_000)];
  return [
    {
      name: 'Whole fights on two workers, beside one',
      value: best[0] / best[1],
      unit: 'times faster',
      atLeast: 1.7,
    },
    { name: 'Quick battles on one worker', value: (1000 * RUNS) / best[0], unit: 'a second' },
    { name: 'Quick battles on two workers', value: (1000 * RUNS) / best[1], unit: 'a second' },
    {
      name: `From changed content to an estimate of ${FIRST_ESTIMATE} fights`,
      value: waits.sort((a, b) => a - b)[waits.length >> 1],
      unit: 'ms',
      detail: 'median, warm workers',
    },
    {
      name: 'Peak memory for 100,000 runs, beside 10,000',
      value: large / small,
      unit: 'times',
      atMost: 1.3,
      detail: `${Math.round(large)} MB and ${Math.round(small)} MB`,
    },
  ];
}
