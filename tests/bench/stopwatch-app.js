// An Electron entry that times an app's first window from within, with no debugger to slow it.
// Without an app in the plan it opens a blank window.
import { pathToFileURL } from 'node:url';
import { app, BrowserWindow } from 'electron';

const { entry, began, steps } = JSON.parse(process.env.STOPWATCH_PLAN);

/** In the page: goes to a screen, and waits until a frame with the wanted element is drawn. */
async function reach({ hash, selector, text = '' }) {
  const frame = () => new Promise(globalThis.requestAnimationFrame);
  const isThere = () =>
    [...globalThis.document.querySelectorAll(selector)].some((found) =>
      found.textContent.includes(text),
    );
  if (hash) globalThis.location.hash = hash;
  while (!isThere()) await new Promise((next) => setTimeout(next, 2));
  await frame();
  await frame();
}

app.once('browser-window-created', async (_event, window) => {
  const shown = new Promise((done) => window.once('show', done));
  await new Promise((done) => window.webContents.once('dom-ready', done));
  const times = [];
  for (const step of steps) {
    if (times.length > 0) await new Promise((done) => setTimeout(done, step.pause));
    const from = times.length > 0 ? Date.now() : began;
    await Promise.all([
      shown,
      window.webContents.executeJavaScript(`(${reach})(${JSON.stringify(step)})`),
    ]);
    times.push(Date.now() - from);
  }
  console.log(`Times: ${JSON.stringify(times)}`);
  app.quit();
});

if (entry) await import(pathToFileURL(entry).href);
else {
  app.setPath('userData', process.argv.at(-1));
  void app.whenReady().then(() => {
    const window = new BrowserWindow({ width: 1440, height: 900, show: false });
    window.once('ready-to-show', () => window.show());
    void window.loadURL('data:text/html,<h1>Blank</h1>');
  });
}
