import { openHost } from '#electron/host/open-host';
import { appCommand, DesktopApp } from '#tests/support/electron';
import type { Caller } from '#tests/support/fight';
import { Scratch } from '#tests/support/scratch';

/** Fills a data folder through a host of its own. */
export async function withHost<Result>(data: string, work: (host: Caller) => Promise<Result>) {
  const host = await openHost({ data, holder: 'a script', chooseRecovery: () => 'stop' });
  // Nothing here needs to outlive a power cut.
  host.storage.database.pragma('synchronous = OFF');
  try {
    return await work({
      database: host.storage.database,
      async call(method, params) {
        const reply = host.call(method, params);
        if (!reply.ok) throw new Error(reply.message);
        return reply.value;
      },
    });
  } finally {
    host.close();
  }
}

/** Works in a window of its own, on an empty data folder. */
export async function withWindow<Result>(work: (app: DesktopApp) => Promise<Result>) {
  const scratch = new Scratch();
  const data = scratch.path('data');
  const app = new DesktopApp(data, appCommand(['--data', data]), { width: 1280, height: 720 });
  try {
    await app.start();
    return await work(app);
  } finally {
    await app.quit();
    scratch.remove();
  }
}
