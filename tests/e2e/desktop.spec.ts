import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { CLI_ENTRY } from '#tests/support/build';
import { Fight } from '#tests/support/fight';
import { expect, test } from '#tests/support/fixtures';
import { RunningProcess } from '#tests/support/running-process';

test('a window has no Node, runs no injected script and reaches no server', async ({
  launchApp,
}) => {
  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests)));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const app = await launchApp();
  expect(app.errors).toEqual([]);

  const found = await app.page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    return {
      node: [typeof require, typeof process],
      ranScript: 'ran' in window,
      fetched: await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false),
      popUp: window.open(url),
      permission: await Notification.requestPermission(),
    };
  }, url);
  expect(found).toEqual({
    node: ['undefined', 'undefined'],
    ranScript: false,
    fetched: false,
    popUp: null,
    permission: 'denied',
  });

  const main = await app.electron.evaluate(async ({ BrowserWindow, net }, url) => {
    const [window] = BrowserWindow.getAllWindows();
    const contents = window.webContents;
    const navigation = new Promise((resolve) => contents.once('will-frame-navigate', resolve));
    await contents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return {
      ...contents.getLastWebPreferences(),
      stayed: (await navigation).defaultPrevented,
      fetched: await net.fetch(url).then(Boolean, () => false),
      spellChecker: contents.session.isSpellCheckerEnabled(),
      smallest: window.getMinimumSize(),
    };
  }, url);
  expect(main).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    stayed: true,
    fetched: false,
    spellChecker: false,
    smallest: [1024, 640],
  });
  expect(requests).toBe(0);
  server.close();
  app.errors.length = 0;
});

test('Export in the menu saves the fight where the dialog says', async ({ app, scratch }) => {
  const fight = await Fight.start(app);
  await fight.play(2);
  const file = await app.call('matches.export', { id: fight.id });
  const save = () => app.page.evaluate((file) => window.beadwheel.saveFile(file), file);

  await app.answerSaveDialog(null);
  expect(await save()).toEqual({ ok: true, value: false });
  await app.answerSaveDialog(scratch.path('missing', 'fight.json'));
  expect((await save()).message).toMatch(/cannot write to .*fight\.json/);

  const path = scratch.path('fight.json');
  await app.answerSaveDialog(path);
  await app.page.evaluate((id) => (location.hash = `#/fight/${id}`), fight.id);
  await expect(app.page.locator('canvas').first()).toBeVisible();
  await app.menu('export');
  await expect.poll(() => existsSync(path)).toBe(true);
  expect(readFileSync(path, 'base64')).toBe(file.base64);
});

test('each data folder has one app: a second start brings it to the front', async ({
  launchApp,
}) => {
  const app = await launchApp();
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  const second = new RunningProcess(process.execPath, [CLI_ENTRY, '--data', app.data]);
  expect(await second.ended).toBe(0);
  expect(second.stderr).toContain('already open');
  const visible = ({ BrowserWindow }) => BrowserWindow.getAllWindows().map((w) => w.isVisible());
  await expect.poll(() => app.electron.evaluate(visible)).toEqual([true]);

  const args = [CLI_ENTRY, 'serve', '--port', '0', '--data', app.data];
  const serve = new RunningProcess(process.execPath, args);
  expect(await serve.ended).toBe(1);
  expect(serve.stderr).toContain('in use by the Beadwheel app');

  await Fight.start(app);
  expect(await (await launchApp()).call('matches.list', {})).toEqual([]);
});

test('menus and dialogs follow the chosen theme, also after a restart', async ({ app }) => {
  const theme = () => app.electron.evaluate(({ nativeTheme }) => nativeTheme.themeSource);
  await app.call('settings.set', { theme: 'dark' });
  expect(await theme()).toBe('dark');
  await app.restart();
  expect(await theme()).toBe('dark');
});
