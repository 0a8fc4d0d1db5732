import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeOversize, FILE_LIMITS, fileProblem } from '../../shared/formats';
import type { Problem } from '../../shared/protocol';

export type LoadedFile = { file: string; bytes: Uint8Array } | { file: string; problem: Problem };

const CONTENT_FILE = /\.(?:ya?ml|json)$/i;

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
      return refuse(file, describeOversize(stats.size, FILE_LIMITS.contentBytes));
    }
    return { file, bytes: readFileSync(file) };
  } catch (error) {
    return refuse(file, causeOf(error));
  }
}

/** A file, or the YAML and JSON files in and below a folder, in the order of their names. */
export function loadFiles(path: string): LoadedFile[] {
  if (!isFolder(path)) return [loadFile(path)];
  const files = loadFolder(path, new Set());
  return files.length > 0 ? files : [refuse(path, 'this folder has no .yaml, .yml or .json file')];
}

function loadFolder(folder: string, visited: Set<string>): LoadedFile[] {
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
        if (isFolder(path)) return loadFolder(path, visited);
        return CONTENT_FILE.test(name) ? [loadFile(path)] : [];
      });
  } catch (error) {
    return [refuse(folder, causeOf(error))];
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function refuse(file: string, reason: string): LoadedFile {
  return { file, problem: fileProblem(file, reason) };
}

function causeOf(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown cause';
  return CAUSES.get(code) ?? `it cannot be read (${code})`;
}
