import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { expectAccessible } from '#tests/support/accessibility';
import { expect, test } from '#tests/support/fixtures';
import { SPARRING } from '#tests/support/sparring';

/** Otherwise each game would begin with 2,000 runs, which only slow the test down. */
function rememberFewRuns(page) {
  return page.evaluate(() => {
    for (const game of ['battle', 'kingdoms', 'adventure'])
      localStorage[`beadwheel.balance.${game}`] = JSON.stringify({ runs: 100 });
  });
}

function drive(app, scratch) {
  const { page } = app;
  const result = page.getByRole('region', { name: 'Result' });
  const pick = (name, label) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const open = (name) => page.getByRole('tab', { name }).click();
  const click = (name) => page.getByRole('button', { name }).click();
  const played = async (runs) => {
    await expect(result).toHaveText(new RegExp(`Done.* ${runs} [a-z]+s\\s*$`), { timeout: 60_000 });
  };
  const type = async (name, text) => {
    await page.getByRole('spinbutton', { name, exact: true }).fill(text);
    await page.keyboard.press('Tab');
  };
  const rate = async () => parseFloat(await result.locator('strong').innerText());
  const exported = async (format) => {
    const path = scratch.path(`results.${format.toLowerCase()}`);
    await app.answerSaveDialog(path);
    await click(`Export ${format}`);
    await expect.poll(() => existsSync(path)).toBe(true);
    return readFileSync(path, 'utf8');
  };
  return { result, pick, open, click, played, type, rate, exported };
}

test('a designer weighs a fight: run, sweep, tune, compare, check, replay, export and stop', async ({
  launchApp,
  scratch,
}) => {
  const app = await launchApp({ packs: { 'sparring.yaml': SPARRING } });
  const { page } = app;
  const { result, pick, open, click, played, type, rate, exported } = drive(app, scratch);
  await rememberFewRuns(page);

  await click(/^Balance/);
  await pick('Scenario', 'Sparring');
  await pick('Played by', 'Plain');
  await pick('Party size', '1');
  await played(400);
  await expect(page.getByRole('list', { name: 'Damage taken' })).toContainText('Swing');
  await expect(page.getByRole('button', { name: /^4 heroes: .* of 100 runs/ })).toBeVisible();
  await expectAccessible(page);
  const before = await rate();

  // Against one hero the scenario sets the HP, and the sweep must change that one.
  await open('Sweep');
  await type('To', '8');
  await played(900);
  const { studies } = JSON.parse(await exported('JSON'));
  const rates = Object.fromEntries(studies.map(({ label, win_rate }) => [label, win_rate]));
  expect(rates['This fight'] * 100).toBeCloseTo(before);
  expect(rates['HP against 1 hero 3']).toBe(rates['This fight']);
  expect([rates['HP against 1 hero 1'], rates['HP against 1 hero 8']]).toEqual([1, 0]);
  expect(await exported('CSV')).toContain(`per fight,"'=Pupil, ""the"" first",Attack`);

  await open('Tune');
  const answer = page.getByRole('status', { name: 'Tuning' });
  const wanted = studies.find(({ win_rate }) => win_rate > 0 && win_rate < rates['This fight']);
  await type('Wanted rate', String(wanted.wins));
  await click('Tune to target');
  await expect(answer).toContainText(`Set it to ${wanted.plan.changes[0].value}.`);
  await click(/^Try \d/);
  await expect.poll(rate).toBe(wanted.wins);
  await pick('Number to vary', 'Run, wheel cost (2)');
  await type('Wanted rate', '99');
  await click('Tune to target');
  await expect(answer).toContainText('99% is out of reach');
  await expectAccessible(page);

  await open('Compare');
  await pick('Change a value', 'Extra hero HP (0)');
  await type('Scenario, against 1 hero: Extra hero HP', '30');
  await expect(page.getByRole('note', { name: 'Difference' })).toContainText(
    `+${100 - wanted.wins} points`,
  );
  await expectAccessible(page);

  await open('Checks');
  await expect(page.getByRole('region', { name: 'Dummy' })).toContainText(
    'Unreachable states: Sulk',
  );
  await expectAccessible(page);

  await open('Builds');
  await played(200);
  await expectAccessible(page);

  await open('Replays');
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Defeat' }).getByRole('button').first().click();
  await click('To the end');
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('Defeat');
  await click('Back to Balance');
  await expect.poll(() => app.call('matches.list', {})).toEqual([]);
  await expect.poll(rate).toBe(wanted.wins);
  await type('Run number', '99');
  await click(/^Watch$/);
  await page.getByRole('switch', { name: 'Keep in Saved games' }).check();
  await click('Back to Balance');
  await played(100);
  expect(await app.call('matches.list', {})).toMatchObject([{ name: 'Sparring, run 99' }]);

  await open('Overview');
  await pick('Played by', 'Tactical');
  await pick('Runs', '100,000');
  await expect(result).toContainText(/Playing.* [1-9][\d,]* of 400,000 fights/);
  await click('Stop');
  await expect(result).toContainText(/Stopped.*Rerun.* [1-9][\d,]* of 400,000 fights/);
});

