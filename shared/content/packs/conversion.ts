import { assembleContent } from './assemble-content';
import { isRecord, sumOf } from '#shared/kernel';
import type { Diagnostic } from '../diagnostics';
import { withDiagnostics, type Reading } from '../reading/document';
import { FILE_LIMITS, TOO_MUCH_UNPACKED } from '../limits';
import type { OpenLayer } from '../maps/map-import';
import type { NamedBytes } from '../files/named-bytes';
import { readPackContents, refusal, type PackOptions, type PackReading } from './pack-contents';
import { differences } from '../merge';
import { variantOf } from './inheritance';
import { listOf, type ItemValue, type PackData, type PackFormat } from './pack-format';
import { picturesUsedBy, type Picture } from '../files/pictures';
import { hasErrors, quote, type FileDiagnostic } from '../diagnostics';
import { spellerOf } from '../reading/spelling';

/** One game's content, read from files. The packs are empty if there is an error. */
export interface Conversion {
  game: string;
  pack: PackData;
  /** The same items as they are written: with unknown keys, and variants as such. Store this. */
  kept: PackData;
  /** The pictures that the items use. */
  pictures: Picture[];
  problems: FileDiagnostic[];
  /** Layers and windows of maps, whose terrain the user may choose, by `assignments`. */
  openLayers: OpenLayer[];
  /** The tilesets that their swatches are cut from. */
  swatchPictures: Picture[];
}

export type ConversionOptions = Omit<PackOptions, 'contentOf'>;

const NOTHING =
  'there is no content and no map here; a picture or tileset goes with the file that uses it';

/**
 * Reads files of any supported format as one pack, and checks it against its game's content. If
 * they are of several games, the first of `formats` among them counts, and the others are left out.
 */
export function convertFiles(
  files: readonly NamedBytes[],
  contentOf: (game: string) => unknown,
  options: ConversionOptions,
): Conversion {
  const { formats } = options;
  const { readings: all, pictures, openLayers } = readContents(files, { ...options, contentOf });
  const format = formats.find((each) => all.some(({ game }) => game === each.game)) ?? formats[0]!;
  const { game } = format;
  const readings = all.map((each) => ((each.game ?? game) === game ? each : leftOut(each)));

  const known = new Map(pictures.map((picture) => [picture.hash, picture]));
  const among = (hashes: string[]): Picture[] =>
    [...new Set(hashes)].flatMap((hash) => known.get(hash) ?? []);
  const swatches = openLayers.flatMap(({ tiles }) =>
    tiles.flatMap(({ swatch }) => swatch?.picture ?? []),
  );
  const base = contentOf(game);
  const atHand = new Set([...known.keys(), ...picturesUsedBy(base)]);
  const { problems, readings: whole } = assembleContent(
    format,
    [readings.map((each) => withMissingPictures(format, each, atHand))],
    base,
  );
  const valid = hasErrors(problems) ? [] : whole.filter(({ draft }) => draft);
  const pack = joined(
    format,
    valid.map(({ draft }) => draft as PackData),
  );
  // Several files may each change some of the settings, and only the last holds them all.
  const settings = Object.keys(format.settings).flatMap((key) => {
    const parts = valid.filter(({ kept }) => (kept as PackData)[key]).length;
    return parts > 1 ? [[key, differences(Object(Object(base)[key]), pack[key] as object)]] : [];
  });
  return {
    game,
    pack,
    kept:
      valid.length > 0 ? joined(format, [...valid.map(keptOf), Object.fromEntries(settings)]) : {},
    pictures: among(picturesUsedBy(pack)),
    problems,
    openLayers,
    swatchPictures: among(swatches),
  };
}

function leftOut({ file, game }: PackReading): PackReading {
  const reading = refusal(
    file,
    `this is for another game, ${quote(game ?? '')}, and is left out; bring it by itself`,
  );
  return {
    ...reading,
    problems: reading.problems.map((each) => ({ ...each, severity: 'warning' })),
  };
}

function readContents(
  files: readonly NamedBytes[],
  options: PackOptions,
): { readings: PackReading[]; pictures: Picture[]; openLayers: OpenLayer[] } {
  const refuse = (reason: string): ReturnType<typeof readContents> => {
    return { readings: [refusal(files[0]?.name ?? '', reason)], pictures: [], openLayers: [] };
  };
  const size = sumOf(files, ({ bytes }) => bytes.length);
  if (size > FILE_LIMITS.unpackedBytes) return refuse(TOO_MUCH_UNPACKED);
  const contents = readPackContents(files, options);
  return contents.readings.length > 0 ? contents : refuse(NOTHING);
}

function withMissingPictures(
  { kinds }: PackFormat,
  reading: Reading<object>,
  atHand: ReadonlySet<string>,
): Reading<object> {
  const written = (reading.value && reading.kept) ?? {};
  const diagnostics = Object.keys(kinds).flatMap((kind) =>
    listOf(written, kind).flatMap((item, index): Diagnostic[] =>
      picturesUsedBy(item)
        .filter((hash) => !atHand.has(hash))
        .map((hash) => {
          const message = `${item.name ?? item.id}: its picture ${quote(`${hash.slice(0, 12)}…`)} did not come along; add that file from the \`pictures\` folder`;
          return { severity: 'warning', path: [kind, index], message };
        }),
    ),
  );
  return withDiagnostics(reading, diagnostics);
}

function joined(format: PackFormat, packs: readonly PackData[]): PackData {
  const settings = Object.keys(format.settings).flatMap((key) => {
    const value = packs.findLast((pack) => pack[key])?.[key];
    return value ? [[key, value]] : [];
  });
  const lists = Object.keys(format.kinds).map((kind) => [
    kind,
    packs.flatMap((pack) => listOf(pack, kind)),
  ]);
  return Object.fromEntries([...settings, ...lists]) as PackData;
}

/** The parsed pack, with ids filled in, references respelled and unknown keys kept. */
export function keptOf({ draft, kept, patches }: Reading<object>): PackData {
  const pack = withUnknownKeys(draft, kept) as Record<string, unknown>;
  for (const { path, data, parent = {} } of patches) {
    const [kind, index] = path as [string, number?];
    if (index === undefined) pack[kind] = differences(parent, pack[kind] as object, data);
    else {
      const list = pack[kind] as ItemValue[];
      list[index] = variantOf(parent as ItemValue, list[index]!, data);
    }
  }
  return pack;
}

function withUnknownKeys(known: unknown, written: unknown): unknown {
  if (Array.isArray(known)) {
    return known.map((item, at) =>
      withUnknownKeys(item, Array.isArray(written) ? written[at] : null),
    );
  }
  if (!isRecord(known) || !isRecord(written)) return known;
  const spell = spellerOf(Object.keys(known));
  const entries = new Map(Object.entries(known));
  for (const [key, value] of Object.entries(written)) {
    // The key may have been respelled.
    const name = spell(key);
    entries.set(name, entries.has(name) ? withUnknownKeys(entries.get(name), value) : value);
  }
  return Object.fromEntries(entries);
}
