import { fork } from 'node:child_process';
import { join } from 'node:path';
import { isBackupDue } from '#electron/storage/backups';
import { DAMAGED_STATUS, isSmall } from '#electron/storage/health-check';
import { DATABASE_NAME, workerFile } from '#electron/storage/locations';

const FIRST_AFTER_MS = 10_000;
const THEN_EVERY_MS = 60 * 60 * 1000;

/** Starts a script in a process of its own: Node's `fork`, or that of Electron's `utilityProcess`. */
type Fork = (
  script: string,
  args: string[],
) => { once(event: 'exit', listener: (status: number | null) => void): unknown; kill(): unknown };

function logDamage(): void {
  console.error('The saves are damaged. Start Beadwheel again to restore a backup.');
}

/**
 * Looks after an open data folder until the returned function is called: checks the saves that
 * were too large to check at the start, and backs up on each new day. The work is done by a
 * process, not a thread, since only a process can be stopped in the middle of SQLite.
 */
export function startMaintenance(
  folder: string,
  onDamage = logDamage,
  start: Fork = fork,
  script = workerFile('maintenance'),
): () => void {
  const file = join(folder, DATABASE_NAME);
  let running: ReturnType<Fork> | null = null;
  const run = (): void => {
    if (running) return;
    running = start(script, [file]);
    running.once('exit', (status) => {
      if (!running) return;
      running = null;
      if (status === DAMAGED_STATUS) onDamage();
      else if (status !== 0) console.error(`Today's backup could not be made (status ${status}).`);
    });
  };
  const timers = [
    setTimeout(() => !isSmall(file) && run(), FIRST_AFTER_MS).unref(),
    setInterval(() => isBackupDue(folder) && run(), THEN_EVERY_MS).unref(),
  ];
  return () => {
    timers.forEach(clearTimeout);
    running?.kill();
    running = null;
  };
}
