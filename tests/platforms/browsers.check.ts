import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { OUT, ROOT } from '#tests/support/build';
import { RunningProcess } from '#tests/support/running-process';
import { Scratch } from '#tests/support/scratch';
import { OWNER_ADDRESS } from '#tests/support/serve';
import { SocketClient } from '#tests/support/socket-client';
import { startFirefox, startWebKit } from './drivers';
import { Page } from './page';

const FOLDER = join(OUT, 'check-browsers');
const PICTURES = join(OUT, 'test-results', 'browsers');
const SAVES = join(ROOT, 'tests/fixtures/0.1.0');
const { matches } = JSON.parse(readFileSync(join(SAVES, 'manifest.json'), 'utf8'));
const idOf = (game) => matches.find((match) => match.game === game).id;
const OTHER_GAMES = ['kingdoms', 'adventure', 'companion'];

/** Each route, with something that it shows only once it has loaded. */
const SCREENS = [
  ['home', /Quick battle/i],
  ['setup', /Stone Guardian/i],
  ['saves', /Old kingdoms/i],
  ['heroes', /Дракон/i],
  ['creator', /Name/i],
  ['campaigns', /Old campaign/i],
  ['tables', /Shared tables/i],
  [`campaign/${idOf('campaign')}`, /Old campaign/i],
  [`fight/${idOf('battle')}`, /Wren/i],
  [`replay/${idOf('battle')}`, /Wren/i],
  ['start/kingdoms', /Kingdoms/i],
  ['start/adventure', /New adventure/i],
  ['start/companion', /characters/i],
  ...['match', 'watch'].flatMap((screen) => [
    [`${screen}/kingdoms/${idOf('kingdoms')}`, /Turn \d/i],
    [`${screen}/adventure/${idOf('adventure')}`, /Hild/i],
    [`${screen}/companion/${idOf('companion')}`, /Round|Scenario/i],
  ]),
  ...['battle', ...OTHER_GAMES].map((game) => [`workshop/${game}`, /Žluť/i]),
];

/** The button with which a guest makes a move: its name, and where it is. */
const MOVES = {
  battle: [/Wait/, '[aria-label=Actions] button'],
  kingdoms: [/^Ready for battle/],
  adventure: [/./, '[aria-label=Choices] button'],
  companion: [/^The room is set up/],
};

/** A copy of the build whose page runs the probe first. */
function probedBuild(age: string): string {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const part of ['main', 'renderer']) {
    cpSync(join(OUT, part), join(FOLDER, part), { recursive: true });
  }
  cpSync(join(import.meta.dirname, 'probe.js'), join(FOLDER, 'renderer', 'probe.js'));
  setAge(age);
  return join(FOLDER, 'main', 'cli.js');
}

function setAge(age: string): void {
  const html = readFileSync(join(OUT, 'renderer', 'index.html'), 'utf8');
  const probe = `<script src="/probe.js" data-age="${age}"></script>`;
  writeFileSync(join(FOLDER, 'renderer', 'index.html'), html.replace('<title>', `${probe}<title>`));
}

