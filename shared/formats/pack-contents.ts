import type { Terrain } from '../games/battle/schema';
import { battleFormat } from './battle-format';
import { failedReading, type Reading } from './document';
import { isSituation } from './file-kind';
import { finderAmong } from './maps/file-finder';
import { conformMap } from './maps/map-file';
import type { Assignments, FileFinder, OpenLayer } from './maps/map-import';
import { formatByName, readMapSource } from './maps/map-source';
import { isMatchFile } from './match-file';
import type { NamedBytes } from './named-bytes';
import type { PackFormat } from './pack-format';
import { picturesUsedBy, pictureTypeOf, readPicture, type Picture } from './pictures';
import { fileProblem } from './problems';
import { readSource, type Source } from './source';
import { whichGame } from './which-game';
import { isZip, readZip } from './zip';

/** `game` is null for a file too faulty to tell. */
export type PackReading = Reading<object> & { game: string | null };

/** The files of one pack, each read by itself. */
export interface PackContents {
  readings: PackReading[];
  pictures: Picture[];
  /** Layers of Tiled maps whose terrain the user may choose. */
  openLayers: OpenLayer[];
  /** What is not content. */
  situations: Source[];
  matches: NamedBytes[];
}

export interface PackOptions {
  /** The games whose files may come, the likeliest first. By default the battle alone. */
  formats?: readonly PackFormat[];
  /** What the words in other programs' maps can mean. Asked for only if there is such a map. */
  terrain: () => readonly Terrain[];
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

export function refusal(file: string, reason: string): PackReading {
  return { ...failedReading(file, [fileProblem(file, reason)]), game: null };
}

/** Whether a path inside a zip or an imported folder can be part of the pack. */
export function belongsInPack(path: string): boolean {
  return (PACK_FILE.test(path) || formatByName(path) !== undefined) && !HIDDEN.test(path);
}

function isBattle({ game }: PackFormat): boolean {
  return game === battleFormat.game;
}

export function readPackContents(files: readonly NamedBytes[], options: PackOptions): PackContents {
  const { terrain, assignments = {}, formats = [battleFormat] } = options;
  const { isFolder = files.length > 1, findFile = finderAmong(files) } = options;
  const takesAll = options.takesAll ?? isFolder;
  const foreign = new Map(formats.map((format): [PackFormat, Source[]] => [format, []]));
  const readFile = (file: NamedBytes): Partial<PackContents> => {
    const { name, bytes } = file;
    if (isFolder && name.endsWith('.schema.json')) return {};
    if (isZip(bytes)) return readZippedPack(file, { terrain, assignments, formats });
    if (isFolder && pictureTypeOf(bytes)) return { pictures: [readPicture(bytes)!] };
    if (takesAll && isMatchFile(bytes)) return { matches: [file] };
    const map = readMapSource(file);
    if (map?.format === 'part' && isFolder) return {};
    if (map) {
      const { reading, ...rest } = conformMap(map, { terrain: terrain(), assignments, findFile });
      return { readings: [{ ...reading, game: battleFormat.game }], ...rest };
    }
    const written = readSource(name, bytes);
    const taker = formats.find((format) => format.foreign?.recognises(written));
    if (taker) {
      foreign.get(taker)?.push(written);
      return {};
    }
    if (written.root && isSituation(written.root) && formats.some(isBattle)) {
      if (takesAll) return { situations: [written] };
      return { readings: [{ ...battleFormat.conform(written), game: null }] };
    }
    const { format, source } = whichGame(written, formats);
    const reading = format?.conform(source) ?? failedReading<object>(name, source.problems);
    return { readings: [{ ...reading, game: format?.game ?? null }] };
  };
  const parts = files.map(readFile);
  const translated = [...foreign].flatMap(([{ game, foreign }, sources]) =>
    sources.length > 0 && foreign ? foreign.read(sources).map((each) => ({ ...each, game })) : [],
  );
  const readings = [...parts.flatMap((part) => part.readings ?? []), ...translated];
  const carried = parts.flatMap((part) => part.pictures ?? []);
  return {
    readings,
    pictures: [...carried, ...findPictures(readings, carried, findFile)],
    openLayers: parts.flatMap((part) => part.openLayers ?? []),
    situations: parts.flatMap((part) => part.situations ?? []),
    matches: parts.flatMap((part) => part.matches ?? []),
  };
}

/** A file that comes alone has its pictures in the `pictures` folder beside it, or one further up. */
function findPictures(
  readings: readonly PackReading[],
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
    return { readings: [refusal(name, reason)] };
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
