import { FILE_LIMITS } from '#shared/content/limits';
import { belongsInPack } from '#shared/content/files/pack-paths';
import type { ImportFile } from './job';

const TOO_MANY = `the folder holds more than ${FILE_LIMITS.packFiles} files; choose the pack's own folder`;

/** Of a folder, only what can be part of a pack. */
export function gatherPicked(files: readonly File[]): ImportFile[] {
  if (files.length > FILE_LIMITS.packFiles) throw new Error(TOO_MANY);
  return files
    .filter(({ webkitRelativePath: path }) => path === '' || belongsInPack(path))
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Must be called while the drop is handled: afterwards the browser takes its items away. */
export async function gatherDropped({ items }: DataTransfer): Promise<ImportFile[]> {
  const dropped = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const found: ImportFile[] = [];
  let count = 0;
  const enter = async (folder: FileSystemDirectoryEntry): Promise<void> => {
    for (const entry of await entriesOf(folder)) {
      if (++count > FILE_LIMITS.packFiles) throw new Error(TOO_MANY);
      const path = entry.fullPath.slice(1);
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory) await enter(entry as FileSystemDirectoryEntry);
      else if (belongsInPack(path))
        found.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
    }
  };
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await enter(entry as FileSystemDirectoryEntry);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}

/** A reader gives a hundred entries at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    entries.push(...batch);
  }
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}
