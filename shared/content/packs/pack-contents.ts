import type { BattleContent } from '#shared/games/battle/schema';
import { battleFormat } from '#shared/games/battle/import/format';
import { failedReading, type Reading } from '../reading/document';
import { isSituation } from './file-kind';
import { finderAmong } from '../maps/file-finder';
import { conformMap } from '#shared/games/battle/import/map-file';
import type { Assignments, FileFinder, OpenLayer } from '../maps/map-import';
import { readMapSource } from '../maps/map-source';
import { isMatchFile } from './match-file';
import type { NamedBytes } from '../files/named-bytes';
import type { PackFormat } from './pack-format';
import { belongsInPack } from '../files/pack-paths';
import { picturesUsedBy, pictureTypeOf, readPicture, type Picture } from '../files/pictures';
import { fileError } from '../diagnostics';
import { readSource, type Source } from '../reading/source';
import { findEntry } from '../reading/source-node';
import { whichGame } from './which-game';
import { isZip, readZip } from '../files/zip';

/** `game` is null for a file too faulty to tell. */
export type PackReading = Reading<object> & { game: string | null };

/** The files of one pack, each read by itself. */
export interface PackContents {
  readings: PackReading[];
  pictures: Picture[];
  /** Layers and windows of maps, whose terrain the user may choose. */
  openLayers: OpenLayer[];
  /** What is not content. */
  situations: Source[];
  matches: NamedBytes[];
}

export interface PackOptions {
  /** The games whose files may come, the likeliest first. By default the battle alone. */
  formats?: readonly PackFormat[];
  /** What other programs' files may name. It is asked for only if there is such a file. */
  contentOf(game: string): unknown;
  assignments?: Assignments;
  /** By default a map's tilesets and images are looked for among the files. */
  findFile?: FileFinder;
  /** In a folder, what is not content is passed over. Several files count as one. */
  isFolder?: boolean;
  /** A situation or match that comes alone is no mistake either. */
  takesAll?: boolean;
}

export function refusal(file: string, reason: string): PackReading {
  return { ...failedReading(file, [fileError(file, reason)]), game: null };
}

function isUnclaimedJson({ file, root }: Source): boolean {
  return root !== null && /\.json$/i.test(file) && !findEntry(root, 'game');
}

function readOwn(
  written: Source,
  formats: readonly PackFormat[],
  takesAll: boolean,
): Partial<PackContents> {
  const knowsBattle = formats.some(({ game }) => game === battleFormat.game);
  if (written.root && isSituation(written.root) && knowsBattle) {
    if (takesAll) return { situations: [written] };
    return { readings: [{ ...battleFormat.conform(written), game: null }] };
  }
  const { format, source } = whichGame(written, formats);
  const reading = format?.conform(source) ?? failedReading<object>(source.file, source.problems);
  return { readings: [{ ...reading, game: format?.game ?? null }] };
}

export function readPackContents(files: readonly NamedBytes[], options: PackOptions): PackContents {
  const { contentOf, assignments, formats = [battleFormat] } = options;
  const { isFolder = files.length > 1, findFile = finderAmong(files) } = options;
  const takesAll = options.takesAll ?? isFolder;
  const readFile = (file: NamedBytes): Partial<PackContents> & { source?: Source } => {
    const { name, bytes } = file;
    if (isFolder && name.endsWith('.schema.json')) return {};
    if (isZip(bytes)) return readZippedPack(file, { contentOf, assignments, formats });
    if (isFolder && pictureTypeOf(bytes)) return { pictures: [readPicture(bytes)!] };
    if (takesAll && isMatchFile(bytes)) return { matches: [file] };
    const map = readMapSource(file);
    if (map?.format === 'part' && isFolder) return {};
    if (map) {
      const { terrain } = contentOf(battleFormat.game) as BattleContent;
      const { reading, ...rest } = conformMap(map, { terrain, assignments, findFile });
      return { readings: [{ ...reading, game: battleFormat.game }], ...rest };
    }
    return { source: readSource(name, bytes) };
  };
  const read = files.map(readFile);
  const sources = read.flatMap(({ source }) => source ?? []);
  const taker = formats.find(({ foreign }) => sources.some((each) => foreign?.recognises(each)));
  // Another program's folder holds more kinds of file than anyone can tell by their keys.
  const isForeign = (source: Source): boolean =>
    taker?.foreign?.recognises(source) || (taker !== undefined && isUnclaimedJson(source));
  const parts = read.map(({ source, ...part }) =>
    source && !isForeign(source) ? readOwn(source, formats, takesAll) : part,
  );
  const translated = taker?.foreign?.read(sources.filter(isForeign), contentOf(taker.game)) ?? [];
  const readings = [
    ...parts.flatMap((part) => part.readings ?? []),
    ...translated.map((reading) => ({ ...reading, game: taker?.game ?? null })),
  ];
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
