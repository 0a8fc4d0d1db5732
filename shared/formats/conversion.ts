import {
  CONTENT_KINDS,
  packSchema,
  type BattleContent,
  type ContentKind,
  type Finding,
  type Pack,
} from '../games/battle/schema';
import { assembleContent } from './assemble-content';
import { failedReading, withFindings, type Reading } from './document';
import { FILE_LIMITS, TOO_MUCH_UNPACKED } from './limits';
import type { OpenLayer } from './maps/map-import';
import type { NamedBytes } from './named-bytes';
import { readPackContents, type PackContents, type PackOptions } from './pack-contents';
import { picturesUsedBy, type Picture } from './pictures';
import { fileProblem, hasErrors, quote, type Problem } from './problems';
import { spellerOf } from './spelling';
import { isRecord, type PackData } from './yaml-writer';

/** All that some files hold, in our own form. With an error among the problems it is empty. */
export interface Conversion {
  pack: Pack;
  /** The same items in the same order, with the keys that Beadwheel does not know. Store this. */
  kept: PackData;
  /** Those that the items show. */
  pictures: Picture[];
  problems: Problem[];
  /** Layers of Tiled maps whose terrain the user may choose, by `assignments`. */
  openLayers: OpenLayer[];
  /** The tilesets that their swatches are cut from. */
  swatchPictures: Picture[];
}

export type ConversionOptions = Omit<PackOptions, 'terrain'>;

const NOTHING =
  'there is no content and no map here; a picture or tileset goes with the file that uses it';

/** Reads files of any supported format as one pack, and checks it against `base`. */
export function convertFiles(
  files: readonly NamedBytes[],
  base: BattleContent,
  options: ConversionOptions = {},
): Conversion {
  const { readings, pictures, openLayers } = readContents(files, {
    ...options,
    terrain: base.terrain,
  });
  const known = new Map(pictures.map((picture) => [picture.hash, picture]));
  const among = (hashes: string[]): Picture[] =>
    [...new Set(hashes)].flatMap((hash) => known.get(hash) ?? []);
  const swatches = openLayers.flatMap(({ tiles }) =>
    tiles.flatMap(({ swatch }) => swatch?.picture ?? []),
  );
  const choices = { openLayers, swatchPictures: among(swatches) };
  const isAtHand = (hash: string): boolean => known.has(hash);
  const { problems } = assembleContent(
    [readings.map((each) => withMissingPictures(each, isAtHand))],
    base,
  );
  if (hasErrors(problems))
    return { pack: packSchema.parse({}), kept: {}, pictures: [], problems, ...choices };
  const pack = joined(readings.map(({ draft }) => draft ?? {})) as Pack;
  return {
    pack,
    kept: joined(readings.map(keptOf)),
    pictures: among(picturesUsedBy(pack)),
    problems,
    ...choices,
  };
}

function readContents(
  files: readonly NamedBytes[],
  options: PackOptions,
): Omit<PackContents, 'situations' | 'matches'> {
  const name = files[0]?.name ?? '';
  const refuse = (reason: string): ReturnType<typeof readContents> => {
    return {
      readings: [failedReading(name, [fileProblem(name, reason)])],
      pictures: [],
      openLayers: [],
    };
  };
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (size > FILE_LIMITS.unpackedBytes) return refuse(TOO_MUCH_UNPACKED);
  const contents = readPackContents(files, options);
  return contents.readings.length > 0 ? contents : refuse(NOTHING);
}

function withMissingPictures(
  reading: Reading<Pack>,
  isAtHand: (hash: string) => boolean,
): Reading<Pack> {
  const findings = CONTENT_KINDS.flatMap((kind) =>
    (reading.value?.[kind] ?? []).flatMap((item, index): Finding[] =>
      picturesUsedBy(item)
        .filter((hash) => !isAtHand(hash))
        .map((hash) => {
          const message = `${item.name}: its picture ${quote(`${hash.slice(0, 12)}…`)} did not come along; add that file from the \`pictures\` folder`;
          return { severity: 'warning', path: [kind, index], message };
        }),
    ),
  );
  return withFindings(reading, findings);
}

function joined(packs: readonly PackData[]): PackData {
  const rules = packs.findLast((pack) => pack.rules)?.rules;
  const list = (kind: ContentKind): unknown[] => packs.flatMap((pack) => pack[kind] ?? []);
  const lists = Object.fromEntries(CONTENT_KINDS.map((kind) => [kind, list(kind)]));
  return rules ? { rules, ...lists } : lists;
}

/** The pack as it was understood, with ids filled in and references respelled, and nothing lost. */
export function keptOf({ draft, kept }: Reading<Pack>): PackData {
  return withUnknownKeys(draft, kept) as PackData;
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
    // A state may have been respelled.
    const name = spell(key);
    entries.set(name, entries.has(name) ? withUnknownKeys(entries.get(name), value) : value);
  }
  return Object.fromEntries(entries);
}
