import { isRefusal } from '#shared/kernel';
import type { Diagnostic } from '../diagnostics';
import { inspected, withDiagnostics, type Reading } from '../reading/document';
import { merged } from '../merge';
import { findParents, type WrittenItem } from './inheritance';
import { listOf, mergedPacks, sectionOf, type PackFormat } from './pack-format';
import { quote, sortDiagnostics, type FileDiagnostic } from '../diagnostics';
import { accepts, STAND_INS } from '../reading/schema-shape';

/** The files of one pack. An id may be given once in a pack; a later pack may replace it. */
export type PackFiles = readonly Reading<object>[];

export interface Assembly<Content> {
  /** Holds placeholder values if there is an error. */
  content: Content;
  problems: FileDiagnostic[];
  /** Every file, with all that its items inherit. */
  readings: Reading<object>[];
}

/** Lays packs over the base, and checks each file against the whole. */
export function assembleContent<Content>(
  format: PackFormat<Content>,
  written: readonly PackFiles[],
  base?: Content,
): Assembly<Content> {
  const packs = withInheritance(format, written, base);
  const drafts = packs.flat().flatMap(({ draft }) => draft ?? []);
  const seconds = packs.flat().flatMap(({ secondDraft }) => secondDraft ?? []);
  const merge = (): Content => mergedPacks(format, base ? [base, ...drafts] : drafts);
  format.respellPacks([...drafts, ...seconds], merge());
  const content = merge();
  const problems = packs.flatMap((files) => {
    const homes = new Map<string, Reading<object>>();
    return files.flatMap((reading) => {
      if (!reading.draft) return reading.problems;
      const repeats = findRepeats(format, reading, homes);
      const checked = inspected(reading, (draft) => format.inspectPack(draft, content));
      return withDiagnostics(checked, repeats).problems;
    });
  });
  return { content, problems, readings: packs.flat() };
}

/** A whole section of settings replaces the one before it. Any other extends it. */
export function asWritten({ settings }: PackFormat, kind: string, data: object): WrittenItem {
  const value = data as WrittenItem['value'];
  if (!Object.hasOwn(settings, kind)) return { kind, value };
  const [section] = listOf({ [kind]: data }, kind);
  const whole = merged({} as typeof value, section);
  if (accepts(settings[kind]!.schema, whole)) return { kind, value: whole };
  return { kind, value: { ...section!, extends: kind } as typeof value };
}

/** A file that is assembled again is completed again only if its parents have changed. */
const inherited = new WeakMap<Reading<object>, { from: string[]; whole: Reading<object> }>();

function withInheritance(
  format: PackFormat,
  packs: readonly PackFiles[],
  base: unknown,
): readonly PackFiles[] {
  const readings = packs.flat();
  if (!readings.some(({ inherit }) => inherit)) return packs;
  const variants = new Map(
    readings.map((reading) => [
      reading,
      reading.patches.map(({ path, data }) => asWritten(format, String(path[0]), data)),
    ]),
  );
  const items = readings.flatMap((reading) => [
    ...Object.keys(format.kinds).flatMap((kind) =>
      listOf(reading.draft ?? {}, kind).map((value) => ({ kind, value })),
    ),
    ...variants.get(reading)!,
  ]);
  const parents = findParents(format, base, items);
  const parentOf = (item: WrittenItem): object => {
    const parent = parents.get(item) ?? {};
    if (!Object.hasOwn(format.settings, item.kind)) return parent;
    // With nothing below it, the schema says what the section lacks.
    return isRefusal(parent) ? {} : sectionOf(parent);
  };
  const texts = new Map<object, string>();
  const textOf = (parent: object): string => {
    if (!texts.has(parent)) texts.set(parent, JSON.stringify(parent));
    return texts.get(parent)!;
  };
  return packs.map((files) =>
    files.map((reading) => {
      if (!reading.inherit) return reading;
      const own = variants.get(reading)!.map(parentOf);
      const [from, known] = [own.map(textOf), inherited.get(reading)];
      if (known && known.from.every((text, at) => text === from[at])) return known.whole;
      const read = reading.inherit(own);
      const whole = { ...read, problems: sortDiagnostics([...reading.problems, ...read.problems]) };
      inherited.set(reading, { from, whole });
      return whole;
    }),
  );
}

function findRepeats(
  { kinds }: PackFormat,
  reading: Reading<object>,
  homes: Map<string, Reading<object>>,
): Diagnostic[] {
  return Object.entries(kinds).flatMap(([kind, { noun }]) =>
    listOf(reading.draft, kind).flatMap(({ id }, index): Diagnostic[] => {
      const home = homes.get(`${kind}:${id}`);
      if (!home) homes.set(`${kind}:${id}`, reading);
      // An id that is missing has been reported already.
      if (!home || id === STAND_INS[0].text) return [];
      const where = home === reading ? 'earlier in this file' : `in ${home.file}`;
      const message = `there is already a ${noun} ${quote(id)} ${where}; give one another id`;
      return [{ severity: 'error', path: [kind, index, 'id'], message }];
    }),
  );
}
