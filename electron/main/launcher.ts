// An AppImage and the portable app for Windows unpack the app, run it, and then remove it.
import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { app, dialog } from 'electron';
import { readArguments } from './arguments';

/** The variables are not enough: a terminal inside another AppImage inherits them. */
function appImage(): string | undefined {
  const { APPDIR, APPIMAGE } = process.env;
  return APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : undefined;
}

function portableApp(): string | undefined {
  return app.isPackaged ? process.env.PORTABLE_EXECUTABLE_FILE : undefined;
}

/** Quits, and starts again on the same saves. */
export function restart(): void {
  const launcher = appImage() ?? portableApp();
  if (launcher) {
    const { data, packs } = readArguments();
    const args = [`--data=${data}`, ...packs.map((pack) => `--pack=${pack}`)];
    // Not `app.relaunch`: what that starts on Linux may not mount an AppImage.
    app.once('quit', () => {
      app.releaseSingleInstanceLock();
      spawn(launcher, args, { cwd: dirname(launcher), detached: true, stdio: 'ignore' }).unref();
    });
  } else app.relaunch();
  app.quit();
}

/** An AppImage turns the sandbox off by itself where users may not make namespaces. */
export async function maySkipSandbox(): Promise<boolean> {
  console.warn('Chromium’s sandbox is off.');
  if (!appImage()) return true;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: 'Beadwheel',
    message: 'This AppImage cannot use its sandbox here.',
    detail:
      'The sandbox protects your computer from harmful pictures and maps. Install the .deb package to have it, or go on without it and open only files that you trust.',
    buttons: ['Quit', 'Go on without the sandbox'],
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
