import { MapEditorPage } from '#tests/support/map-editor-page';
import { withWindow } from './with-host';

const ROUNDS = 7;
const MOVES = 24;
/** Longer than the editor waits before it checks the map. */
const PAUSE_MS = 500;

function mapOf(side) {
  const symbolAt = (x, y) => (y === 0 ? '.' : '#~.......'[(x * 7 + y * 13 + x * y) % 9]);
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => symbolAt(x, y)).join(''),
  );
  const legend = { '#': ['impassable', 'blocking'], '~': ['difficult'] };
  const spawns = { hero_spawns: [[0, 0]], monster_spawns: [[9, 0]] };
  return { id: `square-${side}`, name: `Square ${side}`, theme: 'stone', rows, legend, ...spawns };
}

const twoFrames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Processor time of all the app's processes: the page, its drawing and the host's draft. */
function millisecondsUsed(app) {
  return app.electron.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { cpu }) => sum + 1000 * cpu.cumulativeCPUUsage, 0),
  );
}

/** One and the same movement of the mouse, each step of it drawn. The median of some rounds. */
async function timeStroke(app, editor) {
  const { page } = editor;
  const { x, y, width, height } = await editor.board.boundingBox();
  const span = Math.min(width, height) * 0.8;
  const pixelAt = (share) => [
    x + width / 2 + (share - 0.5) * span,
    y + height / 2 + Math.sin(share * 2 * Math.PI) * span * 0.4,
  ];
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    await editor.press(round % 2 ? '2' : '3');
    await page.mouse.move(...pixelAt(0));
    await page.waitForTimeout(PAUSE_MS);
    const began = await millisecondsUsed(app);
    await page.mouse.down();
    for (let move = 1; move <= MOVES; move++) {
      await page.mouse.move(...pixelAt(move / MOVES));
      await twoFrames(page);
    }
    await page.mouse.up();
    await page.waitForTimeout(PAUSE_MS);
    await twoFrames(page);
    rounds.push((await millisecondsUsed(app)) - began);
    await page
      .getByRole('status', { name: 'Tile' })
      .getByText(round % 2 ? /Wall/ : /Lava/)
      .waitFor();
  }
  return rounds.slice(1).sort((a, b) => a - b)[ROUNDS >> 1];
}

async function tileSize(editor) {
  return JSON.parse(await editor.board.getAttribute('data-camera')).tile;
}

export const measure = () =>
  withWindow(async (app) => {
    const { page } = app;
    await page.getByRole('heading', { level: 1 }).waitFor();
    // With the checks panel shut, no simulated fights are counted as part of a stroke.
    await page.evaluate(() => localStorage.setItem('beadwheel.dock.maps', 'false'));
    const editor = new MapEditorPage(page);
    const open = async (side) => {
      const value = mapOf(side);
      await app.call('library.save', { game: 'battle', kind: 'maps', id: value.id, value });
      await editor.open(value.id);
      await page.getByText(`${side} × ${side} tiles`).waitFor();
    };
    await open(16);
    const small = await timeStroke(app, editor);
    const tile = await tileSize(editor);
    await open(256);
    const whole = await timeStroke(app, editor);
    while ((await tileSize(editor)) < tile * 0.88) await editor.press('+');
    const close = await timeStroke(app, editor);
    const compare = (view, large) => ({
      name: `A brush stroke on 256 by 256 beside 16 by 16, ${view}`,
      value: large / small,
      unit: 'times',
      atMost: 2,
      detail: `${large.toFixed(0)} and ${small.toFixed(0)} ms of processor time for ${MOVES} moves`,
    });
    return [compare('all in view', whole), compare('at the same zoom', close)];
  });
