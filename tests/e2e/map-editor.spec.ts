import { readFileSync } from 'node:fs';
import { convertFiles } from '#shared/content';
import { content } from '#tests/support/battle';
import { expect, test } from '#tests/support/fixtures';
import { MapEditorPage } from '#tests/support/map-editor-page';
import { saveItem } from '#tests/support/workshop';
import { battleModel } from '#shared/games/battle/editing/model';

const REF = { game: 'battle', kind: 'maps', id: 'yard' };
const YARD = {
  id: 'yard',
  name: 'Yard',
  theme: 'stone',
  rows: Array(7).fill('..........'),
  legend: {},
  hero_spawns: [[0, 3]],
  monster_spawns: [[8, 3]],
};

/** The board's lowest canvas, which holds the ground. */
const groundOf = (page) => page.getByRole('application').locator('canvas').first();

function colourInMiddle(canvas) {
  const [x, y] = [canvas.width / 2 + 9, canvas.height / 2 + 9];
  return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];
}

async function pixelsOf(canvas) {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
}

function largestGap(pixels, others) {
  return pixels.reduce((gap, value, at) => Math.max(gap, Math.abs(value - others[at])), 0);
}

function tealPicture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 450, height: 400 });
  const pen = canvas.getContext('2d');
  pen.fillStyle = 'rgb(0 128 128)';
  pen.fillRect(0, 0, 450, 400);
  return canvas.toDataURL().split(',')[1];
}

