import { execFile } from 'node:child_process';
import { existsSync, globSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { ROOT } from '#tests/support/build';
import { appCommand, DesktopApp } from '#tests/support/electron';
import { configure, FightPage } from '#tests/support/fight-page';
import { expect, test } from '#tests/support/fixtures';
import { MonsterEditorPage } from '#tests/support/monster-editor-page';
import { Pdf } from '#tests/support/pdf';
import { editItem, saveItem } from '#tests/support/workshop';

const run = promisify(execFile);
const SLOW = { timeout: 90_000 };

test.describe.configure({ timeout: 400_000 });

test('the packaged app plays, edits, simulates and prints, in a folder of any name', async ({
  scratch,
}) => {
  test.skip(process.platform !== 'linux', 'Only the Linux package is a plain folder.');
  const dist = scratch.path('Мои программы');
  await run(process.execPath, [join(ROOT, 'scripts/package.js'), dist, '--unpacked']);
  const folder = join(
    dist,
    readdirSync(dist).find((name) => name.endsWith('-unpacked')),
  );
  const modules = join(folder, 'resources/app/node_modules');
  expect(existsSync(join(modules, 'node'))).toBe(false);
  expect(globSync('**/*.node', { cwd: modules })).toEqual(
    Array(3).fill(expect.stringContaining(`linux-${process.arch}`)),
  );

  const executable = join(folder, 'beadwheel');
  const { RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments } =
    FuseV1Options;
  const fuses = await getCurrentFuseWire(executable);
  for (const fuse of [
    RunAsNode,
    EnableNodeOptionsEnvironmentVariable,
    EnableNodeCliInspectArguments,
  ]) {
    expect(String.fromCharCode(fuses[fuse]), FuseV1Options[fuse]).toBe('0');
  }
  // Playwright drives the app through the inspector.
  await flipFuses(executable, { version: FuseVersion.V1, [EnableNodeCliInspectArguments]: true });

  const data = scratch.path('Žluťoučký Дракон 竜', 'my saves');
  const command = appCommand(['--data', data], executable);
  const app = new DesktopApp(data, command, { width: 1280, height: 720 });
  try {
    const page = await app.start();
    expect(await app.electron.evaluate(({ app }) => app.isPackaged)).toBe(true);
    await configure(app);

    await app.menu('quick-battle');
    const fight = await new FightPage(page, app).ready();
    for (let turn = 0; turn < 2; turn++) await fight.use('Wait');
    const played = await fight.stored();

    const editor = await editItem(app, 'Stone Guardian');
    await new MonsterEditorPage(editor).number('Red beads').fill('7');
    await saveItem(editor);
    await editor.close();

    await app.menu('balance');
    await page.getByRole('combobox', { name: 'Runs', exact: true }).selectOption('100');
    await page.getByRole('combobox', { name: 'Played by' }).selectOption({ label: 'Plain' });
    await expect(page.getByRole('region', { name: 'Result' })).toContainText(
      /Done.*00 fights/,
      SLOW,
    );

    await app.answerOpenDialog(join(data, 'печать'));
    await app.menu('print');
    const dialog = page.getByRole('dialog', { name: 'Print and play' });
    await dialog.getByRole('radio', { name: 'Components' }).check();
    await dialog.getByRole('button', { name: 'None' }).click();
    await dialog.getByRole('checkbox', { name: 'Monster cards' }).check();
    await dialog.getByRole('button', { name: 'Save to a folder' }).click();
    await expect(dialog.getByRole('status', { name: 'Printing' })).toContainText('Saved', SLOW);
    expect(new Pdf(join(data, 'печать', 'monster-cards.pdf')).text()).toContain('Stone Guardian');

    await app.kill();
    await (
      await app.restart()
    )
      .getByRole('button', { name: /^Continue/ })
      .first()
      .click();
    expect(await (await new FightPage(app.page, app).ready()).stored()).toEqual(played);
    const guardian = { game: 'battle', kind: 'monsters', id: 'stone-guardian' };
    expect((await app.call('library.open', guardian)).saved.beads.red).toBe(7);
    expect(app.errors).toEqual([]);
  } finally {
    await app.quit();
  }
});
