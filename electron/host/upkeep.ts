import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { isBackupDue } from '../storage/backups';
import { isSmall } from '../storage/check-up';
import { DATABASE_NAME } from '../storage/database-name';
import { workerFile } from './locations';

const FIRST_AFTER_MS = 10_000;
const THEN_EVERY_MS = 60 * 60 * 1000;

function logDamage(): void {
  console.error('The saves are damaged. Start Beadwheel again to restore a backup.');
}

/**
 * Looks after an open data folder until the returned function is called: checks the saves that
 * were too large to check at the start, and backs up on each new day. The work is done by a
 * process, not a thread, since only a process can be stopped in the middle of SQLite.
 */
export function keepUp(
  folder: string,
  onDamage = logDamage,
  script = workerFile('upkeep'),
): () => void {
  const file = join(folder, DATABASE_NAME);
  const stopping = new AbortController();
  const run = (): void => {
    const options = { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }, signal: stopping.signal };
    execFile(process.execPath, [script, file], options, (error, state) => {
      if (stopping.signal.aborted) return;
      if (error) console.error(`Today's backup could not be made: ${error.message}`);
      else if (state === 'damaged') onDamage();
    });
  };
  const timers = [
    setTimeout(() => !isSmall(file) && run(), FIRST_AFTER_MS).unref(),
    setInterval(() => isBackupDue(folder) && run(), THEN_EVERY_MS).unref(),
  ];
  return () => {
    timers.forEach(clearTimeout);
    stopping.abort();
  };
}
