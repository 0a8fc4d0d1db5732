// Only what opens the window is imported here. The host loads while that window's process starts.
import { mkdirSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { CHANNELS } from '#shared/protocol/wire';
import { fromHandover, readArguments, toHandover } from './arguments';
import { isolateProcess, isolateSession } from './isolation';
import { maySkipSandbox } from './launcher';
import { startLog } from './log';
import { answer } from './requests';
import { bringToFront, openWindow, scriptServed } from './window';

const args = readArguments();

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

async function start() {
  await app.whenReady();
  // The command line takes this line as the sign that the runtime works.
  console.log(`Beadwheel keeps its saves in ${args.data}.`);
  if (app.commandLine.hasSwitch('no-sandbox') && !(await maySkipSandbox())) app.exit(0);
  isolateSession();
  const window = openWindow();
  // The host loads in two steps, and between them this thread serves the page its script.
  await Promise.all([scriptServed(window), import('#electron/storage')]);
  const { startHosting, openFiles } = await import('./hosting');
  const host = await startHosting(args, window);
  return { host, openFiles };
}

function run(): void {
  startLog(args.data);
  isolateProcess();
  // Skips Electron's default menu. Ours is installed when the host has loaded.
  Menu.setApplicationMenu(null);

  const started = start();
  started.catch((error: unknown) => {
    console.error(error);
    dialog.showErrorBox('Beadwheel cannot start', String(error));
    app.exit(1);
  });
  answer(CHANNELS.call, async (_window, method, params) =>
    (await started).host.call(method, params),
  );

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
