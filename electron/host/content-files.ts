import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import {
  describeOversize,
  FILE_LIMITS,
  fileError,
  TOO_MUCH_UNPACKED,
  type NamedBytes,
} from '#shared/content';
import type { PackFile } from '#shared/content/packs/pack-contents';
import { isSheetFile, type OpenedSheets } from '#shared/content/sheets/sheet';
import { asPackFile } from '#shared/content/sheets/sheet-source';
import { sumOf } from '#shared/kernel';
import type { FileDiagnostic } from '#shared/protocol';
import { waitFor } from '#electron/threads/wait-for';

export type LoadedFile =
  { file: string; bytes: Uint8Array } | { file: string; problem: FileDiagnostic };

const CONTENT_FILE = /\.(?:ya?ml|json)$/i;

const PICTURE_FILE = /\.(?:png|jpe?g|webp|[ot]tf)$/i;

const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'there is no such file or folder'],
  ['EACCES', 'there is no permission to read it'],
  ['EPERM', 'there is no permission to read it'],
  ['ELOOP', 'it is a link that leads back to itself'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['EBUSY', 'another program has it locked'],
]);

export function loadFile(file: string): LoadedFile {
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) return refuse(file, 'this is a folder, and a file is needed');
    // A pipe is let through: it is how a shell hands over a command's output.
    if (!stats.isFile() && !stats.isFIFO()) return refuse(file, 'this is not an ordinary file');
    if (stats.size > FILE_LIMITS.matchBytes) {
      const isContent = /\.ya?ml$/i.test(file) || isSheetFile(file);
      const limit = isContent ? FILE_LIMITS.contentBytes : FILE_LIMITS.unpackedBytes;
      return refuse(file, describeOversize(stats.size, limit));
    }
    return { file, bytes: readFileSync(file) };
  } catch (error) {
    return refuse(file, causeOf(error));
  }
}

/** A file, or the content files and `pictures` in and below a folder, in the order of their names. */
export function loadPack(path: string): { files: PackFile[]; problems: FileDiagnostic[] } {
  const loaded = isFolder(path) ? loadFolder(path) : [loadFile(path)];
  return {
    files: loaded.flatMap((each) =>
      'bytes' in each ? opened({ name: each.file, bytes: each.bytes }) : [],
    ),
    problems: loaded.flatMap((each) => ('problem' in each ? each.problem : [])),
  };
}

function opened(file: NamedBytes): PackFile {
  return isSheetFile(file.name) ? asPackFile(file, waitFor<OpenedSheets>('sheet', file)) : file;
}

/** A file that another names by a path from its own folder. */
export function findFileOnDisk(reference: string, from: string): NamedBytes | null {
  const written = reference.replaceAll('\\', '/');
  // A map may have been moved with its files, and a network share is never asked for.
  const exact = written.startsWith('//')
    ? []
    : [isAbsolute(written) ? written : join(dirname(from), written)];
  for (const name of [...exact, join(dirname(from), basename(written))]) {
    const loaded = sizeOf(name) > 0 ? loadFile(name) : null;
    if (loaded && 'bytes' in loaded) return { name, bytes: loaded.bytes };
  }
  return null;
}

function loadFolder(folder: string): LoadedFile[] {
  const found = listFolder(folder, new Set());
  const paths = found.filter((each) => typeof each === 'string');
  if (found.length === paths.length && !paths.some((path) => CONTENT_FILE.test(path))) {
    return [refuse(folder, 'this folder has no .yaml, .yml or .json file')];
  }
  const size = sumOf(paths, sizeOf);
  if (size > FILE_LIMITS.unpackedBytes) return [refuse(folder, TOO_MUCH_UNPACKED)];
  return found.map((each) => (typeof each === 'string' ? loadFile(each) : each));
}

function listFolder(folder: string, visited: Set<string>): (string | LoadedFile)[] {
  try {
    // Links can lead in a circle.
    const real = realpathSync(folder);
    if (visited.has(real)) return [];
    visited.add(real);
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.') && name !== 'node_modules')
      .sort()
      .flatMap((name) => {
        const path = join(folder, name);
        if (isFolder(path)) return listFolder(path, visited);
        const isPicture = basename(folder) === 'pictures' && PICTURE_FILE.test(name);
        return isPicture || CONTENT_FILE.test(name) ? [path] : [];
      });
  } catch (error) {
    return [refuse(folder, causeOf(error))];
  }
}

/** 0 for anything but an ordinary file. */
function sizeOf(path: string): number {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function refuse(file: string, reason: string): LoadedFile {
  return { file, problem: fileError(file, reason) };
}

function causeOf(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown cause';
  return CAUSES.get(code) ?? `it cannot be read (${code})`;
}
