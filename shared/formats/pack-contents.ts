import type { Pack } from '../games/battle/schema';
import { failedReading, type Reading } from './document';
import { isSituation } from './file-kind';
import { isMatchFile } from './match-file';
import type { NamedBytes } from './named-bytes';
import { conformPack } from './pack-file';
import { readPicture, type Picture } from './pictures';
import { fileProblem } from './problems';
import { readSource } from './source';
import { isZip, readZip } from './zip';

/** The files of one pack, each read by itself. */
export interface PackContents {
  readings: Reading<Pack>[];
  pictures: Picture[];
}

const PACK_FILE = /\.(?:ya?ml|json|png|jpe?g|webp)$/i;
const HIDDEN = /(?:^|\/)(?:\.[^./]|__MACOSX\/|node_modules\/)/;

/** Whether a path inside a folder or zip is part of the pack. */
export function belongsToPack(path: string): boolean {
  return PACK_FILE.test(path) && !HIDDEN.test(path);
}

/** Among several files, situations and exported matches are passed over. */
export function readPackContents(
  files: readonly NamedBytes[],
  isFolder = files.length > 1,
): PackContents {
  const contents: PackContents = { readings: [], pictures: [] };
  for (const { name, bytes } of files) {
    const picture = isFolder ? readPicture(bytes) : null;
    if (picture) contents.pictures.push(picture);
    else if (isZip(bytes)) {
      const inner = readZippedPack(name, bytes);
      contents.readings.push(...inner.readings);
      contents.pictures.push(...inner.pictures);
    } else if (!isFolder || !isMatchFile(bytes)) {
      const source = readSource(name, bytes);
      if (!(isFolder && source.root && isSituation(source.root)))
        contents.readings.push(conformPack(source));
    }
  }
  return contents;
}

function readZippedPack(name: string, bytes: Uint8Array): PackContents {
  const refuse = (reason: string): PackContents => {
    return { readings: [failedReading(name, [fileProblem(name, reason)])], pictures: [] };
  };
  const zip = readZip(bytes, belongsToPack);
  if ('reason' in zip) return refuse(zip.reason);
  if (zip.files.some((file) => isZip(file.bytes))) return refuse('a pack cannot hold another zip');
  const files = zip.files
    .map((file) => ({ ...file, name: `${name}/${file.name}` }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const contents = readPackContents(files, true);
  return contents.readings.length > 0
    ? contents
    : refuse('this zip has no .yaml, .yml or .json file');
}
