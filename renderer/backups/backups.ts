import type { Reply } from '../../shared/protocol';
import { RESTORE_WARNING, type Backup } from '../../shared/protocol/backups';
import { host } from '../transport';
import { desktop } from '../transport/desktop';
import { attempt, confirm, toast } from '../ui';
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

function mayRestore(what: string): Promise<boolean> {
  return confirm({ title: `Restore ${what}?`, body: RESTORE_WARNING, action: 'Restore' });
}

export async function restore(backup: Backup): Promise<void> {
  if (!(await mayRestore(describeTime(backup)))) return;
  await attempt('restore it', () => host.call('backups.restore', { name: backup.name }));
}

/** A browser hands over the file that was picked in it. The desktop app has its own dialog. */
export async function restoreFile(file?: File): Promise<void> {
  await attempt('restore it', async () => {
    if (desktop) await isDone(desktop.restoreFile());
    else if (file && (await mayRestore(`“${file.name}”`))) {
      await host.call('backups.restore', await host.readFile(file));
    }
  });
}

/** After a restore nothing that a page holds is true, so it begins again at the home screen. */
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
