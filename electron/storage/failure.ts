/** The data folder cannot be used. The message tells the user what happened and what to do. */
export class StorageFailure extends Error {}

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error));
}

/** A message for a disk or SQLite error. Null for any other error. */
export function explainFailure(error: unknown, place: string): string | null {
  if (error instanceof StorageFailure) return error.message;
  const code = codeOf(error);
  const kept = 'Everything saved before is safe.';
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) {
    return `The disk that holds ${place} is full. ${kept} Free some space and try again.`;
  }
  if (/^(SQLITE_IOERR|EIO|EFBIG)/.test(code)) {
    return `The disk that holds ${place} failed, or is full. ${kept} Check it and try again.`;
  }
  if (/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|EISDIR|ENOENT)/.test(code)) {
    return `Beadwheel cannot write to ${place}. Check its permissions, or choose another place.`;
  }
  if (/^(ENOTDIR|EEXIST)/.test(code)) {
    return `A file is in the way of ${place}. Choose another place.`;
  }
  if (isBusy(error)) {
    return `Another program has locked the saves in ${place}. Close it and try again.`;
  }
  if (isDamage(error)) {
    return `The saves in ${place} are damaged. Start Beadwheel again to restore a backup.`;
  }
  return null;
}
