import { once } from 'node:events';
import { join } from 'node:path';
import { BrowserWindow, screen, type WebContents } from 'electron';
import { builtFile, packageRoot } from '#electron/storage/locations';
import { reloadAfterCrashes } from './crashes';
import { APP_URL } from './isolation';

const SMALLEST = { width: 1024, height: 640 };
const PREFERRED = { width: 1440, height: 900 };

const EDITOR_URL = `${APP_URL}#/edit/`;

/** By the address that each was opened with: the main window, and one for each item being edited. */
const windows = new Map<string, BrowserWindow>();

export function openWindow(url = APP_URL): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Beadwheel',
    icon: join(packageRoot(), 'resources', 'icon.png'),
    width: Math.min(PREFERRED.width, room.width),
    height: Math.min(PREFERRED.height, room.height),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    // It appears once it is painted, so no white flash comes before a dark theme.
    show: false,
    webPreferences: {
      preload: builtFile('preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => window.show());
  reloadAfterCrashes(window);
  window.webContents.setWindowOpenHandler((request) => {
    if (request.url.startsWith(EDITOR_URL)) showWindow(request.url);
    return { action: 'deny' };
  });
  windows.set(url, window);
  window.on('closed', () => windows.delete(url));
  // The recovery page may take over before this one has loaded.
  window.loadURL(url).catch(() => undefined);
  return window;
}

/** Brings the window of this address to the front, or opens it. */
export function showWindow(url = APP_URL): BrowserWindow {
  const window = windows.get(url);
  if (!window) return openWindow(url);
  // An editor's window is away from its item only for a playtest.
  const hasStrayed = /#\/(?!edit|fight|replay)/.test(window.webContents.getURL());
  if (url !== APP_URL && hasStrayed) void window.loadURL(url);
  raise(window);
  return window;
}

/** The window that receives menu commands and the files of a second launch. */
export function frontWindow(): BrowserWindow | undefined {
  return BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows()[0];
}

/** Waits until the page has its main script, or has given up loading. */
export async function scriptServed({ webContents }: BrowserWindow): Promise<void> {
  const { webRequest } = webContents.session;
  await new Promise<void>((resolve) => {
    webRequest.onCompleted(({ url }) => /\/shell-.*\.js$/.test(url) && resolve());
    webContents.once('did-stop-loading', resolve).once('destroyed', resolve);
  });
  webRequest.onCompleted(null);
}

/** Waits for the page to load, since messages sent earlier are lost. */
export async function loadedPage(window: BrowserWindow): Promise<WebContents> {
  const contents = window.webContents;
  if (contents.isLoading()) await once(contents, 'did-stop-loading');
  return contents;
}

export function closeEditorWindows(): void {
  showWindow();
  for (const [url, window] of windows) if (url !== APP_URL) window.destroy();
}

export function bringToFront(): void {
  raise(frontWindow());
}

function raise(window: BrowserWindow | undefined): void {
  if (window?.isMinimized()) window.restore();
  window?.show();
  window?.focus();
}
