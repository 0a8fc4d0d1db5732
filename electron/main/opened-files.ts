import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { dialog } from 'electron';
import { MAX_FILE_BYTES } from '#shared/protocol';
import { BACKUP_EXTENSION } from '#shared/protocol/backups';
import { DESKTOP_CHANNELS, type OpenedFile } from '#shared/protocol/desktop';
import type { Host } from '#electron/host/host';
import { restoreFile } from './backup-dialogs';
import { loadedPage, showWindow } from './window';

function isBackup(path: string): boolean {
  return [`.${BACKUP_EXTENSION}`, '.sqlite'].includes(extname(path).toLowerCase());
}

/** The file, or why it cannot be opened. */
async function read(path: string): Promise<OpenedFile | string> {
  try {
    const found = await stat(path);
    if (!found.isFile()) return `${path} is not a file. For a folder, use File > Import a folder.`;
    if (found.size > MAX_FILE_BYTES) {
      return `${path} is larger than ${MAX_FILE_BYTES / 2 ** 20} MB, the most that can be read.`;
    }
    return { name: basename(path), bytes: await readFile(path) };
  } catch {
    return `${path} is not there, or may not be read.`;
  }
}

/** Opens what was double-clicked: a backup is offered for restoring, and the rest is imported. */
export async function openFiles(host: Host, paths: string[]): Promise<void> {
  const window = showWindow();
  const page = await loadedPage(window);
  const failures: string[] = [];
  for (const path of paths.filter(isBackup)) {
    const reply = await restoreFile(host, window, path);
    if (!reply.ok) failures.push(reply.message);
  }
  const readings = await Promise.all(paths.filter((path) => !isBackup(path)).map(read));
  const files = readings.filter((reading) => typeof reading !== 'string');
  failures.push(...readings.filter((reading) => typeof reading === 'string'));
  if (files.length > 0) page.send(DESKTOP_CHANNELS.files, files);
  if (failures.length === 0) return;
  const detail = failures.join('\n');
  await dialog.showMessageBox(window, { type: 'error', message: 'It cannot be opened.', detail });
}