test('a designer sweeps the survivor formula of Kingdoms, compares, opens a run, and weighs the adventure', async ({
  app,
  scratch,
}) => {
  const { page } = app;
  const { result, pick, open, click, played, type, rate, exported } = drive(app, scratch);
  await rememberFewRuns(page);

  await click(/^Balance/);
  await page.getByRole('radio', { name: 'Battle of Kingdoms' }).check();
  await page.getByRole('region', { name: 'The game', exact: true }).waitFor();
  await pick('Players', '3');
  await played(100);
  const seats = page
    .getByRole('region', { name: 'Wins by seat' })
    .getByRole('img', { name: /^Seat \d/ });
  await expect(seats).toHaveCount(3);
  await expect(seats.first()).toHaveAccessibleName(
    new RegExp(`^Seat 1: ${(await rate()).toFixed(1)}%`),
  );
  await expectAccessible(page);

  await open('Sweep');
  await played(400);
  const [own, light, standard, harsh] = JSON.parse(await exported('JSON')).studies;
  const fallen = ({ tables }) => tables.fallen.reduce((sum, { value }) => sum + value, 0);
  expect(standard.seat_win_rates).toEqual(own.seat_win_rates);
  expect(harsh.changes).toMatchObject([{ kind: 'rulesets', value: 'harsh' }]);
  expect(fallen(light)).toBeLessThan(fallen(harsh));
  expect(await exported('CSV')).toContain('Formula in use Harsh,Wins by seat,Seat 3,');
  await expectAccessible(page);
  await click(/Formula in use Harsh: /);
  await expect.poll(rate).toBeCloseTo(harsh.win_rate * 100, 0);

  await open('Compare');
  await pick('Other seats in version B', 'Random');
  await played(200);
  await expect(page.getByRole('note', { name: 'Difference' })).toContainText(
    /\+\d.*more than chance/s,
  );
  await expectAccessible(page);

  await open('Replays');
  await type('Run number', '7');
  await click(/^Watch$/);
  await page.getByRole('region', { name: 'Replay' }).waitFor();
  const [{ id, outcome }] = await app.call('matches.list', {});
  expect(outcome.winners.length).toBeGreaterThan(0);
  expect((await app.call('matches.open', { id })).content.rulesets[0].formula).toBe('harsh');
  await click('Back to Balance');

  await page.getByRole('radio', { name: /adventure/i }).check();
  await page.getByRole('region', { name: 'The adventure', exact: true }).waitFor();
  await played(100);
  await expect(result.getByRole('list', { name: 'Outcomes' })).toContainText(String(await rate()));
  await expectAccessible(page);
});

test('from a monster’s editor a designer tunes it, applies and undoes, and asks why it is lost', async ({
  app,
  scratch,
}) => {
  const { page } = app;
  const { result, pick, open, click, type, rate } = drive(app, scratch);
  await rememberFewRuns(page);
  const items = Object.entries(parse(SPARRING)).flatMap(([kind, list]) =>
    list.map((value) => ({ kind, value })),
  );
  await app.call('library.add', { game: 'battle', items });
  const savedHp = async () => {
    const { saved } = await app.call('library.open', {
      game: 'battle',
      kind: 'scenarios',
      id: 'sparring',
    });
    return saved.party_sizes[0].boss_hp;
  };

  await page.evaluate(() => (location.hash = '#/edit/battle/monsters/dummy'));
  await pick('Heroes in the test fight', '1 hero');
  await click(/^Tune$/);
  await pick('Played by', 'Plain');
  await expect(page.getByRole('combobox', { name: 'Number to vary' })).toHaveValue('hp of dummy');
  await type('Wanted rate', '50');
  await click('Tune to target');
  await page.getByRole('button', { name: 'Apply 4' }).dblclick();
  await expect(page.getByRole('status', { name: 'Applied' })).toContainText(
    'HP against 1 hero from 3 to 4.',
  );
  expect(await savedHp()).toBe(4);
  await expect.poll(rate).toBeLessThan(65);

  await open('Why');
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText('Taking away Swing adds', { timeout: 60_000 });
  await expect(result).toContainText('Done', { timeout: 60_000 });
  await expect(page.getByRole('list', { name: 'Levers' })).toContainText('HP against 1 hero');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Without' }).check();
  await expect(page.getByRole('list', { name: 'Without' })).toContainText(
    /Sulk\s*state\s*never used/,
  );
  await page.getByRole('radio', { name: 'Defeats' }).check();
  await expect(page.getByRole('list', { name: 'To what' })).toContainText('Swing in phase 1');
  await findings
    .getByRole('button', { name: /^Watch/ })
    .last()
    .click();
  await click('To the end');
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('Victory');

  await click('Back to Balance');
  await click('Undo');
  await expect.poll(savedHp).toBe(3);
  await click('Back to the editor');
  await expect(page.getByRole('combobox', { name: 'Heroes in the test fight' })).toBeVisible();
});
