import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { isIgnored } from './folder-reader';

const CHECK_EVERY_MS = 500;

/** A folder that is deleted and made again is another folder, which has to be watched anew. */
function identityOf(folder: string): string {
  try {
    const { dev, ino, birthtimeMs } = statSync(folder);
    return [dev, ino, birthtimeMs].join();
  } catch {
    return '';
  }
}

/**
 * Reports each change in a folder, with the path if there is one, also when the folder itself goes
 * or comes back. Returns a function that stops it.
 */
export function watchFolder(folder: string, onChange: (path?: string) => void): () => void {
  let identity = '';
  let stopWatcher = (): void => {};
  const check = (): void => {
    const now = identityOf(folder);
    if (now === identity) return;
    identity = now;
    stopWatcher();
    onChange();
    if (!now) return;
    const started = import('chokidar').then(({ watch }) =>
      watch(folder, {
        ignoreInitial: true,
        ignored: (path) => path !== folder && isIgnored(basename(path)),
      })
        .on('all', (_event, path) => onChange(path))
        .on('ready', () => onChange())
        .on('error', console.error),
    );
    stopWatcher = () => void started.then((watcher) => watcher.close());
  };
  const timer = setInterval(check, CHECK_EVERY_MS).unref();
  check();
  return () => {
    clearInterval(timer);
    onChange = () => {};
    stopWatcher();
  };
}
