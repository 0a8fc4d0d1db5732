import { quote } from '../diagnostics';
import { fontTables } from '../files/fonts';
import { isPicture, readAttachment, type Picture } from '../files/pictures';
import type { FileFinder } from '../maps/map-import';
import type { Source } from '../reading/source';
import { textNode, type SourceNode } from '../reading/source-node';
import { fold } from '../reading/spelling';

/** A name is looked for beside the file, then in a `pictures` folder there or up to two above. */
const PLACES = ['', 'pictures/', '../pictures/', '../../pictures/'];
const PICTURE_KEYS = ['icon', 'portrait', 'picture', 'image', 'figure'];
/** A card style cannot do without these, where an item can do without its picture. */
const STYLE_KEYS = ['frame', 'back', 'titlefont', 'textfont', 'boldfont', 'italicfont'];

const FORMS = {
  picture: { name: /^[^\n]+\.(?:png|jpe?g|webp)$/i, wanted: 'a PNG, JPEG or WebP picture' },
  font: { name: /^[^\n]+\.(?:[ot]t[fc]|woff2?)$/i, wanted: 'a TrueType or OpenType font' },
};

function formAt(key: string): keyof typeof FORMS | null {
  if (![...PICTURE_KEYS, ...STYLE_KEYS].includes(fold(key))) return null;
  return fold(key).endsWith('font') ? 'font' : 'picture';
}

/** Why a file cannot serve, if it cannot. The host finds a damaged picture by decoding it. */
function faultOf(file: Picture | null, form: keyof typeof FORMS): string | null {
  if (!file || isPicture(file) !== (form === 'picture')) return `is not ${FORMS[form].wanted}`;
  return form === 'font' && !fontTables(file.bytes) ? 'is damaged or cut short' : null;
}

export interface NamedPicture extends Picture {
  /** As the content file wrote it. */
  reference: string;
}

/** A file that names pictures and fonts by their files, such as `icon: wyrm.png`, with hashes in their place. */
export function withNamedPictures(
  source: Source,
  findFile: FileFinder,
): { source: Source; pictures: NamedPicture[] } {
  const found = new Map<string, NamedPicture | null | undefined>();
  const problems = [...source.problems];
  /** Undefined if there is no such file, and null if it is neither a picture nor a font. */
  const find = (reference: string): NamedPicture | null | undefined => {
    for (const place of PLACES) {
      const file = findFile(place + reference, source.file);
      if (!file) continue;
      const read = readAttachment(file.bytes);
      return read && { ...read, reference };
    }
    return undefined;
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
    const [reference, form] = [node.text.trim(), formAt(key)];
    if (!form || !FORMS[form].name.test(reference)) return node;
    if (!found.has(reference)) found.set(reference, find(reference));
    const file = found.get(reference);
    const fault = file === undefined ? null : faultOf(file, form);
    if (file && !fault)
      return textNode(fold(key) === 'picture' ? file.hash : `${form}:${file.hash}`, node.offset);
    const isNeeded = STYLE_KEYS.includes(fold(key));
    const message = fault
      ? `${quote(reference)} ${fault}`
      : `there is no ${form} ${quote(reference)} beside this file or in \`pictures\``;
    const severity = fault || isNeeded ? 'error' : 'warning';
    problems.push(source.place({ severity, offset: node.offset, message }));
    // Left out, so that the schema does not report it again.
    return isNeeded ? { ...node, text: '', value: null } : node;
  };
  const root = source.root && visit(source.root, '');
  return {
    source: { ...source, root, problems },
    pictures: [...found.values()].flatMap((each) => each ?? []),
  };
}

/** The reverse: data in which `nameOf` has named each picture. */
export function withPictureNames<Data>(data: Data, nameOf: (hash: string) => string | null): Data {
  return JSON.parse(JSON.stringify(data), (key, value: unknown) => {
    const hash =
      typeof value === 'string' &&
      formAt(key) &&
      /^(?:picture:|font:)?([0-9a-f]{64})$/.exec(value)?.[1];
    return (hash && nameOf(hash)) || value;
  }) as Data;
}
