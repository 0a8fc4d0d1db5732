import type { Pack, Terrain } from '../games/battle/schema';
import { failedReading, type Reading } from './document';
import { isSituation } from './file-kind';
import { finderAmong } from './maps/file-finder';
import { conformMap } from './maps/map-file';
import type { Assignments, FileFinder, OpenLayer } from './maps/map-import';
import { formatByName, readMapSource } from './maps/map-source';
import { isMatchFile } from './match-file';
import type { NamedBytes } from './named-bytes';
import { conformPack } from './pack-file';
import { picturesUsedBy, pictureTypeOf, readPicture, type Picture } from './pictures';
import { fileProblem } from './problems';
import { readSource, type Source } from './source';
import { isZip, readZip } from './zip';

/** The files of one pack, each read by itself. */
export interface PackContents {
  readings: Reading<Pack>[];
  pictures: Picture[];
  /** Layers of Tiled maps whose terrain the user may choose. */
  openLayers: OpenLayer[];
  /** What is not content. */
  situations: Source[];
  matches: NamedBytes[];
}

export interface PackOptions {
  /** What the words in other programs' maps can mean. */
  terrain: readonly Terrain[];
  assignments?: Assignments;
  /** By default a map's tilesets and images are looked for among the files. */
  findFile?: FileFinder;
  /** In a folder, what is not content is passed over. Several files count as one. */
  isFolder?: boolean;
  /** A situation or match that comes alone is no mistake either. */
  takesAll?: boolean;
}

const PACK_FILE = /\.(?:ya?ml|json|png|jpe?g|webp)$/i;
const HIDDEN = /(?:^|\/)(?:\.[^./]|__MACOSX\/|node_modules\/)/;

/** Whether a path inside a zip or an imported folder can be part of the pack. */
export function belongsInPack(path: string): boolean {
  return (PACK_FILE.test(path) || formatByName(path) !== undefined) && !HIDDEN.test(path);
}

export function readPackContents(files: readonly NamedBytes[], options: PackOptions): PackContents {
  const { terrain, assignments = {}, isFolder = files.length > 1 } = options;
  const context = { terrain, assignments, findFile: options.findFile ?? finderAmong(files) };
  const takesAll = options.takesAll ?? isFolder;
  const readFile = (file: NamedBytes): Partial<PackContents> => {
    const { name, bytes } = file;
    if (isFolder && name.endsWith('.schema.json')) return {};
    if (isZip(bytes)) return readZippedPack(file, { terrain, assignments });
    if (isFolder && pictureTypeOf(bytes)) return { pictures: [readPicture(bytes)!] };
    if (takesAll && isMatchFile(bytes)) return { matches: [file] };
    const map = readMapSource(file);
    if (map?.format === 'part' && isFolder) return {};
    if (map) {
      const { reading, ...rest } = conformMap(map, context);
      return { readings: [reading], ...rest };
    }
    const source = readSource(name, bytes);
    return takesAll && source.root && isSituation(source.root)
      ? { situations: [source] }
      : { readings: [conformPack(source)] };
  };
  const parts = files.map(readFile);
  const readings = parts.flatMap((part) => part.readings ?? []);
  const carried = parts.flatMap((part) => part.pictures ?? []);
  return {
    readings,
    pictures: [...carried, ...findPictures(readings, carried, context.findFile)],
    openLayers: parts.flatMap((part) => part.openLayers ?? []),
    situations: parts.flatMap((part) => part.situations ?? []),
    matches: parts.flatMap((part) => part.matches ?? []),
  };
}

/** A file that comes alone has its pictures in the `pictures` folder beside it, or one further up. */
function findPictures(
  readings: readonly Reading<Pack>[],
  carried: readonly Picture[],
  findFile: FileFinder,
): Picture[] {
  const seen = new Set(carried.map(({ hash }) => hash));
  return readings.flatMap(({ file, value }) =>
    picturesUsedBy(value).flatMap((hash) => {
      if (seen.has(hash)) return [];
      seen.add(hash);
      const paths = ['', '../'].flatMap((up) =>
        ['png', 'jpg', 'webp'].map((end) => `${up}pictures/${hash}.${end}`),
      );
      const found = paths.map((path) => findFile(path, file)).find(Boolean);
      return (found && readPicture(found.bytes)) || [];
    }),
  );
}

function readZippedPack({ name, bytes }: NamedBytes, options: PackOptions): Partial<PackContents> {
  const refuse = (reason: string): Partial<PackContents> => {
    return { readings: [failedReading(name, [fileProblem(name, reason)])] };
  };
  const zip = readZip(bytes, belongsInPack);
  if ('reason' in zip) return refuse(zip.reason);
  if (zip.files.some((file) => isZip(file.bytes))) return refuse('a pack cannot hold another zip');
  const files = zip.files
    .map((file) => ({ ...file, name: `${name}/${file.name}` }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const contents = readPackContents(files, { ...options, isFolder: true });
  return contents.readings.length > 0 ? contents : refuse('this zip holds no content and no map');
}
