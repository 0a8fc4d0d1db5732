import { setImmediate } from 'node:timers/promises';
import { dialog, type BrowserWindow } from 'electron';
import { APP_URL } from './isolation';

/** After this many crashes in this period, the page is not reloaded automatically. */
const STREAK = { crashes: 3, withinMs: 30_000 };

async function offerReload(window: BrowserWindow, message: string, signal?: AbortSignal) {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message,
    detail: 'Everything that you played or saved is safe. Help can open the log.',
    buttons: ['Reload the window', 'Not now'],
    cancelId: 1,
    noLink: true,
    signal,
  });
  return response === 0 && !window.isDestroyed();
}

/** Reloading loses nothing: the host has every move and draft, and the URL names the screen. */
export function reloadAfterCrashes(window: BrowserWindow): void {
  const contents = window.webContents;
  let crashes: number[] = [];

  contents.on('render-process-gone', async (_event, { reason }) => {
    // Navigating while Chromium is still reporting the crash would end the whole app.
    await setImmediate();
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    console.error(`The window at ${contents.getURL()} ended: ${reason}.`);
    crashes = [...crashes.filter((time) => Date.now() - time < STREAK.withinMs), Date.now()];
    if (crashes.length < STREAK.crashes) return contents.reload();
    const goesOn =
      crashes.length === STREAK.crashes ||
      (await offerReload(window, 'The window keeps crashing.'));
    if (goesOn) void window.loadURL(APP_URL);
  });

  contents.on('unresponsive', async () => {
    const recovered = new AbortController();
    contents.once('responsive', () => recovered.abort());
    if (await offerReload(window, 'The window does not answer.', recovered.signal)) {
      contents.forcefullyCrashRenderer();
    }
  });
}