test('FR-8.10: terrain is placed in a map editor, by mouse and by keyboard', async ({
  launchApp,
  scratch,
}) => {
  test.slow();
  const app = await launchApp();
  const { page } = app;
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await app.call('library.save', { ...REF, value: YARD });
  const editor = await new MapEditorPage(page).open(REF.id);
  const draft = async () => {
    const opened = await app.call('library.open', REF);
    return opened.draft?.value ?? opened.saved;
  };
  const expectRows = (rows) => expect.poll(async () => (await draft()).rows).toEqual(rows);
  const button = (name) => page.getByRole('button', { name, exact: true });

  await test.step('a stroke is one undo step, and Escape or undo with the button down takes it back', async () => {
    await editor.drag([1, 0], [3, 0], [3, 1]);
    const stroke = YARD.rows.with(0, '.###......').with(1, '...#......');
    await expectRows(stroke);
    for (const key of ['Escape', 'Control+z']) {
      await editor.hold([5, 5], [7, 5]);
      await expect(editor.tile).toHaveText('7, 5 Wall');
      await editor.press(key);
      await editor.expectTile([6, 5], 'Ground');
      await page.mouse.up();
      await expectRows(stroke);
    }
    await editor.press('Control+z');
    await expectRows(YARD.rows);
  });

  await test.step('a problem leads to its tile, and is gone after undo', async () => {
    await editor.tool('Rectangle');
    await editor.drag([7, 2], [9, 4]);
    await page.getByRole('button', { name: /no hero can walk to the boss/i }).click();
    await expect(editor.tile).toHaveText('8, 3 Ground · The boss · No hero can walk to the boss');
    await expect(editor.board).toBeFocused();
    await expect(page.getByTestId('problem-marker')).toHaveCount(1);
    await editor.press('Control+z');
    await expect(page.getByText('No problems.')).toBeVisible();
    await expect(page.getByTestId('problem-marker')).toHaveCount(0);
  });

  await test.step('the keyboard draws a line, mirrored, and places treasure', async () => {
    await editor.press('l', 'Enter', 'ArrowUp', 'Control+z', '3', 'k', 'ArrowUp', 'ArrowUp');
    await editor.press('Enter', 'ArrowLeft', 'ArrowLeft', 'Enter', 'Shift+K');
    await editor.press('t', 'ArrowDown', 'Enter', 'Shift+ArrowLeft');
    await expect(editor.tile).toHaveText('5, 1 Ground · Treasure 1');
    await expectRows(YARD.rows.with(0, '.LLL..LLL.'));
  });

  await test.step('cover is given a facing, copied, pasted, turned and moved', async () => {
    await editor.terrain('Full Cover');
    await page.getByRole('combobox', { name: 'Full Cover facing' }).selectOption('east');
    await editor.drag([2, 2], [2, 4]);
    await page.getByRole('combobox', { name: 'Overlay' }).focus();
    await editor.press('s');
    await editor.drag([2, 2], [2, 4]);
    await editor.press('Control+c');
    await editor.hover([6, 4]);
    await editor.press('Control+v', 'z');
    await editor.drag([6, 5], [6, 6]);
    await editor.expectTile([7, 6], 'Full Cover, facing south');
    await editor.expectTile([6, 5], 'Ground');
  });

  await test.step('the ground painted in patches is the ground painted whole', async () => {
    await editor.press('2');
    // The second turns the first from a pillar into a wall, across the edge of a patch.
    await editor.click([7, 2]);
    await editor.click([8, 2]);
    await editor.expectTile([8, 2], 'Wall');
    const patched = await groundOf(page).evaluateHandle(pixelsOf);
    const departure = async () =>
      (await groundOf(page).evaluateHandle(pixelsOf)).evaluate(largestGap, patched);
    await editor.press('+');
    expect(await departure()).toBeGreaterThan(100);
    await editor.press('Home');
    // The rim's curves are smoothed a shade differently where a patch cuts them.
    expect(await departure()).toBeLessThan(32);
  });

  await test.step('overlays answer for the viewpoint, large bosses and simulated fights', async () => {
    await editor.press('o');
    await editor.click([5, 2]);
    await expect(editor.overlay).toContainText(/From 5, 2: [1-6]\d of 70 tiles in sight/);
    await editor.press('o');
    await expect(editor.overlay).toContainText(/tiles in reach/);
    await editor.press('o');
    await expect(editor.overlay).toContainText(/A boss of 2 by 2 can walk on \d+ tiles/);
    await editor.press('o');
    await expect(editor.overlay).toContainText(/A boss of 3 by 3 can walk on \d+ tiles/);
    await editor.press('o');
    await expect(editor.overlay).toContainText(/fell in \d+ simulated fight/, { timeout: 60_000 });
    await editor.press('Escape');
  });

  await test.step('a resize previews what it cuts, moves spawns, and is one undo step', async () => {
    const before = await draft();
    await editor.tab('Map');
    await button('Resize…').click();
    await page.getByRole('radio', { name: 'Bottom right' }).check();
    await page.getByRole('spinbutton', { name: 'Width' }).fill('9');
    await page.getByRole('spinbutton', { name: 'Height' }).fill('8');

    await expect(page.getByRole('status', { name: 'What changes' })).toHaveText(
      'Cuts 7 tiles, none with terrain. Hero 1 will move to the nearest free tile.',
    );
    await editor.press('Enter');
    await expect(page.getByText('9 × 8 tiles')).toBeVisible();
    await expect.poll(draft).toMatchObject({ hero_spawns: [[0, 4]], monster_spawns: [[7, 4]] });
    await editor.press('Control+z');
    await expect.poll(draft).toEqual(before);
    await editor.press('Control+y');
  });

  await test.step('a background is aligned, exported and fought on', async () => {
    const buffer = Buffer.from(await page.evaluate(tealPicture), 'base64');
    await page
      .getByRole('region', { name: 'Background' })
      .locator('input[type=file]')
      .setInputFiles({ name: 'teal.png', mimeType: 'image/png', buffer });
    await button('Align').click();
    await editor.drag([4, 4], [5, 4]);
    await saveItem(page);
    const { saved } = await app.call('library.open', REF);
    expect(saved.background).toMatchObject({ tile_size: 50, offset: [-50, 0] });

    for (const type of ['tmj', 'png']) {
      await app.answerSaveDialog(scratch.path(`yard.${type}`));
      await button('Export…').click();
      await button(`Save .${type}…`).click();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    const [png, tiled] = ['png', 'tmj'].map((type) => readFileSync(scratch.path(`yard.${type}`)));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([9 * 128, 8 * 128]);
    const { pack, pictures } = convertFiles([{ name: 'yard.tmj', bytes: tiled }], () => content, {
      formats: [battleModel],
    });
    expect(pack.maps[0]).toMatchObject({ rows: saved.rows, treasure: saved.treasure });
    expect(pictures.map(({ hash }) => hash)).toEqual([saved.background.picture]);

    await button('Playtest').click();
    await expect(page.getByRole('application', { name: /^Battlefield/ })).toBeVisible();
    await expect.poll(() => groundOf(page).evaluate(colourInMiddle)).toEqual([0, 128, 128, 255]);
  });
});
