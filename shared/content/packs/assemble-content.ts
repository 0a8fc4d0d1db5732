import type { Diagnostic } from '../diagnostics';
import { inspected, withDiagnostics, type Reading } from '../reading/document';
import { listOf, mergedPacks, type PackFormat } from './pack-format';
import { quote, type FileDiagnostic } from '../diagnostics';
import { STAND_INS } from '../reading/schema-shape';

/** The files of one pack. An id may be given once in a pack; a later pack may replace it. */
export type PackFiles = readonly Reading<object>[];

export interface Assembly<Content> {
  /** Holds placeholder values if there is an error. */
  content: Content;
  problems: FileDiagnostic[];
}

/** Lays packs over the base, and checks each file against the whole. */
export function assembleContent<Content>(
  format: PackFormat<Content>,
  packs: readonly PackFiles[],
  base?: Content,
): Assembly<Content> {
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
  return { content, problems };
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
