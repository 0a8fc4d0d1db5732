import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createBattle, mergePacks, packSchema } from '#shared/games/battle';
import * as shipped from '#tests/support/battle';
import { content, scenarios } from '#tests/support/released-fights';
import { record, recordAll, replayerFor } from './recordings';
import { micros, timeInTurns } from './timing';

const battle = createBattle(content);

const replayInPlace = replayerFor(battle);

/** Every boss gets ten triggers. They only move a counter, so the recorded inputs stay legal. */
function withTenTriggers() {
  const moments =
    'turn_start turn_end rotation_end attacked hit attacks lands_hit damaged moved enemy_damaged';
  const triggers = moments.split(' ').map((when, index) => ({
    when,
    if: "stacks(self, 'tally') < 9 or self.hp * 2 < self.max_hp",
    effects: [
      {
        action: index % 2 ? 'cure' : 'apply',
        condition: 'tally',
        conditions: ['tally'],
        who: 'self',
      },
    ],
  }));
  const pack = packSchema.parse({
    conditions: [{ id: 'tally', name: 'Tally', stacks: 9 }],
    monsters: content.monsters
      .filter(({ minion }) => !minion)
      .map((boss) => ({ ...boss, triggers })),
  });
  return createBattle(mergePacks([content, pack]));
}

/** The reducer freezes objects and hands the rules proxies, so each side gets its own thread. */
async function startThread(way) {
  const turn = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { way, turn };
  const worker = new Worker(join(import.meta.dirname, 'replay-thread.js'), { workerData });
  await once(worker, 'message');
  return {
    replay() {
      Atomics.store(turn, 0, 1);
      Atomics.notify(turn, 0);
      Atomics.wait(turn, 0, 1);
    },
    [Symbol.asyncDispose]: () => worker.terminate(),
  };
}

export async function measure() {
  const fights = recordAll(battle, scenarios);
  const today = recordAll(shipped.battle, shipped.scenarios);
  const inputs = fights.reduce((sum, fight) => sum + fight.inputs.length, 0);
  const triggered = withTenTriggers();
  let firings = 0;
  fights.forEach(replayerFor(triggered, ({ type }) => (firings += Number(type === 'triggered'))));
  const replayTriggered = replayerFor(triggered);
  await using ours = await startThread('inPlace');
  await using theirs = await startThread('throughReducer');
  const [applied, reduced] = timeInTurns([ours.replay, theirs.replay], { roundMs: 1000 });
  const [inPlace, firing, thinking, tryingOut] = timeInTurns([
    () => fights.forEach(replayInPlace),
    () => fights.forEach(replayTriggered),
    () => fights.forEach(({ setup, seed }) => record(battle, setup, seed)),
    () => today.forEach(({ setup, seed }) => record(shipped.battle, setup, seed)),
  ]);
  return [
    {
      name: "Applying inputs, beside boardgame.io's reducer",
      value: reduced / applied,
      unit: 'times faster',
      atLeast: 30,
      detail: `${micros(applied / inputs)} and ${micros(reduced / inputs)} an input; ${fights.length} fights`,
    },
    {
      name: 'A fight with ten triggers, beside the same without',
      value: firing / inPlace,
      unit: 'times the cost',
      atMost: 2,
      detail: `${micros(firing / fights.length)} and ${micros(inPlace / fights.length)} a fight; ${Math.round(firings / fights.length)} firings a fight`,
    },
    {
      name: 'A tactical fight, beside replaying it',
      value: thinking / inPlace,
      unit: 'times the cost',
      atMost: 20,
      detail: `${micros(thinking / fights.length)} and ${micros(inPlace / fights.length)} a fight`,
    },
    {
      name: 'A tactical fight as shipped, beside one of 0.1.0',
      value: tryingOut / today.length / (thinking / fights.length),
      unit: 'times the cost',
      detail: `${micros(tryingOut / today.length)} a fight`,
    },
  ];
}
