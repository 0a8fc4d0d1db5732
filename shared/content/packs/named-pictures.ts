import { pictureIcon } from '#shared/kernel';
import { quote } from '../diagnostics';
import { readPicture, type Picture } from '../files/pictures';
import type { FileFinder } from '../maps/map-import';
import type { Source } from '../reading/source';
import { textNode, type SourceNode } from '../reading/source-node';
import { fold } from '../reading/spelling';

const PICTURE_FILE = /^[^\n]+\.(?:png|jpe?g|webp)$/i;

/** A name is looked for beside the file, then in a `pictures` folder there or up to two above. */
const PLACES = ['', 'pictures/', '../pictures/', '../../pictures/'];
const PICTURE_KEYS = ['icon', 'portrait', 'picture', 'image', 'figure'];

export interface NamedPicture extends Picture {
  /** As the content file wrote it. */
  reference: string;
}

/** A file that names pictures by their files, such as `icon: wyrm.png`, with hashes in their place. */
export function withNamedPictures(
  source: Source,
  findFile: FileFinder,
): { source: Source; pictures: NamedPicture[] } {
  const found = new Map<string, NamedPicture | null>();
  const problems = [...source.problems];
  const find = (reference: string): NamedPicture | null => {
    for (const place of PLACES) {
      const file = findFile(place + reference, source.file);
      const picture = file && readPicture(file.bytes);
      if (picture) return { ...picture, reference };
    }
    return null;
  };
  const visit = (node: SourceNode, key: string): SourceNode => {
    if (node.kind === 'list')
      return node.items.some(({ kind }) => kind !== 'scalar')
        ? { ...node, items: node.items.map((item) => visit(item, '')) }
        : node;
    if (node.kind === 'map') {
      const entries = node.entries.map((each) => ({ ...each, value: visit(each.value, each.key) }));
      return { ...node, entries };
    }
    const reference = node.text.trim();
    if (!PICTURE_FILE.test(reference) || !PICTURE_KEYS.includes(fold(key))) return node;
    if (!found.has(reference)) found.set(reference, find(reference));
    const hash = found.get(reference)?.hash;
    if (hash) return textNode(fold(key) === 'picture' ? hash : pictureIcon(hash), node.offset);
    const message = `there is no picture ${quote(reference)} beside this file or in \`pictures\``;
    problems.push(source.place({ severity: 'warning', offset: node.offset, message }));
    return node;
  };
  const root = source.root && visit(source.root, '');
  return {
    source: { ...source, root, problems },
    pictures: [...found.values()].filter((each) => each !== null),
  };
}

/** The reverse: data in which `nameOf` has named each picture. */
export function withPictureNames<Data>(data: Data, nameOf: (hash: string) => string | null): Data {
  return JSON.parse(JSON.stringify(data), (key, value: unknown) => {
    const isPicture = PICTURE_KEYS.includes(key) && typeof value === 'string';
    const hash = isPicture && /^(?:picture:)?([0-9a-f]{64})$/.exec(value)?.[1];
    return (hash && nameOf(hash)) || value;
  }) as Data;
}
