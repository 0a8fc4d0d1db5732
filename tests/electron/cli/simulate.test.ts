import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import { readMatchFile } from '#shared/content';
import { kingdomsSpec } from '#shared/games/kingdoms/simulation/spec';
import { playRuns, prepareStudy } from '#shared/simulation';
import { CLI_ENTRY } from '#tests/support/build';
import { shippedContent } from '#tests/support/content';
import { RunningProcess } from '#tests/support/running-process';
import { Scratch } from '#tests/support/scratch';
import { Served } from '#tests/support/serve';
import { SocketClient } from '#tests/support/socket-client';
import { contentWith, SPARRING, sparringStudy } from '#tests/support/sparring';
import { modules } from '#electron/host/catalog';

const scratch = new Scratch();
let server;
afterAll(async () => {
  await (await server)?.kill();
  scratch.remove();
});
const GLOBALS = ['--data', scratch.path('data'), ...scratch.packArguments({ 'a.yaml': SPARRING })];
const SPAR = 'battle --scenario sparring --bot plain --runs 60';
const SOLO = `${SPAR} --players 1 --seed 7 --json`;

async function simulate(words, node = [], command = 'simulate') {
  const args = [...node, CLI_ENTRY, command, ...words.split(' '), ...GLOBALS];
  const run = new RunningProcess(process.execPath, args);
  const status = await run.ended;
  expect(run.stderr).not.toMatch(/^\s+at /m);
  return { status, stdout: run.stdout, stderr: run.stderr };
}

/** A client of the one server that these tests share. */
async function connect() {
  server ??= new Served(['--data', scratch.path('served')]).start();
  return SocketClient.connect((await server).url);
}

