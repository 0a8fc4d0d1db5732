const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  contentBytes: 10 * MEGABYTE,
  matchBytes: 200 * MEGABYTE,
  /** An imported map, or all the files of a pack, once unpacked. */
  unpackedBytes: 200 * MEGABYTE,
  packFiles: 10_000,
  sheetRows: 20_000,
  /** How many values an imported map may hold. */
  mapValues: 4_000_000,
  depth: 64,
  /** How many values the aliases of one file may stand for, all together. */
  aliasedValues: 100_000,
  /** How many problems are listed for one file. */
  problems: 200,
} as const;

export function describeOversize(size: number, limit: number): string {
  const megabytes = Math.ceil((size / MEGABYTE) * 10) / 10;
  return `the file is ${megabytes} MB, and the limit is ${limit / MEGABYTE} MB; split it up`;
}

export const TOO_MANY_ROWS = 'the sheet has more than the limit of 20,000 rows; split it up';

export const TOO_DEEP = `values are nested more than ${FILE_LIMITS.depth} deep`;

export const TOO_MUCH_UNPACKED = `this is more than the limit of ${FILE_LIMITS.unpackedBytes / MEGABYTE} MB once unpacked`;

export const TOO_MANY_VALUES =
  'the map has too many values to read; save its layers compressed, or remove some';
