import { failedReading, type Reading } from '../reading/document';
import { belongsInPack, formatByName } from '../files/pack-paths';
import { finderAmong, type Assignments, type FileFinder, type OpenLayer } from '../maps/map-import';
import { isMatchFile } from './match-file';
import type { NamedBytes } from '../files/named-bytes';
import { withNamedPictures } from './named-pictures';
import type { PackFormat } from './pack-format';
import { picturesUsedBy, readAttachment, type Picture } from '../files/pictures';
import { fileError } from '../diagnostics';
import { readSource, type Source } from '../reading/source';
import { findEntry } from '../reading/source-node';
import { whichGame } from './which-game';
import { isZip, readZip } from '../files/zip';

/** `game` is null if errors hide which game the file is for. */
export type PackReading = Reading<object> & { game: string | null };

/** The files of one pack, each read by itself. */
export interface PackContents {
  readings: PackReading[];
  pictures: Picture[];
  /** Layers and windows of maps, whose terrain the user may choose. */
  openLayers: OpenLayer[];
  /** Files that a game's importer recognises as not being content. */
  extras: { format: PackFormat; source: Source }[];
  matches: NamedBytes[];
}

export interface PackOptions {
  /** The games whose files may come, the likeliest first. */
  formats: readonly PackFormat[];
  /** The content that imported files may refer to. Called only when an importer needs it. */
  contentOf(game: string): unknown;
  assignments?: Assignments;
  /** By default a map's tilesets and images are looked for among the files. */
  findFile?: FileFinder;
  /** In a folder, files that are not content are skipped. By default true for several files. */
  isFolder?: boolean;
  /** Accepts an extra file or an exported match even when it comes alone. */
  takesAll?: boolean;
}

/** A file's values, and the game that they are for. Without a format, the source has only problems. */
export interface GameSource {
  source: Source;
  format?: PackFormat;
}

export interface PackFile extends NamedBytes {
  /** For a file that was opened beforehand, as a spreadsheet is: its sources, in place of its bytes. */
  sources?: (options: PackOptions) => GameSource[];
}

export function refusal(file: string, reason: string): PackReading {
  return { ...failedReading(file, [fileError(file, reason)]), game: null };
}

function isUnclaimedJson({ file, root }: Source): boolean {
  return root !== null && /\.json$/i.test(file) && !findEntry(root, 'game');
}

function conformed({ format, source }: GameSource): PackReading {
  const reading = format?.conform(source) ?? failedReading<object>(source.file, source.problems);
  return { ...reading, game: format?.game ?? null };
}

function readOwn(
  written: Source,
  formats: readonly PackFormat[],
  takesAll: boolean,
  findFile: FileFinder,
): Partial<PackContents> {
  const owner = formats.find(({ importer }) => importer?.extras?.recognises(written));
  if (owner && takesAll) return { extras: [{ format: owner, source: written }] };
  if (owner) return { readings: [{ ...owner.conform(written), game: null }] };
  const { source, pictures } = withNamedPictures(written, findFile);
  return { readings: [conformed(whichGame(source, formats))], pictures };
}

export function readPackContents(files: readonly PackFile[], options: PackOptions): PackContents {
  const { contentOf, assignments, formats } = options;
  const { isFolder = files.length > 1, findFile = finderAmong(files) } = options;
  const takesAll = options.takesAll ?? isFolder;
  const readFile = (file: PackFile): Partial<PackContents> & { source?: Source } => {
    const { name, bytes } = file;
    if (file.sources) return { readings: file.sources(options).map(conformed) };
    if (isFolder && name.endsWith('.schema.json')) return {};
    if (isZip(bytes)) return readZippedPack(file, { contentOf, assignments, formats });
    const attachment = isFolder && readAttachment(bytes);
    if (attachment) return { pictures: [attachment] };
    if (takesAll && isMatchFile(bytes)) return { matches: [file] };
    for (const { game, importer } of formats) {
      const context = { content: () => contentOf(game), assignments, findFile, isFolder };
      const imported = importer?.readFile?.(file, context);
      if (!imported) continue;
      return { ...imported, readings: imported.reading ? [{ ...imported.reading, game }] : [] };
    }
    return { source: readSource(name, bytes) };
  };
  const read = files.map(readFile);
  const sources = read.flatMap(({ source }) => source ?? []);
  const foreignOwner = formats.find(({ importer }) =>
    sources.some((each) => importer?.folder?.recognises(each)),
  );
  const foreign = foreignOwner?.importer?.folder;
  // In another program's folder, JSON that names no game is taken to be that program's too.
  const isForeign = (source: Source): boolean =>
    foreign !== undefined && (foreign.recognises(source) || isUnclaimedJson(source));
  const parts = read.map(({ source, ...part }) =>
    source && !isForeign(source) ? readOwn(source, formats, takesAll, findFile) : part,
  );
  const translated =
    (foreignOwner && foreign?.read(sources.filter(isForeign), contentOf(foreignOwner.game))) ?? [];
  const readings = [
    ...parts.flatMap((part) => part.readings ?? []),
    ...translated.map((reading) => ({ ...reading, game: foreignOwner?.game ?? null })),
  ];
  const carried = parts.flatMap((part) => part.pictures ?? []);
  return {
    readings,
    pictures: [...carried, ...findPictures(readings, carried, findFile)],
    openLayers: parts.flatMap((part) => part.openLayers ?? []),
    extras: parts.flatMap((part) => part.extras ?? []),
    matches: parts.flatMap((part) => part.matches ?? []),
  };
}

/** Whether the file's game wants it imported by the host, and not into the library. */
export function isForHost(
  { name, bytes, sources }: PackFile,
  formats: readonly PackFormat[],
): boolean {
  if (sources || formatByName(name)) return false;
  const { format, source } = whichGame(readSource(name, bytes), formats);
  return format?.importer?.isForHost?.(source) ?? false;
}

/** A file that comes alone has its pictures in the `pictures` folder beside it, or one further up. */
function findPictures(
  readings: readonly PackReading[],
  carried: readonly Picture[],
  findFile: FileFinder,
): Picture[] {
  const seen = new Set(carried.map(({ hash }) => hash));
  return readings.flatMap(({ file, kept }) =>
    picturesUsedBy(kept).flatMap((hash) => {
      if (seen.has(hash)) return [];
      seen.add(hash);
      const paths = ['', '../'].flatMap((up) =>
        ['png', 'jpg', 'webp', 'ttf', 'otf'].map((end) => `${up}pictures/${hash}.${end}`),
      );
      const found = paths.map((path) => findFile(path, file)).find(Boolean);
      return (found && readAttachment(found.bytes)) || [];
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
