import { encodeText } from '../files/bytes';
import type { NamedBytes } from '../files/named-bytes';
import { listOf, type PackData, type PackFormat } from './pack-format';
import { pictureFileName, picturesUsedBy, type Picture } from '../files/pictures';
import { safeFileName } from '../files/safe-file-name';
import { writePackYaml } from './yaml-writer';
import { writeZip } from '../files/zip';

/** A pack as the files of a folder, with those of the pictures that it shows. */
export function writePackFiles(
  pack: PackData,
  pictures: readonly Picture[],
  format: PackFormat,
): NamedBytes[] {
  const taken = new Set<string>();
  const file = (folder: string, stem: string, part: PackData): NamedBytes => {
    const safe = safeFileName(stem, 'yaml');
    let name = folder + safe;
    // Some systems do not tell letter cases apart.
    for (let count = 2; taken.has(name.toLowerCase()); count++) {
      name = folder + safe.replace(/\.yaml$/, `-${count}.yaml`);
    }
    taken.add(name.toLowerCase());
    return { name, bytes: encodeText(writePackYaml(part, format)) };
  };
  const content = Object.keys(format.kinds).flatMap((kind) => {
    const items = listOf(pack, kind);
    if (items.length === 0) return [];
    if (!format.oneFileEach?.includes(kind)) return [file('', kind, { [kind]: items })];
    return items.map((item) => file(`${kind}/`, stemOf(item), { [kind]: [item] }));
  });
  const settings = Object.keys(format.settings)
    .filter((key) => pack[key])
    .map((key) => file('', key, { [key]: pack[key] }));
  return [...settings, ...content, ...writePictureFiles(pack, pictures)];
}

export function writePictureFiles(pack: PackData, pictures: readonly Picture[]): NamedBytes[] {
  return picturesUsedBy(pack).flatMap((hash) => {
    const picture = pictures.find((each) => each.hash === hash);
    return picture ? [{ name: `pictures/${pictureFileName(picture)}`, bytes: picture.bytes }] : [];
  });
}

export function writePackZip(
  pack: PackData,
  pictures: readonly Picture[],
  format: PackFormat,
): Uint8Array {
  return writeZip(writePackFiles(pack, pictures, format));
}

function stemOf(item: unknown): string {
  const { id, name } = Object(item) as { id?: unknown; name?: unknown };
  return [id, name].find((word) => typeof word === 'string') ?? '';
}
