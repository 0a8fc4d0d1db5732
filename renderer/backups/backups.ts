import type { Reply } from '#shared/protocol';
import { LOG_ENDING, RESTORE_WARNING, restoreWarning, type Backup } from '#shared/protocol/backups';
import { host } from '#renderer/transport';
import { desktop } from '#renderer/transport/desktop';
import { attempt, confirm, toast } from '#renderer/ui';
import { describeTime } from './wording';

const JUST_RESTORED = 'beadwheel.restored';

async function isDone(asked: Promise<Reply<boolean>>): Promise<boolean> {
  const reply = await asked;
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}

export async function backUp(): Promise<void> {
  const isSaved = await attempt('back up', async () =>
    desktop ? isDone(desktop.backUp()) : host.saveFile(await host.call('backups.export', {})),
  );
  if (isSaved) toast('Everything was backed up.', 'success');
}

function mayRestore(what: string, body = RESTORE_WARNING): Promise<boolean> {
  return confirm({ title: `Restore ${what}?`, body, action: 'Restore' });
}

export async function restore(backup: Backup): Promise<void> {
  if (!(await mayRestore(describeTime(backup)))) return;
  await attempt('restore it', () => host.call('backups.restore', { name: backup.name }));
}

async function restorePicked(files: File[]): Promise<void> {
  const [file = files[0], ...others] = files.filter(({ name }) => !/-(wal|shm)$/.test(name));
  if (!file) return;
  if (others.length > 0) throw new Error('Choose one backup, with its “-wal” file if it has one.');
  const log = files.find((other) => other !== file && other.name.endsWith(LOG_ENDING));
  const warning = log ? RESTORE_WARNING : await restoreWarning(file.name, file);
  if (!(await mayRestore(`“${file.name}”`, warning))) return;
  const logged = log && (await host.readFile(log));
  await host.call('backups.restore', { ...(await host.readFile(file)), log: logged?.base64 });
}

/** Restores from files picked in a browser. The desktop app uses a native dialog instead. */
export async function restoreFile(files: File[] = []): Promise<void> {
  await attempt('restore it', async () => {
    if (desktop) await isDone(desktop.restoreFile());
    else await restorePicked(files);
  });
}

/** A restore invalidates all state in the page, so the page reloads at Home. */
export function followRestores(): () => void {
  if (sessionStorage.getItem(JUST_RESTORED)) toast('The backup was restored.', 'success');
  sessionStorage.removeItem(JUST_RESTORED);
  return host.onNotice((notice) => {
    if (notice.type !== 'restored') return;
    sessionStorage.setItem(JUST_RESTORED, 'yes');
    history.replaceState(null, '', '#/');
    location.reload();
  });
}
