import {
  CONTENT_KINDS,
  packSchema,
  type BattleContent,
  type ContentKind,
  type Pack,
} from '../games/battle/schema';
import { assembleContent } from './assemble-content';
import type { Reading } from './document';
import type { NamedBytes } from './named-bytes';
import { readPackContents } from './pack-contents';
import { picturesUsedBy, type Picture } from './pictures';
import { hasErrors, type Problem } from './problems';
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
}

/** Reads files of any supported format as one pack, and checks it against `base`. */
export function convertFiles(files: readonly NamedBytes[], base: BattleContent): Conversion {
  const { readings, pictures } = readPackContents(files);
  const { problems } = assembleContent([readings], base);
  if (hasErrors(problems)) return { pack: packSchema.parse({}), kept: {}, pictures: [], problems };
  const pack = joined(readings.map(({ draft }) => draft ?? {}));
  const used = picturesUsedBy(pack).flatMap(
    (hash) => pictures.find((each) => each.hash === hash) ?? [],
  );
  return { pack: pack as Pack, kept: joined(readings.map(keptOf)), pictures: used, problems };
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
