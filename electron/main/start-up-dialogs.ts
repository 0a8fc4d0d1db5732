import { dialog } from 'electron';
import { describeDamage } from '../host/open-host';
import { UserError } from '../host/user-error';
import type { Damage, Recovery } from '../storage';

const RECOVERY_LABELS: Record<Recovery, string> = {
  restore: 'Restore the backup',
  'start-empty': 'Start without saves',
  stop: 'Quit',
};

export async function askAboutDamage(damage: Damage): Promise<Recovery> {
  const choices: Recovery[] = ['start-empty', 'stop'];
  if (damage.backup) choices.unshift('restore');
  const detail = describeDamage(damage);
  console.error(detail);
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: 'Beadwheel',
    message: 'Your saves cannot be read.',
    detail,
    buttons: choices.map((choice) => RECOVERY_LABELS[choice]),
    defaultId: 0,
    cancelId: choices.indexOf('stop'),
    noLink: true,
  });
  return choices[response] ?? 'stop';
}

export async function explainFailedStart(error: unknown): Promise<void> {
  console.error(error instanceof UserError ? error.message : error);
  await dialog.showMessageBox({
    type: 'error',
    title: 'Beadwheel',
    message: 'Beadwheel cannot start.',
    detail: error instanceof Error ? error.message : String(error),
    buttons: ['Quit'],
  });
}
