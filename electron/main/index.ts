import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app } from 'electron';
import { dataFolder } from '../host/locations';
import { openHost } from '../host/open-host';
import { connectWindows } from './bridge';
import { isolateProcess, isolateSession } from './isolation';
import { installMenu } from './menu';
import { askAboutDamage, explainFailedStart } from './start-up-dialogs';
import { followTheme } from './theme';
import { bringToFront, openWindow } from './window';

// Not strict: Chromium's own switches arrive here too.
const { values } = parseArgs({
  args: process.argv.slice(1),
  strict: false,
  options: { data: { type: 'string' }, pack: { type: 'string', multiple: true } },
});
const data = dataFolder(typeof values.data === 'string' ? values.data : undefined);
const packs = (values.pack ?? []).filter((pack) => typeof pack === 'string');

/** Electron keeps its single-instance lock in the profile, so each data folder gets its own. */
function isFirstInFolder(): boolean {
  const profile = join(data, 'window-profile');
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 });
  } catch {
    // Opening the host meets the same fault, and explains it.
    return true;
  }
  app.setPath('userData', profile);
  return app.requestSingleInstanceLock();
}

async function start(): Promise<void> {
  // The command line takes this line as the sign that the runtime works.
  console.log(`Beadwheel keeps its saves in ${data}.`);
  isolateSession();
  const holder = 'the Beadwheel app';
  const host = await openHost({ data, packs, holder, chooseRecovery: askAboutDamage });
  app.on('will-quit', () => host.close());
  connectWindows(host);
  followTheme(host);
  installMenu();
  openWindow();
}

app.setName('Beadwheel');
if (isFirstInFolder()) {
  isolateProcess();
  app.on('second-instance', bringToFront);
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => explainFailedStart(error).finally(() => app.exit(1)));
} else {
  console.error(`Beadwheel is already open on ${data}.`);
  app.exit(0);
}