async function answer(words, command) {
  const { stdout, stderr } = await simulate(words, [], command);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('--json gives the documented figures, the same on one worker as on two', async () => {
  const one = await simulate(`${SOLO} --workers 1`);
  const two = await simulate(`${SOLO} --workers 2`);
  expect([one.status, one.stderr]).toEqual([0, '']);
  const result = JSON.parse(one.stdout);
  const { victory, defeat, stalled } = result.outcomes;
  expect(result).toMatchObject({ runs: 60, players: 1, seed: 7, win_rate: victory / 60 });
  expect([victory + defeat, stalled]).toEqual([60, 0]);
  expect(defeat).toBeGreaterThan(0);
  expect(result.interval[0]).toBeLessThan(result.win_rate);
  expect(result.interval[1]).toBeGreaterThan(result.win_rate);
  expect(result.median_boss_draws).toBeGreaterThan(0);
  expect(result.seconds).toBeGreaterThan(0);
  expect(JSON.parse(two.stdout)).toEqual({ ...result, seconds: expect.any(Number) });
});

test('by default the tactical bot plays the Quick battle, and a terminal gets a bar', async () => {
  const terminal = scratch.write(
    'terminal.mjs',
    `Object.assign(process.stderr, { isTTY: true, cursorTo() {}, clearLine() {} });`,
  );
  const preload = ['--import', pathToFileURL(terminal).href];
  const { status, stdout, stderr } = await simulate('battle --runs 4', preload);
  const { rules, scenarios } = contentWith();
  expect(status).toBe(0);
  expect(stdout).toContain(scenarios.find(({ id }) => id === rules.quick_battle).name);
  expect(stdout).toMatch(/bot tactical\n +Win rate +[\d.]+% \(95% interval/);
  expect(stderr).toMatch(/░+ 0 of 4/);
});

test('kingdoms reports each seat’s share, and --set tries another rival and another formula', async () => {
  const play = async (more) =>
    JSON.parse((await simulate(`kingdoms --players 3 --runs 30 --workers 1 --json${more}`)).stdout);
  const [even, lopsided] = await Promise.all([
    play(' --set rulesets.standard.formula=harsh'),
    play(' --set rival=random'),
  ]);
  expect(even).toMatchObject({
    game: 'kingdoms',
    runs: 30,
    players: 3,
    win_rate: even.seat_win_rates[0],
  });
  expect(even.seat_win_rates).toHaveLength(3);
  expect(even.seat_win_rates.reduce((sum, share) => sum + share)).toBeCloseTo(1);
  expect(even.outcomes.won + even.outcomes.shared).toBe(30);
  expect(lopsided.win_rate).toBeGreaterThan(even.interval[1]);

  const changes = [{ kind: 'rulesets', id: 'standard', path: ['formula'], value: 'harsh' }];
  const content = shippedContent(kingdomsModel);
  const fallenIn = (count, tried) => {
    const study = { game: 'kingdoms', content, plan: { players: 3 }, changes: tried };
    return playRuns(prepareStudy(kingdomsSpec, study), { seed: 1, first: 0, count }).tables.fallen;
  };
  const value = fallenIn(30, changes).horde / 30;
  expect(even.tables.fallen).toContainEqual({ name: 'Horde', value });
  // Over a whole game bots risk fewer Hordes under a harsher formula, so the gap is small.
  expect(fallenIn(400, []).horde).toBeLessThan(fallenIn(400, changes).horde);
});

test('the battle lists its settings, and --set tries one', async () => {
  const key = 'monsters.dummy.states.swing.damage';
  const [settings, harmless] = await Promise.all(
    ['--settings', `--set ${key}=0`].map((more) => answer(`${SOLO} --workers 1 ${more}`)),
  );
  expect(settings).toContainEqual({ key, name: 'Dummy: Swing, damage', values: '0 to 999' });
  expect(harmless).toMatchObject({ win_rate: 1, changes: [{ id: 'dummy', value: 0 }] });
});

test('a hopeless study stops early and says why, the same on one worker as on three', async () => {
  const words = 'battle --scenario sparring --monster post --bot plain --runs 100000';
  const { stdout } = await simulate(`${words} --workers 1 --json`);
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({
    runs: 30,
    hopeless: true,
    stalls: [{ reason: 'the heroes never hurt Post', runs: 30 }],
  });
  const three = JSON.parse((await simulate(`${words} --workers 3 --json`)).stdout);
  expect(three).toEqual({ ...result, seconds: expect.any(Number) });
  expect((await simulate(`${words} --runs 2 --workers 1`)).stdout).toContain(
    '2 runs stalled: the heroes never hurt Post.',
  );
});

test('the adventure reports how often the party succeeds', async () => {
  const { status, stdout } = await simulate('adventure --bot random --runs 10 --workers 1 --json');
  const result = JSON.parse(stdout);
  expect([status, result.game, result.bot, result.runs]).toEqual([0, 'adventure', 'random', 10]);
  expect(result.outcomes.success + result.outcomes.failure).toBe(10);
  expect(result.win_rate).toBe(result.outcomes.success / 10);
});

test.each(['kingdoms', 'adventure'])(
  'a simulated run of %s is exported, and replay verifies it',
  async (game) => {
    const client = await connect();
    const run = { game, plan: { bot: 'random' }, seed: 1, run: 3, name: 'A run' };
    const { id, inputs, standing } = await client.call('simulations.replay', run);
    expect(standing).not.toBe('');
    const { base64 } = await client.call('matches.export', { id });
    const file = scratch.write(`${game}.json`, Buffer.from(base64, 'base64'));
    const replay = new RunningProcess(process.execPath, [CLI_ENTRY, 'replay', file, '--json']);
    expect(await replay.ended).toBe(0);
    expect(JSON.parse(replay.stdout)).toMatchObject({ game, inputs, verified: true });
  },
);

test.each([
  ['batle', 2, 'did you mean `battle`'],
  ['battle --runs 0', 2, 'whole number from 1'],
  ['battle --workers 1.5', 2, 'whole number from 1'],
  ['battle --scenario sparring --set monsters.dummy.stats.armr=1', 2, 'monsters.dummy.stats.armor'],
  ['battle --scenario sparing', 1, 'did you mean `sparring`'],
])('simulate %s exits with %i and says why', async (words, status, cause) => {
  expect(await simulate(words)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('serve simulates a draft that it has never stored, replays a run, and cancels', async () => {
  const client = await connect();
  const { game, content, plan, runs, seed } = sparringStudy(contentWith(SPARRING));
  const start = (id, study) =>
    client.call('simulations.start', { id, game, content, studies: [{ plan, seed, ...study }] });
  const until = async (id, isReady) => {
    const progress = () => client.call('simulations.get', { id });
    await expect.poll(async () => isReady(await progress()), { timeout: 60_000 }).toBeTruthy();
    return progress();
  };

  await start('a', { runs, examine: true });
  const [{ tally, findings }] = (await until('a', ({ studies }) => studies[0].done)).studies;
  const { outcomes } = JSON.parse((await simulate(`${SPAR} --json`)).stdout);
  expect(tally.outcomes).toEqual(outcomes);
  expect(findings).toMatchObject([{ id: 'dummy', unreachable: ['sulk'] }]);

  const changes = [
    { kind: 'monsters', id: 'dummy', path: ['states', 'swing', 'damage'], value: 9 },
  ];
  const lethal = { ...plan, changes: [...changes, { ...changes[0], path: ['hp'], value: 99 }] };
  const run = tally.samples.victory[0];
  for (const [played, ending] of [
    [plan, 'victory'],
    [lethal, 'defeat'],
  ]) {
    const request = { game, content, plan: played, seed, run, name: 'A run' };
    const { id, outcome } = await client.call('simulations.replay', request);
    expect(outcome.ending).toBe(ending);
    const file = await client.call('matches.export', { id });
    expect(readMatchFile(file.name, Buffer.from(file.base64, 'base64'), modules).verified).toBe(
      true,
    );
  }

  await start('b', { runs, plan: { scenario: 'nowhere' } });
  expect((await until('b', ({ failure }) => failure)).failure).toContain('no scenario `nowhere`');

  await start('c', { runs: 1_000_000 });
  await until('c', ({ studies }) => studies[0].tally.runs > 0);
  await client.call('simulations.cancel', { id: 'c' });
  expect(await client.call('simulations.get', { id: 'c' })).toBeNull();
  await expect(
    client.call('simulations.start', {
      id: 'd',
      game,
      content: {},
      studies: [{ plan, runs, seed }],
    }),
  ).rejects.toThrow('The content is not valid');
});

test('explain ranks levers, and --set confirms one', async () => {
  const words = 'battle --scenario sparring --bot plain --players 1 --runs 8 --workers 1 --json';
  const one = await answer(words, 'explain');
  const sizes = one.levers.map(({ change }) => Math.abs(change));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(one.defeats[0]).toMatchObject({ cause: 'Swing', phase: 1, share: 1 });
  expect(one.without).toContainEqual(
    expect.objectContaining({ kind: 'state', id: 'sulk', change: 0 }),
  );

  const { key, from, step, change } = one.levers[0];
  const changed = await answer(`${words} --set ${key}=${from + step}`);
  expect(changed.win_rate - one.win_rate).toBeCloseTo(change);
  expect(changed.states).toContainEqual({ owner: 'Dummy', name: 'Sulk', per_fight: 0 });
});

test('tune finds the value for a percentage', async () => {
  const words = `${SPAR} --vary monsters.dummy.hp --target 30% --workers 1 --json`;
  const { value, win_rate, runs, tried } = await answer(words, 'tune');
  expect(Math.abs(win_rate - 0.3)).toBeLessThan(0.2);
  expect(runs).toBe(60);
  expect(tried.find((one) => one.value === value - 1).win_rate).toBeGreaterThan(win_rate);
});

test('a campaign is played battle by battle, until it is won or the party gives up', async () => {
  const { battles, outcomes } = await answer(
    'campaign --runs 4 --set attempts=1 --workers 1 --json',
  );
  expect(battles[0].attempts).toBe(4);
  for (const [at, { attempts, gave_up }] of battles.entries()) {
    expect(battles[at + 1]?.attempts ?? outcomes.victory).toBe(attempts - gave_up);
  }
});
