import { app, nativeTheme, utilityProcess, type BrowserWindow } from 'electron';
import { messageOf } from '#shared/kernel/words';
import { settingsSchema } from '#shared/protocol';
import type { Host } from '#electron/host/host';
import { builtFile } from '#electron/storage/locations';
import { openHost } from '#electron/host/open-host';
import { startMaintenance } from '#electron/host/maintenance';
import { UserError } from '#electron/host/user-error';
import { OnDemandServer } from '#electron/network/listeners';
import { APP_HOLDER, diagnose } from '#electron/storage/rescue';
import type { Arguments } from './arguments';
import { connectWindows } from './bridge';
import { APP_URL } from './isolation';
import { enableCommands } from './menu';
import { recoverIn, reportDamage } from './recovery';

export { openFiles } from './opened-files';

/** By then Home has been painted, and the user is still choosing where to go. */
const HOME_SHOWN_MS = 400;

/** Keeps menus and dialogs in the theme that the user chose for the screens. */
function followTheme(host: Host): void {
  const apply = (): void => {
    const reply = host.call('settings.get', {});
    if (reply.ok) nativeTheme.themeSource = settingsSchema.parse(reply.value).theme;
  };
  apply();
  host.onNotice((notice) => {
    if (notice.type === 'changed' && notice.what === 'settings') apply();
  });
}

async function openOrRecover(args: Arguments, window: BrowserWindow): Promise<Host> {
  const { data, packs } = args;
  for (let hasFailed = false; ; hasFailed = true) {
    try {
      const host = await openHost({
        data,
        packs,
        holder: APP_HOLDER,
        chooseRecovery: () => 'stop',
      });
      enableCommands(true);
      if (hasFailed) void window.loadURL(APP_URL);
      return host;
    } catch (error) {
      console.error(error instanceof UserError ? error.message : error);
      const message = messageOf(error);
      enableCommands(false);
      await recoverIn(window, diagnose(data, message));
    }
  }
}

/** Opens the saves, through the recovery page if needed, and connects the windows. */
export async function startHosting(args: Arguments, window: BrowserWindow): Promise<Host> {
  const host = await openOrRecover(args, window);
  const stopMaintenance = startMaintenance(args.data, reportDamage, (script, args) =>
    utilityProcess.fork(script, args),
  );
  const server = new OnDemandServer(host, builtFile('renderer'));
  const warmUp = setTimeout(() => host.checkLibraries(), HOME_SHOWN_MS);
  app.on('will-quit', () => {
    clearTimeout(warmUp);
    stopMaintenance();
    void server.close();
    host.close();
  });
  connectWindows(host);
  followTheme(host);
  return host;
}
