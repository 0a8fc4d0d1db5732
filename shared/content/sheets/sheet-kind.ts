import { sumOf } from '#shared/kernel';
import { titleOf } from '../files/named-bytes';
import { listOf, type PackFormat } from '../packs/pack-format';
import { isSingularOf } from '../reading/source-node';
import { fold } from '../reading/spelling';
import { columnAt, columnsOf, keysUsed, partsOf, type Column, type Part } from './columns';

/** What the rows of a sheet are. */
export interface SheetKind {
  format: PackFormat;
  kind: string;
  part?: Part;
}

interface Clues {
  file: string;
  sheet: string | null;
  headers: string[];
  ids: string[];
}

/** Finds a header's column. `Attack Power` means `attack.power`, where an item has that key. */
export function columnFinder(
  { format, kind, part }: SheetKind,
  values: readonly unknown[],
): { keys: string[]; find(header: string): Column | undefined } {
  const schema = part?.schema ?? format.kinds[kind]!.schema;
  const usual = columnsOf(schema, keysUsed(schema, values));
  const loosely = (key: string): string => fold(key).replaceAll('.', '');
  return {
    keys: usual.map(({ key }) => key),
    find: (header) =>
      usual.find(({ key }) => key === header) ??
      usual.find(({ key }) => loosely(key) === loosely(header)) ??
      columnAt(schema, header),
  };
}

/** `My weapons (2)` names the weapons. */
function names(title: string, kind: string): boolean {
  const words = title.split(/[^\p{L}]+/u);
  const pairs = words.map((word, at) => word + (words[at + 1] ?? ''));
  return [...words, ...pairs].some((word) => fold(word) === fold(kind) || isSingularOf(word, kind));
}

function best<Each>(all: Each[], scoreOf: (each: Each) => number): Each[] {
  const scores = all.map(scoreOf);
  const most = Math.max(...scores);
  return all.filter((_, index) => scores[index] === most);
}

/**
 * The kinds that fit best: by the sheet's name, the file's name, the columns and then the ids.
 * More than one is left only where games share the kind, or where nothing tells them apart.
 */
export function kindsFitting(
  { file, sheet, headers, ids }: Clues,
  formats: readonly PackFormat[],
  contentOf: (game: string) => unknown,
): SheetKind[] {
  const all = formats.flatMap((format) =>
    Object.entries(format.kinds).map(([kind, { schema }]): SheetKind => {
      const part = partsOf(schema).find(
        ({ isNamed, noun }) => isNamed && headers.some((header) => fold(header) === fold(noun)),
      );
      return { format, kind, part };
    }),
  );
  const named = best(all, ({ kind, part }) => {
    const isIn = (title: string): boolean => names(title, kind) || names(title, part?.key ?? kind);
    return isIn(sheet ?? '') ? 2 : Number(isIn(titleOf(file)));
  });
  // Any kind of item may extend another.
  const telling = headers.filter((header) => fold(header) !== 'extends');
  const fitting = best(named, ({ format, kind, part }) => {
    const schema = part?.schema ?? format.kinds[kind]!.schema;
    const isKnown = (header: string): unknown =>
      columnAt(schema, header) ?? columnAt(schema, header.replace(/[\s_]+/, '.'));
    return sumOf(telling, (header) => (isKnown(header) ? 1 : 0)) + (part ? 2 : 0);
  });
  if (fitting.length === 1) return fitting;
  const given = new Set(ids.map(fold));
  return best(fitting, ({ format, kind }) =>
    sumOf(listOf(contentOf(format.game), kind), ({ id, name }) =>
      Number(given.has(fold(id)) || given.has(fold(name))),
    ),
  );
}
