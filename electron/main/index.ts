// Only what opens the window is imported here. The host loads while that window starts.
import { mkdirSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { app, dialog, Menu } from 'electron';
import { loadParts } from '#shared/games/catalog';
import { CHANNELS } from '#shared/protocol/wire';
import { fromHandover, readArguments, toHandover } from './arguments';
import { isolateProcess, isolateSession } from './isolation';
import { maySkipSandbox } from './launcher';
import { startLog } from './log';
import { installMenu } from './menu';
import { answer } from './requests';
import { bringToFront, openWindow, scriptServed } from './window';

const args = readArguments();
/** The host starts after this long, even if the page has not asked for it. */
const PAGE_MS = 1000;

/** Electron keeps its single-instance lock in the profile, so each data folder gets its own. */
function isFirstInFolder(): boolean {
  const profile = join(args.data, 'window-profile');
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 });
  } catch {
    // Opening the host fails with the same error, and reports it.
    return true;
  }
  app.setPath('userData', profile);
  enableCompileCache(join(profile, 'Compile Cache'));
  return app.requestSingleInstanceLock(toHandover(args.files));
}

async function start(hostWanted: Promise<void>) {
  await app.whenReady();
  // The command line takes this line as the sign that the runtime works.
  console.log(`Beadwheel keeps its saves in ${args.data}.`);
  if (app.commandLine.hasSwitch('no-sandbox') && !(await maySkipSandbox())) app.exit(0);
  isolateSession();
  const window = openWindow();
  installMenu();
  // Loading blocks this thread, so it comes in three parts, each while the page is busy anyway:
  // as its process starts, as it runs its script, and as it draws Home.
  await Promise.all([import('./early-replies'), scriptServed(window)]);
  await loadParts('rules');
  await Promise.race([hostWanted, setTimeout(PAGE_MS)]);
  // Lets the latest reply leave first.
  await setTimeout();
  const { startHosting, openFiles } = await import('./hosting');
  const host = await startHosting(args, window);
  return { host, openFiles };
}

function run(): void {
  startLog(args.data);
  isolateProcess();
  // Skips Electron's default menu. Ours is installed with the window.
  Menu.setApplicationMenu(null);

  let isStarting = false;
  const hostWanted = Promise.withResolvers<void>();
  const started = start(hostWanted.promise);
  started.catch((error: unknown) => {
    console.error(error);
    dialog.showErrorBox('Beadwheel cannot start', String(error));
    app.exit(1);
  });
  answer(CHANNELS.call, async (_window, method, params) => {
    const early = !isStarting && (await import('./early-replies'));
    const reply = early && early.earlyReply(args.data, method, params);
    if (reply && method === 'settings.get') return JSON.stringify(reply);
    isStarting = true;
    hostWanted.resolve();
    return JSON.stringify(reply || (await started).host.call(method, params));
  });

  const open = async (paths: string[]): Promise<void> => {
    if (paths.length === 0) return;
    const { host, openFiles } = await started;
    await openFiles(host, paths);
  };
  void open(args.files);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open([path]);
  });
  app.on('second-instance', (_event, _argv, _folder, sent) => {
    bringToFront();
    void open(fromHandover(sent));
  });
  app.on('window-all-closed', () => app.quit());
}

app.setName('Beadwheel');
if (isFirstInFolder()) run();
else {
  console.error(`Beadwheel is already open on ${args.data}.`);
  app.exit(0);
}
