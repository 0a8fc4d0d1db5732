import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Simulations } from '#electron/host/simulations';
import { SimulationPool } from '#electron/workers/pool';
import { battleSpec } from '#shared/games/battle/simulation/spec';
import { playRuns, prepareStudy, runSeed } from '#shared/simulation';
import { OUT } from '#tests/support/build';
import { scratchFolder } from '#tests/support/hosts';
import { contentWith, SPARRING, sparringStudy } from '#tests/support/sparring';

const WORKER = join(OUT, 'main', 'simulation.worker.js');
const ENDLESS = 1_000_000_000;
const content = contentWith(SPARRING);

function poolOf(workers, script = WORKER) {
  const pool = new SimulationPool({ workers, script });
  onTestFinished(() => pool.close());
  return pool;
}

function withoutWorkers(study) {
  return playRuns(prepareStudy(battleSpec, study), {
    seed: study.seed,
    first: 0,
    count: study.runs,
  });
}

/** The real worker, which meets with an accident as it marks the start of run 77. */
function doomedWorker(accident) {
  const source = `const store = Atomics.store;
    Atomics.store = (marker, place, run) => {
      store(marker, place, run);
      if (run === 77) { ${accident} }
    };
    await import(${JSON.stringify(pathToFileURL(WORKER).href)});`;
  return scratchFolder().write('doomed.mjs', source);
}

test('results are the same for any number of workers, and differ by seed', async () => {
  const study = sparringStudy(content, { builds: 'random', bot: 'tactical' }, 90);
  const expected = withoutWorkers(study);
  expect(expected.outcomes.victory).toBeGreaterThan(0);
  expect(await poolOf(1).run(study)).toMatchObject(expected);
  const pool = poolOf(3);
  const [same, other] = await Promise.all([pool.run(study), pool.run({ ...study, seed: 2 })]);
  expect(same).toMatchObject(expected);
  expect(other.tables).not.toEqual(same.tables);
});

test('the expert, too, plays the same on any number of workers', async () => {
  // Against a harder-hitting dummy, the fight is close enough for the search to matter.
  const changes = [
    { kind: 'monsters', id: 'dummy', path: ['states', 'swing', 'damage'], value: 3 },
  ];
  const plan = { builds: 'random', bot: 'expert' };
  const study = { ...sparringStudy(content, plan, 4), changes };
  const expected = withoutWorkers(study);
  const tactical = withoutWorkers({ ...study, plan: { ...study.plan, bot: 'tactical' } });
  expect(expected.tables).not.toEqual(tactical.tables);
  expect(await poolOf(2).run(study)).toMatchObject(expected);
});

test('a long study gives early estimates, holds up no other, and stops when told', async () => {
  const pool = poolOf(1);
  const long = pool.start(sparringStudy(content, {}, ENDLESS));
  expect((await pool.run(sparringStudy(content))).runs).toBe(60);
  expect(long.tally().runs).toBeGreaterThan(0);

  long.stop();
  await long.ended;
  const atStop = long.tally();
  await pool.run(sparringStudy(content));
  expect(long.tally()).toEqual(atStop);
});

test.each([
  ['throws', `throw new Error('Boom.')`, 'Boom.'],
  ['dies', 'process.exit(3)', 'status 3'],
])('a worker that %s reports the seed, and other studies go on', async (_, accident, cause) => {
  const pool = poolOf(1, doomedWorker(accident));
  const short = sparringStudy(content, {}, 77);
  const [failed, beside] = await Promise.allSettled([
    pool.run(sparringStudy(content, {}, 200, 5)),
    pool.run(short),
  ]);
  const seed = runSeed(5, 77);
  expect(failed.reason).toMatchObject({ run: 77, seed });
  expect(failed.reason.message).toMatch(new RegExp(`Run 77, with seed ${seed}.*${cause}`));
  expect(beside.value).toMatchObject(withoutWorkers(short));
  expect(await pool.run(short)).toEqual(beside.value);
});

test('a worker that crashes once is replaced, and the study ends as if it had not', async () => {
  const marker = JSON.stringify(scratchFolder().path('crashed'));
  const accident = `const fs = process.getBuiltinModule('fs');
    if (!fs.existsSync(${marker})) { fs.writeFileSync(${marker}, ''); process.exit(3); }`;
  const study = sparringStudy(content, {}, 120);
  const tally = await poolOf(1, doomedWorker(accident)).run(study);
  expect(existsSync(JSON.parse(marker))).toBe(true);
  expect(tally).toMatchObject(withoutWorkers(study));
});

test('a worker that hangs is ended, and reports the seed', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const channel = new BroadcastChannel('hanging');
  onTestFinished(() => {
    vi.useRealTimers();
    channel.close();
  });
  const pool = poolOf(1, doomedWorker(`new BroadcastChannel('hanging').postMessage(1); for (;;);`));
  const hung = pool.run(sparringStudy(content, {}, 200)).catch((failure) => failure);
  await once(channel, 'message');
  vi.advanceTimersToNextTimer().advanceTimersToNextTimer();
  expect(await hung).toMatchObject({ run: 77, seed: runSeed(1, 77) });
  expect((await pool.run(sparringStudy(content))).runs).toBe(60);
});

test('a refused plan and a missing worker file each fail with their cause', async () => {
  const study = sparringStudy(content, { monster: 'dumy' });
  await expect(poolOf(1).run(study)).rejects.toThrow('did you mean `dummy`');
  await expect(poolOf(2, `${WORKER}.gone.js`).run(study)).rejects.toThrow('gone.js');
});

test('the host stops a simulation that nobody asks after', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const simulations = new Simulations({ workers: 1, script: WORKER });
  onTestFinished(() => {
    simulations.close();
    vi.useRealTimers();
  });
  for (const id of ['watched', 'left'])
    simulations.start(id, [sparringStudy(content, {}, ENDLESS)]);
  vi.advanceTimersByTime(60_000);
  simulations.progress('watched');
  vi.advanceTimersByTime(60_000);
  expect(simulations.progress('watched')).not.toBeNull();
  expect(simulations.progress('left')).toBeNull();
});
