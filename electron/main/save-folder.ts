import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dialog, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { CHOSEN_FOLDER } from '#shared/print/request';
import { fileSchema, type Reply } from '#shared/protocol';
import { bytesOf } from '#electron/host/transfer';
import { writeFileAtomically } from '#electron/storage';
import { chooseFolder } from './folder-dialog';
import { failureAt } from './requests';

const NAMES_SHOWN = 8;

/** A path that stays inside the folder, on every system. */
const innerPath = z
  .string()
  .refine((path) => path.split('/').every((part) => /^[^.\\:][^\\:]*$/.test(part)));
export const folderSchema = z.array(fileSchema.extend({ name: innerPath }));

/** A save of Tabletop Simulator names its pictures by their full addresses. */
function savedIn(folder: string, file: z.infer<typeof fileSchema>): Uint8Array {
  if (!/^tts\/.*\.json$/.test(file.name)) return bytesOf(file);
  const save = Buffer.from(bytesOf(file)).toString();
  return Buffer.from(save.replaceAll(CHOSEN_FOLDER, () => pathToFileURL(folder).href));
}

async function mayReplace(window: BrowserWindow, names: string[]): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: `Replace ${names.length === 1 ? 'a file' : `${names.length} files`} in that folder?`,
    detail: names.slice(0, NAMES_SHOWN).join('\n'),
    buttons: ['Cancel', 'Replace'],
    cancelId: 0,
  });
  return response === 1;
}

/** The user alone picks the folder, and is asked before anything in it is overwritten. */
export async function saveFolder(
  window: BrowserWindow,
  files: z.infer<typeof folderSchema>,
): Promise<Reply<boolean>> {
  const folder = await chooseFolder(window, 'Choose a folder', 'Export here');
  if (!folder) return { ok: true, value: false };
  try {
    const changes = files
      .map((file) => ({
        name: file.name,
        path: join(folder, file.name),
        bytes: savedIn(folder, file),
      }))
      .filter(({ path, bytes }) => !existsSync(path) || !readFileSync(path).equals(bytes));
    const replaced = changes.filter(({ path }) => existsSync(path)).map(({ name }) => name);
    if (replaced.length > 0 && !(await mayReplace(window, replaced)))
      return { ok: true, value: false };
    for (const { path, bytes } of changes) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileAtomically(path, bytes);
    }
    return { ok: true, value: true };
  } catch (error) {
    return failureAt(folder, error);
  }
}
