import { app, utilityProcess, type BrowserWindow } from 'electron';
import { messageOf } from '../../shared/kernel/words';
import type { Host } from '../host/host';
import { builtFile } from '../host/locations';
import { openHost } from '../host/open-host';
import { keepUp } from '../host/upkeep';
import { UserError } from '../host/user-error';
import { OnDemandServer } from '../network/doors';
import { APP_HOLDER, diagnose } from '../storage/rescue';
import type { Arguments } from './arguments';
import { connectWindows } from './bridge';
import { APP_URL } from './isolation';
import { installMenu } from './menu';
import { recoverIn, reportDamage } from './recovery';
import { followTheme } from './theme';

export { openFiles } from './opened-files';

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
      if (hasFailed) void window.loadURL(APP_URL);
      return host;
    } catch (error) {
      console.error(error instanceof UserError ? error.message : error);
      const message = messageOf(error);
      await recoverIn(window, diagnose(data, message));
    }
  }
}

/** Opens the saves, with the user's help if it must, and puts them behind the windows and menu. */
export async function startHosting(args: Arguments, window: BrowserWindow): Promise<Host> {
  const host = await openOrRecover(args, window);
  const stopUpkeep = keepUp(args.data, reportDamage, (script, args) =>
    utilityProcess.fork(script, args),
  );
  const server = new OnDemandServer(host, builtFile('renderer'));
  app.on('will-quit', () => {
    stopUpkeep();
    void server.close();
    host.close();
  });
  connectWindows(host);
  followTheme(host);
  installMenu();
  return host;
}