describe.each([
  ['Firefox', startFirefox, 'own'],
  ['WebKit without newer APIs', startWebKit, 'oldest'],
  ['WebKit', startWebKit, 'own'],
])('%s', (browser, start, age) => {
  let scratch: Scratch, server: RunningProcess, host: SocketClient, page: Page, url: string;

  beforeAll(async () => {
    scratch = new Scratch();
    scratch.write('data/beadwheel.sqlite', readFileSync(join(SAVES, 'saves.beadwheel')));
    const args = [probedBuild(age), 'serve', '--port=0', '--data', scratch.path('data')];
    server = new RunningProcess(process.execPath, args);
    url = await server.printed(OWNER_ADDRESS);
    host = await SocketClient.connect(url);
    // Animations are slow without a graphics card.
    await host.call('settings.set', {
      ...(await host.call('settings.get', {})),
      motion: 'reduced',
    });
    page = new Page(await start(scratch.path('browser')));
    await page.driver.resize(1280, 800);
    mkdirSync(PICTURES, { recursive: true });
  });

  afterEach(async ({ task }) => {
    const name = `${browser} ${task.name}`.replace(/\W+/g, '-');
    writeFileSync(join(PICTURES, `${name}.png`), await page.driver.screenshot(), 'base64');
    expect(await page.errors()).toEqual([]);
  });

  afterAll(async () => {
    await page?.driver.quit();
    await server.stop();
    scratch.remove();
  });

  test.each(SCREENS)('the screen %s opens', async (route, words) => {
    await page.open(`${url}#/${route}`);
    await expect.poll(() => page.text()).toMatch(words);
  });

  test.each(['battle', 'kingdoms', 'adventure'])('Balance simulates the %s', async (game) => {
    await page.open(`${url}#/balance/${game}`);
    await expect.poll(() => page.text()).toMatch(/\d%/);
  });

  test.each(['battle', ...OTHER_GAMES])('every editor of the %s opens', async (game) => {
    const { content } = await host.call('content.get', { game });
    const kinds = Object.entries(content).filter(([, items]) => items[0]?.id);
    expect(kinds).not.toEqual([]);
    await page.open(url);
    for (const [kind, [{ id }]] of kinds) {
      await page.evaluate((hash) => {
        // So that the editor that is leaving does not pass for the next one.
        document.querySelector('[aria-label=Saving]')?.removeAttribute('role');
        location.hash = hash;
      }, `#/edit/${game}/${kind}/${id}`);
      await page.find('[role=status]', /^Saving$/);
      expect(await page.errors(), kind).toEqual([]);
    }
  });

  test('a map is painted and saved', async () => {
    const map = { game: 'battle', kind: 'maps', id: 'yard' };
    const rows = Array(5).fill('.......');
    const spawns = { hero_spawns: [[0, 3]], monster_spawns: [[6, 3]] };
    await host.call('library.save', {
      ...map,
      value: { id: 'yard', name: 'Yard', rows, ...spawns },
    });
    await page.open(`${url}#/edit/battle/maps/yard`);
    await page.find('[role=application][data-camera]', /^Map,/);
    const { left, top, tile } = await page.evaluate(() => {
      const board = document.querySelector('[role=application]');
      const [box, camera] = [board.getBoundingClientRect(), JSON.parse(board.dataset.camera)];
      return { left: box.left + camera.x, top: box.top + camera.y, tile: camera.tile };
    });
    await page.drag(...[1, 2, 3].map((x) => [left + (x + 0.5) * tile, top + 1.5 * tile]));
    await page.click(/^Save$/);
    const savedRows = async () => (await host.call('library.open', map)).saved.rows;
    await expect.poll(savedRows).toEqual(rows.with(1, '.###...'));
  });

  test.each(Object.entries(MOVES))('a guest joins the %s and plays', async (game, button) => {
    const id = idOf(game);
    const position = async () => (await host.call('matches.open', { id })).update;
    const before = await position();
    const table = await host.call('tables.share', { matchId: id });
    const seat = table.seats.find(({ seat }) => seat === before.prompts[0].seat);
    await host.call('tables.assign', { number: table.number, seat: seat.seat, to: 'open' });
    await page.driver.resize(500, 800);
    await page.open(new URL(url).origin);
    // In WebKit, a page that is still starting can cancel the next navigation.
    await expect.poll(() => page.text()).toMatch(/\S/);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await page.open(`${new URL(url).origin}/?table=${table.number}`);
    await page.type(/Your name/, 'Ana');
    await page.click(/^Join$/);
    await page.click(/^Take$/, `li[aria-label="${seat.name}"] button`);
    await page.click(/^Play$/);
    await page.click(...button);
    await expect.poll(async () => (await position()).length).toBeGreaterThan(before.length);
  });

  test('a browser that is too old is told so', async () => {
    setAge('too old');
    await page.open(new URL(url).origin);
    await expect.poll(() => page.text()).toMatch(/^This browser is too old.*Safari 16\.4/s);
  });
});
