import { format } from 'node:util';
import { app, shell } from 'electron';
import { packageVersion } from '#electron/storage/locations';
import { LogFile } from '#electron/storage/log-file';

let log: LogFile | undefined;

/** From now on, whatever goes wrong in any process of the app is written down. */
export function startLog(dataFolder: string): void {
  const file = (log = new LogFile(dataFolder));
  const system = `Electron ${process.versions.electron}, ${process.platform} ${process.arch}`;
  file.write('info', `Beadwheel ${packageVersion()} started (${system}).`);

  for (const [method, level] of [
    ['warn', 'warning'],
    ['error', 'error'],
  ] as const) {
    const print = console[method];
    console[method] = (...parts: unknown[]) => {
      file.write(level, format(...parts));
      print(...parts);
    };
  }
  process.on('uncaughtExceptionMonitor', (error) => file.write('error', format(error)));
  app.on('child-process-gone', (_event, { type, reason }) =>
    file.write('warning', `The ${type} process ended: ${reason}.`),
  );
  app.on('web-contents-created', (_event, contents) => {
    contents.on('did-finish-load', () => file.write('info', `A window shows ${contents.getURL()}`));
    contents.on('console-message', ({ level, message }) => {
      if (level === 'error') file.write(level, `In a window: ${message}`);
    });
  });
}

export async function openLog(): Promise<void> {
  if (!log) return;
  const failure = await shell.openPath(log.path);
  if (failure) shell.showItemInFolder(log.path);
}
