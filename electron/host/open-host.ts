import { formatDiagnostic } from '#shared/content';
import { Storage, StorageFailure, type ChooseRecovery, type Damage } from '#electron/storage';
import { ContentStore } from './content';
import { Host } from './host';
import { dataFolder, shippedDataDir } from '#electron/storage/locations';
import { UserError } from './user-error';

export interface HostOptions {
  /** `--data`, if given. */
  data?: string;
  packs?: string[];
  /** How a second process is told who has the folder. */
  holder: string;
  chooseRecovery: ChooseRecovery;
}

const PROBLEMS_SHOWN = 12;

/** Loads the content and takes the data folder. Rejects with a `UserError` if either is unfit. */
export async function openHost({ data, packs = [], ...options }: HostOptions): Promise<Host> {
  const shelf = new ContentStore({ dataDir: shippedDataDir(), packs });
  const { pictures, problems } = shelf;
  const errors = problems.filter((problem) => problem.severity === 'error');
  if (errors.length > 0) {
    const lines = errors.slice(0, PROBLEMS_SHOWN).map(formatDiagnostic);
    if (errors.length > lines.length) lines.push('`beadwheel validate` lists the rest.');
    throw new UserError(['The content has problems.', ...lines].join('\n'));
  }
  for (const warning of problems) console.error(formatDiagnostic(warning));

  try {
    const storage = await Storage.open({ folder: dataFolder(data), ...options });
    // Stored, so that a fight saved today still shows them without the pack.
    for (const { bytes } of pictures) storage.pictures.put(bytes);
    return new Host(storage, shelf);
  } catch (error) {
    throw error instanceof StorageFailure ? new UserError(error.message) : error;
  }
}

export function describeDamage({ file, asideFolder, backup }: Damage): string {
  const offer = backup
    ? `The latest backup is from ${backup.madeAt.toLocaleString()}.`
    : 'There is no backup yet.';
  return `${file} is damaged. It will be kept in ${asideFolder}. ${offer}`;
}
