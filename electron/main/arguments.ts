import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { dataFolder } from '#electron/storage/locations';

export interface Arguments {
  data: string;
  packs: string[];
  /** What to open, as full paths. */
  files: string[];
}

export function readArguments(): Arguments {
  // Not strict: Chromium's own switches arrive here too.
  const { values, positionals } = parseArgs({
    args: process.argv.slice(1),
    strict: false,
    options: { data: { type: 'string' }, pack: { type: 'string', multiple: true } },
  });
  // A bare runtime is first told which app to run. File managers on Linux may give addresses.
  const files = positionals
    .slice(process.defaultApp ? 1 : 0)
    .map((file) => (file.startsWith('file:///') ? fileURLToPath(file) : resolve(file)));
  return {
    data: dataFolder(typeof values.data === 'string' ? values.data : undefined),
    packs: (values.pack ?? [])
      .filter((pack) => typeof pack === 'string')
      .map((pack) => resolve(pack)),
    files,
  };
}

/**
 * The files that a second start hands to the first, in ASCII. Electron garbles other letters here,
 * and the second process then takes the first for hung and kills it.
 */
export function toHandover(files: string[]): { files: string } {
  return { files: Buffer.from(JSON.stringify(files)).toString('base64') };
}

export function fromHandover(sent: unknown): string[] {
  const files = (sent as { files?: string } | null)?.files;
  return files ? (JSON.parse(Buffer.from(files, 'base64').toString()) as string[]) : [];
}
