import { MAX_FILE_BYTES } from '#shared/protocol';
import type { Service, ServiceContext } from './service';
import { bytesOf } from './transfer';
import { UserError } from './user-error';

export function backupService({ storage, reset }: ServiceContext): Service<'backups'> {
  const { backups } = storage;
  return {
    'backups.list': () => backups.list(),

    'backups.export'() {
      if (backups.size() > MAX_FILE_BYTES) {
        throw new UserError(
          `The saves are larger than the ${MAX_FILE_BYTES / 2 ** 20} MB that a browser can take. Back up from the desktop app, or copy a file from the “backups” folder in ${storage.folder}.`,
        );
      }
      return { name: backups.suggestName(), base64: backups.toBytes().toString('base64') };
    },

    'backups.restore'({ name, base64, log }) {
      if (base64 === undefined) backups.restoreNamed(name);
      else
        backups.restoreBytes(
          name,
          bytesOf({ name, base64 }),
          log ? Buffer.from(log, 'base64') : undefined,
        );
      reset();
      return null;
    },
  };
}
