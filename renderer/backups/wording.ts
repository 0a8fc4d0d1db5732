import type { Backup } from '#shared/protocol/backups';

export const OCCASIONS: Record<Backup['occasion'], string> = {
  daily: 'Daily',
  'before-restore': 'Before a restore',
  'before-update': 'Before an update',
};

export function describeTime({ madeAt }: Backup): string {
  return new Date(madeAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function describeSize({ bytes }: Backup): string {
  return `${Math.max(0.1, bytes / 2 ** 20).toFixed(1)} MB`;
}
